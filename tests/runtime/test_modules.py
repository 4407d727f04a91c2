import pytest

from eldest_site.runtime.archives import unpack
from eldest_site.runtime.modules import TAKEN_ALONG, engine_sources, trimmed

LIBRARY = {
    "a.py": b"",
    "b.py": b"",
    "chain.py": b"def later():\n    import a\n",
    "pack/__init__.py": b"",
    "pack/one.py": b"from . import two\n",
    "pack/two.py": b"",
    "pack/deep/__init__.py": b"from ..two import name\n",
    "pdb.py": b"",
}


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import a", "a"),
        ("import a as x, b  # not chain", "a b"),
        ("import a, \\\r\n  b\r\n", "a b"),
        ("import chain", "chain a"),
        ("import pack.two", "pack/__init__ pack/two"),
        ("from pack import (\n    name,  # why\n    one,\n)", "pack/__init__ pack/one pack/two"),
        ("from pack.deep import *", "pack/__init__ pack/deep/__init__ pack/two"),
        ("class C:\n    def f(self):\n        import b", "b"),
        ("import numpy", ""),
        ("import pdb", "pdb"),
        ("def f():\n    import pdb", ""),
        ("def f(): ...\ntry:\n    import pdb\nexcept ImportError: ...", "pdb"),
    ],
)
def test_imports_are_followed(source, expected):
    kept = trimmed(LIBRARY, {"engine/game.py": source.encode()})
    assert set(kept) == {f"{name}.py" for name in expected.split()}


def test_the_real_library_follows_the_engine(pyodide):
    library = unpack((pyodide / "python_stdlib.zip").read_bytes())
    kept = trimmed(library, engine_sources())
    assert "tomllib/_parser.py" in kept
    assert len(kept) < len(library) / 2
    grown = trimmed(library, {**engine_sources(), "rules_engine/new.py": b"import colorsys"})
    assert grown.keys() - kept.keys() == {"colorsys.py"}


def test_the_browser_gets_the_engine_and_the_bridge_alone():
    parts = {"/".join(name.split("/")[:2]) for name in engine_sources() if name not in TAKEN_ALONG}
    assert {"rules_engine/games", "rules_engine/analysis", "eldest_site/bridge"} <= parts
    assert not parts & {"rules_engine/cli", "rules_engine/corpus", "eldest_site/runtime"}
