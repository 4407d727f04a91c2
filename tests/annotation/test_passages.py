"""Whole passages: opening them, recognising them, and handing them on unaltered."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_engine import EldestError
from rules_engine.annotation.annotator import Annotator
from rules_engine.annotation.concordance import Concordance
from rules_engine.annotation.opening import MOST_BYTES, opened, pasted
from rules_engine.annotation.rows import rows
from rules_engine.corpus.annotating import annotator, lost_signs
from rules_engine.corpus.loader import load
from rules_engine.corpus.web_annotations import web_annotations
from rules_engine.texts.anchors import anchored

# Invented, and anchored below as if it were Parlett's sixth statement on Guimbarde.
FIRST = "Let the company be seated as they please, and the cards well mingled by the youngest.\n\n"
SECOND = "Whosoever holdeth the Q shall sweep her little box, and follow his fortune merrily.\n\n"
STATEMENT = "parlett-2008.guimbarde.6"


@pytest.fixture(scope="module")
def knowing():
    anchor = anchored(pasted(FIRST + SECOND), len(FIRST), len(FIRST + SECOND.strip()))
    return Annotator({**annotator().index, "anchors": {STATEMENT: [list(anchor)]}})


def joined(made):
    return "".join(piece if isinstance(piece, str) else piece[0] for row in made for piece in row)


def statements(text, by=None):
    return {match.statement for match in (by or annotator()).annotate(text).matches}


def test_a_recognised_passage_tells_which_game_its_lost_signs_belong_to(knowing):
    scanned = FIRST + SECOND.replace("ll", "l ").replace("s", "ſ")
    marks, matches = knowing.annotate(scanned)
    assert [match.statement for match in matches] == [STATEMENT]
    assert [mark.id for mark in marks if mark.kind == "lost-sign"] == ["guimbarde.Q"]


def test_like_wording_in_a_chapter_on_another_game_is_given_no_rule(knowing):
    chapter, like = FIRST * 8, SECOND.replace("merrily", "soberly")
    assert statements(chapter + like, knowing) == set()
    for text in (like, chapter + SECOND, f"Guimbarde. {chapter}{like}"):
        assert statements(text, knowing) == {STATEMENT}


def test_a_statement_stands_in_the_row_of_its_own_paragraph(knowing):
    text = pasted(FIRST + SECOND + FIRST)
    made = rows(text, knowing.annotate(text.characters))
    assert [joined([row]) for row in made] == [FIRST, SECOND, FIRST]
    assert [("", "from", 0) in row for row in made] == [False, True, False]
    assert ("", "to", 0) in made[1]


PIECES = [
    SECOND,
    "trump",
    " cards ",
    "king of\nhearts",
    "♥Q",
    ".\n",
    "\r\n",
    "𝔄",
    "<b>",
    "x" * 2100,
]


@settings(max_examples=60, deadline=None)
@given(characters=st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join))
def test_the_rows_hold_the_text_exactly(knowing, characters):
    made = rows(pasted(characters), knowing.annotate(characters))
    assert joined(made) == characters
    assert all(len(joined([row])) < 4100 for row in made)


def test_web_annotations_name_things_by_id_at_positions_in_code_points(knowing):
    text = "𝔄 " + FIRST + SECOND + "The dealer shows the knave of clubs."
    found = web_annotations(load(), text, knowing.annotate(text), "file:///passage.txt")
    named = {}
    for each in found:
        position, quote = each["target"]["selector"]
        assert text[position["start"] : position["end"]] == quote["exact"]
        sources = (body["source"] for body in each["body"] if "source" in body)
        named[quote["exact"]] = [source.removeprefix("urn:eldest-hand:") for source in sources]
    assert named[SECOND.strip()] == [f"statement:{STATEMENT}", "rule:guimbarde.card-pools"]
    assert named["Q"][:2] == ["card:QH", "statement:encyclopedie-1757.guimbarde.3"]
    assert (named["dealer"], named["knave of clubs"]) == (["term:dealer"], ["card:JC"])
    assert len({each["id"] for each in found}) == len(found)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_plain_text_is_opened_as_it_stands(encoding):
    text = "  La Mariée <b>&amp;</b>\r\n\r\n\tcœur "
    assert opened(text.encode(encoding)).characters == text


@pytest.mark.parametrize(
    "markup",
    [
        '<?xml version="1.0"?>\n<!-- a -->\n<TEI><text><pb n="7"/><p>A trump.</p></text></TEI>',
        '<!DOCTYPE html><p><span class="pagenum"><a id="Page_7">[7]</a></span>A trump.</p>',
    ],
)
def test_markup_gives_its_words_and_pages(markup):
    text = opened(markup.encode())
    assert (text.characters, text.locator(2, 7)) == ("A trump.", "p. 7")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"%PDF-1.7", "not plain text"),
        (b"\x89PNG\0\0", "not plain text"),
        (b"<TEI><p>", "not well-formed"),
        (b"a" * (MOST_BYTES + 1), "longer than 5 MB"),
    ],
    ids=["pdf", "picture", "broken", "long"],
)
def test_what_cannot_be_read_is_refused(content, reason):
    with pytest.raises(EldestError, match=reason):
        opened(content)


def test_a_concordance_gives_each_use_once_between_whole_words():
    book = Concordance(pasted("Nobody may trumpet that the Trumpe\nis his, or fol ow suit so."))
    assert len(book.uses(["follow suit", "suit"])) == 1
    (use,) = book.uses(["trump", "trumps"])
    assert book.line(*use, 12)[:3] == ("that the ", "Trumpe", " is his, or")


def test_parlett_s_paste_leads_to_every_statement_drawn_from_it(parlett):
    anchors = annotator().index["anchors"]
    drawn = {name for name in anchors if name.startswith("parlett-2008.")}
    assert {name.split(".")[1] for name in drawn} >= {"guimbarde", "guinguette", "all-fours"}
    assert statements(parlett.characters) == drawn


def test_parlett_s_broken_words_open_and_each_lost_sign_is_offered(parlett):
    text = parlett.characters
    marks = annotator().annotate(text).marks
    broken = {m.id for m in marks if re.search(r"[lt] (ow|on|e)\b", text[m.start : m.end])}
    assert broken == {"follow-suit", "guinguette", "cotillon"}
    signs = lost_signs(load())
    restored = [" ".join(signs[mark.id][1].cards) for mark in marks if mark.kind == "lost-sign"]
    pools, hands = ["QH", "KH", "JD", "KH QH"], ["KH QH", "JD"] * 2
    # The copy has the line on the grand mariage twice.
    assert restored == [*pools, *hands, *pools[:3], *["KH", "QH"] * 2, "QD", "QD"]


def test_cotton_s_printing_of_1687_is_recognised_from_that_of_1674(book):
    index = annotator().index
    anchors = {name: own for name, own in index["anchors"].items() if "cotton-1674." in name}
    found = statements(book("cotton-1687").characters, Annotator({**index, "anchors": anchors}))
    assert anchors
    assert found == set(anchors)


@pytest.mark.parametrize("witness", ["pope", "picquet-1651", "somerset-1888"])
def test_a_book_is_given_no_other_book_s_statement(book, witness):
    """The last two have many a turn of phrase in common with our witnesses."""
    others = {name for name in statements(book(witness).characters) if witness not in name}
    # Cotton took his chapter on Piquet from the book of 1651. Many of the Somerset Club's laws
    # are worded as Whist's are.
    copied = {"picquet-1651": ["piquet"], "somerset-1888": ["whist"]}.get(witness, [])
    assert {name for name in others if name.split(".")[1] not in copied} == set()


def test_our_own_rules_are_given_no_rule():
    rules = [rule.text for game in load().games.values() for rule in game.base.rules.values()]
    assert statements("\n\n".join(rules)) == set()
