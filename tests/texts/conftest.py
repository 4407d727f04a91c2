import shutil

import pytest

from rules_engine.cli import main
from rules_engine.corpus.reader import DATA
from tests.texts import imitation


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The cache of texts, which starts out not there."""
    monkeypatch.setenv("ELDEST_TEXTS", str(tmp_path / "texts"))
    return tmp_path / "texts"


@pytest.fixture
def eldest(capsys):
    """`eldest(*arguments)` gives the exit code, and all that was printed."""

    def run(*arguments):
        code = main(list(map(str, arguments)))
        return code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A data folder with All Fours and no anchors, whose first witness's text is the imitation."""
    root = tmp_path / "data"
    shutil.copytree(DATA, root, ignore=shutil.ignore_patterns("games"))
    made = shutil.ignore_patterns("anchors.toml", "shared.toml")
    shutil.copytree(DATA / "games/all-fours", root / "games/all-fours", ignore=made)
    imitation.shelve(monkeypatch, imitation.WITNESS, "book.xml", imitation.TEI.encode())
    return root


@pytest.fixture
def anchor(data, eldest):
    """`anchor(worksheet)` runs the command on `data`."""

    def run(worksheet=imitation.WORKSHEET):
        (file := data.with_name("worksheet.txt")).write_text(worksheet, "utf-8")
        return eldest("texts", "anchor", file, "--data", data)

    return run
