"""An anchor finds its passage in another printing, and in nothing else."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_engine.texts.anchors import Anchor, anchored
from rules_engine.texts.finding import Finder
from rules_engine.texts.folding import fold, origins
from rules_engine.texts.readers import read
from tests.texts.imitation import CHAPTER, FIRST, SECOND, THIRD

PASSAGES = {
    "old.parson.1": FIRST[: FIRST.index(" Two")],
    "old.parson.2": "Two only play.",
    "old.parson.3": SECOND[: SECOND.index(" Let no")],
    "old.parson.4": THIRD,
}
TEXT = read(CHAPTER.encode(), "plain")
ANCHORS = {
    name: [anchored(TEXT, CHAPTER.index(words), CHAPTER.index(words) + len(words))]
    for name, words in PASSAGES.items()
}


def found(passage):
    return [
        (each.statement, passage[each.start : each.end]) for each in Finder(ANCHORS).find(passage)
    ]


@pytest.mark.parametrize(
    ("one", "other"),
    [("fol ow", "Follow"), ("ſuit", "fuit"), ("VVhist", "whist"), ("Iack", "Jack"),
     ("play'd", "plaid"), ("FOVRS", "fours"), ("cœur, Écarté", "coeur ecarte"), ("ﬁve", "five")],
)  # fmt: skip
def test_folding_makes_spellings_one(one, other):
    assert fold(one) == fold(other) != fold("trump")


@given(st.text("vVwufsſßæéﬁ •\n7🂡"))
def test_each_folded_letter_knows_where_it_came_from(passage):
    offsets = list(origins(passage))
    assert len(offsets) == len(fold(passage))
    assert offsets == sorted(offsets)
    assert all(passage[at].isalpha() for at in offsets)


def test_an_anchor_holds_no_word_and_survives_json():
    (anchor,) = ANCHORS["old.parson.4"]
    stored = json.dumps(anchor)
    assert not [word for word in THIRD.split() if len(word) > 3 and word in stored]
    assert Anchor(*json.loads(stored)) == anchor


def test_every_passage_is_found_exactly_wherever_the_chapter_stands():
    assert found(f"🂡 A preface. {CHAPTER} Finis.") == list(PASSAGES.items())


def test_a_chapter_that_is_given_twice_is_found_twice():
    assert found(f"{CHAPTER} {CHAPTER}") == list(PASSAGES.items()) * 2


def test_a_scan_of_another_printing_is_recognised():
    scan = CHAPTER.replace("s", "ſ").replace("ll", "l ").replace("Candle", "Candk")
    scan = scan.replace("left with", "left\n48 The Marſh Gameſter\nwith").replace("reckon", "count")
    matches = dict(found(scan))
    assert list(matches) == list(PASSAGES)
    assert matches["old.parson.3"].startswith("The Queen")
    assert matches["old.parson.3"].endswith("[E].")


def test_a_sentence_is_found_alone():
    assert found(THIRD) == [("old.parson.4", THIRD)]


@pytest.mark.parametrize(
    "passage",
    [
        "",
        "Two only play.",
        "At Hearts, whosoever is left with her at the end is the loser, and pays thirteen.",
        " ".join(reversed(SECOND.split(", "))).replace("called", "x").replace("last", "x")[:150],
        "the better sort of Bargemen " * 500,
    ],
    ids=["nothing", "too short", "a shared phrase", "a fragment", "one run over and over"],
)
def test_other_prose_is_not(passage):
    assert found(passage) == []


def test_runs_that_lie_far_apart_make_no_match():
    pieces = [THIRD[at : at + 24] for at in range(0, len(THIRD), 4)]
    assert found((" and other matter" * 9).join(pieces)) == []
