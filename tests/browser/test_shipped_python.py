import json
from pathlib import Path

import pytest

from eldest_site.runtime.archives import unpack
from eldest_site.runtime.download import pyodide_folder
from rules_engine import all_games
from tests.browser import in_pyodide

RUN = """async ([python, games]) => {
    const files = document.querySelector("[name=eldest-build]").dataset;
    const at = (role) => new URL("assets/eldest/engine/" + files[role], location).href;
    const { loadPyodide } = await import(at("pyodide") + "pyodide.mjs");
    const pyodide = await loadPyodide({ indexURL: at("pyodide"), stdLibURL: at("stdlib") });
    pyodide.FS.writeFile("/engine.zip", await (await fetch(at("engine"))).bytes());
    pyodide.runPython("import sys; sys.path.append('/engine.zip')");
    for (const game of games) {
        const bundle = await fetch(`${at("games")}${game}.zip`);
        pyodide.FS.writeFile(`/${game}.zip`, await bundle.bytes());
    }
    return pyodide.runPython(python);
}"""


@pytest.fixture(scope="module")
def outcome(shared_page):
    shared_page.goto("")
    script = Path(in_pyodide.__file__).read_text("utf-8")
    games = [game.id for game in all_games()]
    return json.loads(shared_page.evaluate(RUN, [f"{script}\nexercise({games})", games]))


def test_a_seed_gives_the_same_figures_as_in_cpython(outcome):
    assert outcome["figures"] == in_pyodide.simulations()
    assert all("Estimate(" in figures for figures in outcome["figures"])


def test_the_trimmed_library_lacks_nothing_that_the_engine_asks_for(outcome):
    assert outcome["played"] == [game.id for game in all_games()]
    whole = unpack((pyodide_folder() / "python_stdlib.zip").read_bytes())
    asked_for = {
        name.replace(".", "/") + ending
        for name in outcome["missing"]
        for ending in (".py", "/__init__.py")
    }
    assert not asked_for & whole.keys()
