import pytest

from rules_engine import IllegalActionError
from tests.games.test_ecarte import QUEENS, ann_makes_point, from_the_lead
from tests.games.worked import played


def dealt(hand):
    return played("ecarte", "Ann Ben", f"deal Ann {hand}", edition="foster-1914")


def test_which_queen(shown):
    assert shown.scores == {"A": 1, "Y": 0}
    assert not ann_makes_point(from_the_lead(*QUEENS, "QH"))


def test_hand_20():
    with pytest.raises(IllegalActionError, match="♠8"):
        dealt("7H 7S 8S 8S KS")
    assert len(dealt("7H 7S 8S 9S KS").hand("Ann")) == 5


def test_hand_29():
    with pytest.raises(IllegalActionError, match="♦8"):
        dealt("7D 8D 7C AD 8D")
