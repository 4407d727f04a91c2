"""From an editor's worksheet to stored anchors and measures, and their checking."""

import pytest

from eldest_site.originals.kinship import related
from rules_engine.corpus.anchored import anchor_faults
from rules_engine.corpus.loader import load
from rules_engine.texts import cache, passages, sharing, stored
from rules_engine.texts.folding import fold
from rules_engine.texts.sharing import Shared, shared
from tests.texts.imitation import CHAPTER, FIRST, HEADING, SECOND, THIRD, WITNESS, shelve

SECTION = f"[all-fours {WITNESS}]\n"


def words(data):
    return {
        name.rpartition(".")[2]: [CHAPTER[each.start : each.end] for each in own]
        for name, own in stored.read_all(data).items()
    }


def faults(data):
    """Apart from the many statements that the imitation leaves without an anchor."""
    found = anchor_faults(load(), data)
    return [(each.id, each.reason) for each in found if "has no anchor" not in each.reason]


def test_a_worksheet_is_stored_and_each_passage_is_printed_with_its_page(data, anchor):
    code, said = anchor()
    assert code == 0
    assert words(data)["4"] == ["Two only play."]
    assert words(data)["5"] == ["He that cuts the meanest Card must deal,", THIRD]
    assert f"{WITNESS}.all-fours.6, pp. 7–8 (cited as p. 112)\n  > must deal, and gives" in said
    assert "Trump" not in (data / stored.file_of("all-fours")).read_text()
    assert faults(data) == []


def test_a_second_worksheet_replaces_only_what_it_names(data, anchor):
    anchor()
    anchor(SECTION + "5: Let no Man grumble")
    assert (words(data)["4"], words(data)["5"]) == (["Two only play."], ["Let no Man grumble"])


def test_opening_words_that_recur_are_taken_in_order_and_doubted(data, anchor):
    said = anchor(SECTION + "3: The Queen\n4: at it ... Vicar")[1]
    assert words(data)["4"] == ["at it, for the Vicar"]
    assert "opens alike in 1 other place" in said


def test_every_fault_is_listed_by_line_and_nothing_is_stored(data, anchor):
    lines = ["4: Two only", "99: Two only", "5: Three only", "6: Two ... Marsh", "7: @70 Two", "?"]
    code, said = anchor(SECTION + "\n".join(lines))
    assert code == 2
    assert [line[:9] for line in said.splitlines()[-5:]] == [f"  line {n}:" for n in range(3, 8)]
    assert words(data) == {}


def test_a_witness_with_no_public_text_is_anchored_in_the_editors_copy(data, anchor, tmp_path):
    (copy := tmp_path / "my copy.txt").write_text(CHAPTER)
    assert anchor(f"[all-fours parlett-2008 {copy}]\n1: Some reckon ... forty")[0] == 0
    assert words(data) == {"1": [THIRD]}


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (f"start = {CHAPTER.index('Two only')},", "start = 20,", "does not fit the text"),
        ('first = "9"', 'first = "90"', "does not fit the text"),
        ("\n4 = ", "\n99 = ", "no such statement"),
        ("\n4 = ", '\n"no-deal/3" = ', "no such step"),
        ("letters = ", "leters = ", "anchor it again"),
        ("\n4 = ", "\n4 ", "is not TOML"),
    ],
)
def test_the_check_finds_a_broken_anchor(data, anchor, old, new, reason):
    anchor()
    file = data / stored.file_of("all-fours")
    file.write_text(file.read_text().replace(old, new, 1))
    assert [reason in said for _, said in faults(data)] == [True]


def test_a_page_shows_whole_blocks_and_a_declared_passage_keeps_strays_apart(data, anchor):
    def shown(extents):
        own = passages.by_testimony(stored.read_all(data))[WITNESS, "all-fours"]
        return [CHAPTER[start:end] for start, end in extents(cache.load(WITNESS), own)]

    anchor(SECTION + "4: Two only play\n5: nine and twenty")
    assert shown(passages.shown) == [CHAPTER]
    anchor(SECTION + "whole: OF TIPSY ... for Trump")
    assert shown(passages.shown) == [f"{HEADING}\n\n{FIRST}", THIRD]
    assert shown(passages.account) == [f"{HEADING}\n\n{FIRST}"]


def test_shared_wording_is_counted_in_folded_letters():
    copy = f"Quiz. {THIRD.upper().replace('V', 'U')} Zounds!"
    third = len(fold(THIRD))
    assert shared(CHAPTER, copy) == Shared(len(fold(CHAPTER)), third, third)
    assert shared(FIRST, SECOND).shared == 0


def test_the_measures_follow_the_anchors_and_are_checked(data, anchor, eldest, monkeypatch):
    shelve(monkeypatch, "cassell", "copy.txt", THIRD.encode())
    anchor(SECTION + "whole: OF TIPSY ... forty\n[all-fours cassell]\n1: Some ... forty")
    assert sharing.read_game(data, "all-fours")["cassell"][WITNESS].share == 1
    (data / sharing.file_of("all-fours")).unlink()
    assert faults(data) == [("", "is out of date: run `eldest texts measure`")]
    assert eldest("texts", "measure", "--data", data)[0] == 0
    assert faults(data) == []


def test_books_that_are_close_through_a_third_are_one_family():
    close, apart = Shared(1000, 500, 90), Shared(1000, 20, 20)
    measures = {one: {other: apart for other in "abcd" if other != one} for one in "abcd"}
    for one, other in ("ad", "da", "cd", "dc"):
        measures[one][other] = close
    kin = related(list("abcde"), measures)
    assert (kin.families, kin.unmeasured) == ([["a", "c", "d"]], ["e"])
