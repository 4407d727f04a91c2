import pytest

from rules_engine import IllegalActionError, replay
from tests.errata.findings import at_step, last_step, mends, record_of, winners
from tests.games.worked import go_on, legal, refused


def test_hand_8(erratum, shown):
    assert (last_step(shown), len(winners(shown))) == ("Y play TC", 7)
    before = at_step(erratum, erratum.step - 1)
    assert "8C" in before.hand("Z")
    refused(before, "Y play 8C", erratum.rule)
    assert sum(name in "YZ" for name in winners(replay(record_of(erratum)))) == 6


def test_hand_36(erratum, shown):
    assert (last_step(shown), len(winners(shown))) == ("B play 8H", 5)
    with pytest.raises(IllegalActionError, match="♥7 has already left the pack"):
        replay(record_of(erratum, "JH 8H", "JH 7H"))


def test_hand_38(erratum, shown):
    assert (last_step(shown), len(winners(shown))) == ("B play 5C", 10)
    refused(at_step(erratum, erratum.step - 1), "B play 6C", erratum.rule)
    assert replay(record_of(erratum)).tallies["games"]["B"] == 1


def test_hand_39(erratum, shown):
    assert (last_step(shown), winners(shown)[-1]) == ("B play 3D", "A")
    mends(erratum, "trick 10", f"trick {len(winners(shown))}")
    assert winners(replay(record_of(erratum)))[9] == "B"


def test_two_winners_1(erratum, shown):
    mends(erratum, "A and B", winners(shown)[12])


def test_two_winners_2(erratum, shown):
    mends(erratum, "A and Z", winners(shown)[12])


def test_revoke(erratum, shown):
    refused(shown, "Y play 9D", erratum.rule)
    assert legal(shown) == {"play AC"}
    go_on(shown, "Y play AC; B play 7C; A play 3S; Y play 9D; B play TC; Z play 9C")
    assert winners(shown)[11:] == "AA"


def test_no_winner(erratum, shown):
    assert len(winners(shown)) == 4
    third = winners(replay(record_of(erratum)))
    fourth = winners(replay(record_of(erratum.model_copy(update={"deal": "foster-4"}))))
    assert third[3] + third[5] + third[10] + fourth[12] == "ZZZZ"
