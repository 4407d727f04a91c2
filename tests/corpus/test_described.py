import pytest

from rules_engine import SetupError, find_game
from rules_engine.corpus.check import checked
from rules_engine.corpus.faults import CorpusError
from rules_engine.corpus.loader import load


def test_a_described_game_has_statements_and_gaps_but_cannot_be_played():
    corpus = load()
    assert "beast" not in corpus.games
    assert corpus.described["beast"].statements["cotton-1674.beast.2"].locator == "p. 153"
    assert all(game.missing and not game.editions for game in corpus.described.values())
    with pytest.raises(SetupError, match="there is no game"):
        find_game("beast")


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("described", "missing = [", "lacking = [", "Field required"),
        (
            "statements",
            "[cotton-1674.says.1]",
            '[cotton-1674.says.1]\nrules = ["deal"]',
            "no rules",
        ),
        ("statements", "[cotton-1674.says.1]", "[cotton-1674.says.9]", "no anchor"),
        ("statements", "[[triolet]]", "[[trio-let]]", "unknown term"),
    ],
)
def test_its_files_are_checked(copy, file, old, new, said):
    copy.include("beast")
    copy.edit(f"games/beast/{file}.toml", old, new)
    assert any(said in fault.reason for fault in copy.faults())


def test_a_books_chapters_must_be_the_games_that_it_speaks_of(copy):
    chapter = 'number = 1\ngame = "put"\nowes = "Nothing."\nbecame = "Nothing."'
    copy.add("witnesses/parlett-2008.toml", f"[[chapters]]\n{chapter}")
    with pytest.raises(CorpusError) as error:
        checked(copy.root)
    faults = {it.id: it.reason for it in error.value.faults if "parlett" in it.file}
    assert faults == {
        "guimbarde": "it has statements: add its chapter",
        "put": "it has no statement",
    }
