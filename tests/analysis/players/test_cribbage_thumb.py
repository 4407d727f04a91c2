from rules_engine.core.cards import cards_in
from rules_engine.core.position import table_of
from rules_engine.games.cribbage.counting import VALUE
from rules_engine.thumb import preferred
from tests.analysis.players.test_sampling import samples
from tests.games.test_cribbage import COTTON, dealt
from tests.games.worked import played


def test_a_go_proves_that_he_has_no_card_that_fits():
    state = dealt("KS AH 2S 9H", "QS JD QH KC", plays="KS QS 2S")
    held = {it for sample in samples(state, 40) for it in cards_in(sample.hands[1])}
    assert {VALUE[it.rank] for it in held} == {10}


def test_a_hand_that_was_pegged_unseen_is_found_however_rare():
    state = dealt("2S 4D 6C", "5S 5H 5D", "5C", edition=COTTON)  # Nothing else makes 20.
    for sample in samples(state, 3):
        assert set(cards_in(sample.hands[1])) == {"5S", "5H", "5D"}


def test_it_lays_out_as_foster_advises():
    """Page 451: the ten and the six, which keep 12 and are too far apart to help the crib."""
    state = played("cribbage", "Ann Ben", "deal Ann 6C 7S 8S 8H 9S TC; deal Ben AS 2S 3S 4S 5S KS")
    for _ in range(2):
        state.apply(preferred(table_of(state)))
    assert set(state.cards("crib")) == {"6C", "TC"}


def test_it_takes_a_risky_pair_when_that_wins():
    state = dealt("2S 4D 6C 8H", "2H KH QS 9D", plays="2S", scores={"Ann": 56, "Ben": 59})
    assert preferred(table_of(state)).card == "2H"


def test_it_looks_for_no_fifth_card_of_a_rank():
    state = played("cribbage", "Ann Ben", "deal Ann 5C 5S 5D 5H 9S KC; deal Ben AS 2S 3S 4S 6S KS")
    assert preferred(table_of(state)).card in ("9S", "KC")
    state = dealt("3S 3H KS KH", "3D 3C AS QH", plays="3S 3D 3H")
    assert preferred(table_of(state)).card == "3C"
