"""`eldest annotate`, `eldest concordance` and `eldest count`."""

import io
import json

import pytest

from rules_engine.cli import main
from rules_engine.texts import cache, readers

PASSAGE = "Guimbarde is a game at cards.\n\x1b[2JThe Eldeſt may shew the fou ( J) or ♥Q.\n"
BOOK = '<TEI><pb n="6"/><p>Lift, and deale.</p><pb n="7"/><p>He that deals is an ideal.</p></TEI>'


@pytest.fixture
def eldest(capsys):
    return lambda *words: (main([*map(str, words)]), *capsys.readouterr())


@pytest.fixture
def passage(tmp_path):
    (file := tmp_path / "a passage.txt").write_text(PASSAGE, "utf-8")
    return file


def test_what_is_found_is_listed_with_its_line_and_meaning(eldest, passage):
    code, out, _ = eldest("annotate", passage)
    assert code == 0
    assert "eldest (Eldeſt): line 2\n      The player who is dealt to first" in out
    assert "♦J, attested." in out
    assert "littre.guimbarde.3" in out
    assert "\x1b" not in out


def test_json_is_a_list_of_web_annotations_on_the_file(eldest, passage):
    first, *rest = json.loads(eldest("annotate", passage, "--json")[1])
    assert (first["@context"], first["type"]) == ("http://www.w3.org/ns/anno.jsonld", "Annotation")
    assert first["body"][0]["source"] == "urn:eldest-hand:game:guimbarde"
    assert first["target"]["source"].endswith("/a%20passage.txt")
    assert first["target"]["selector"][0] == {"type": "TextPositionSelector", "start": 0, "end": 9}
    assert rest[-1]["body"][0]["source"] == "urn:eldest-hand:card:QH"


def test_an_empty_pipe_gives_an_empty_list(eldest, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    assert eldest("annotate", "-", "--json")[:2] == (0, "[]\n")


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_read_is_named(eldest, tmp_path, name):
    code, out, error = eldest("annotate", tmp_path / name)
    assert (code, out) == (2, "")
    assert tmp_path.name in error


def test_a_concordance_has_every_form_of_a_term_with_witness_and_page(eldest, monkeypatch):
    monkeypatch.setattr(cache, "held", lambda: {"cassell": readers.read(BOOK.encode(), "tei")})
    *lines, total = (
        " ".join(line.split()) for line in eldest("concordance", "Deal")[1].splitlines()
    )
    assert lines == [
        "cassell p. 6 Lift, and deale. He that deals is an ideal.",
        "cassell p. 7 Lift, and deale. He that deals is an ideal.",
    ]
    assert total == "2 uses in 1 text of: deal, deals"
    assert eldest("concordance", "an", "ideal")[1].endswith("1 use in 1 text of: an ideal\n")


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        (["concordance", "trump"], "eldest texts fetch"),
        (["concordance", "trump", "--witness", "nobody"], "`eldest texts` lists them"),
        (["concordance", "?!"], "such as trump"),
        (["count"], "eldest texts fetch"),
    ],
)
def test_without_texts_or_a_word_the_cure_is_given(eldest, words, cure):
    code, _, error = eldest(*words)
    assert code == 2
    assert cure in error
