"""The computer players of Guinguette and Put bluff, and do not always believe a bet."""

from random import Random

import pytest

from rules_engine.analysis.players import AGENTS
from rules_engine.core.position import table_of
from rules_engine.games.put.strength import shares, sight
from tests.games.worked import played


def choice(state, agent="sensible"):
    return str(AGENTS[agent](state.view(state.to_act), Random(1)))


def guinguette(ann, ben, actions, reading, pool=0):
    deal = f"deal Ann {ann}; deal Ben {ben}; deal Cy QD KD 2S 8S; {actions}"
    options, pools = {"lone_vier": reading}, {"cabaret": pool}
    return played("guinguette", "Ann Ben Cy", deal, options=options, pools=pools)


@pytest.mark.parametrize(
    ("hand", "reading", "pool", "action"),
    [
        ("JH TH 2D KS", "takes-bets", 0, "raise 4"),
        ("JH TS 2D KS", "takes-bets", 0, "call"),
        ("JH TH 2D KS", "needs-cabaret", 0, "call"),  # It could win nothing, and save little.
        ("JH TH 2D KS", "needs-cabaret", 30, "raise 4"),
    ],
)
def test_guinguette_bluffs_on_some_hands_and_only_if_there_is_something_to_gain(
    hand, reading, pool, action
):
    assert choice(guinguette(hand, "QS QC 2C 8C", "", reading, pool)) == action


def test_guinguette_gives_up_a_bluff_that_is_raised():
    actions = "Ann raise 4; Ben raise 4; Cy fold"
    assert choice(guinguette("JH TH 2D KS", "QS QC 2C 8C", actions, "takes-bets")) == "fold"


@pytest.mark.parametrize(("reading", "action"), [("takes-bets", "call"), ("needs-cabaret", "fold")])
def test_guinguette_calls_a_pinte_with_a_poor_cabaret_where_bluffs_are_common(reading, action):
    assert choice(guinguette("KS KC 2D 8D", "4H 3H 2H QS", "Ann raise 4", reading, 15)) == action


def put(ann, ben="KH QH 8H", actions="", **setup):
    return played("put", "Ann Ben", f"deal Ann {ann}; deal Ben {ben}; {actions}", **setup)


@pytest.mark.parametrize("agent", ["sensible", "search"])
@pytest.mark.parametrize(
    ("hand", "verb"), [("3S 2S AS", "put"), ("KS JS 9S", "play"), ("9C 7D 5S", "put")]
)
def test_put_is_said_on_the_best_hands_and_on_cottons_bluff(agent, hand, verb):
    assert choice(put(hand), agent).split()[0] == verb


def test_put_heeds_the_score():
    assert choice(put("3S 2S AS", scores={"Ann": 4})).startswith("play")
    assert choice(put("KS JS 9S", scores={"Ben": 4})) == "put"
    assert choice(put("3S 2S AS", "6H 5H 4H", "Ann put", scores={"Ann": 4})) == "see"


@pytest.mark.parametrize(("hand", "answer"), [("2H AH KH", "see"), ("JH 9H 8H", "refuse")])
def test_a_put_is_seen_on_a_good_hand_though_a_better_is_claimed(hand, answer):
    assert choice(put("3S 2S AS", hand, "Ann put")) == answer


def test_a_trick_at_put_is_won_as_cheaply_as_it_can_be():
    assert choice(put("7S 6S 5S", "3H 8H 4H", "Ann play 7S")) == "play 8H"


def test_the_last_card_at_put_is_worth_its_share_of_the_unseen_cards():
    actions = "Ann play 3S; Ben play 4H; Ann play 4S; Ben play 3H; Ben play 9H"
    assert shares(sight(table_of(put("3S 4S 9S", "3H 4H 9H", actions)), 0)) == (0.5,)
    # With a trick each and the lead, a two loses to 2 threes, ties with 3 twos, and beats 42.
    actions = "Ann play 4S; Ben play 3H; Ben play 4H; Ann play 3S"
    assert shares(sight(table_of(put("3S 4S 2S", "3H 4H 9H", actions)), 0)) == (43.5 / 47,)
