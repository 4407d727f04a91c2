"""Near the end of a game, and under other options, the same cards call for another choice."""

import pytest

from tests.analysis.players.test_sensible import FOUR, both, choice, dealt

RUBBISH = "8S 7S 8H 6H 7D 8C"
MIDDLING = "KH 9H QS 7S QD 8C"


@both
@pytest.mark.parametrize(("game", "score"), [("auction-pitch", 5), ("pedro", 48)])
def test_the_pitch_is_not_sold_to_a_bidder_who_needs_just_what_he_bids(game, score, agent):
    # Foster, p. 332. To refuse risks a set-back; to sell all but loses the game.
    bidding = "Ben bid 2; Cy pass; Di pass"
    assert choice(dealt(game, FOUR, {"Ann": RUBBISH}, bidding)) == "sell"
    state = dealt(game, FOUR, {"Ann": RUBBISH}, bidding, scores={"Ben": score})
    assert choice(state, agent) == "refuse"


@pytest.mark.parametrize(("smudge", "action"), [(False, "sell"), (True, "refuse")])
def test_a_bid_of_four_is_not_sold_where_it_is_a_smudge(smudge, action):
    hands, bidding = {"Ann": RUBBISH}, "Ben bid 4; Cy pass; Di pass"
    assert (
        choice(dealt("auction-pitch", FOUR, hands, bidding, options={"smudge": smudge})) == action
    )


@both
def test_a_hand_that_cannot_fail_bids_a_smudge(agent):
    hands, bidding = {"Di": "AH KH QH JH TH 2H"}, "Ann pass; Ben pass; Cy pass"
    state = dealt("auction-pitch", FOUR, hands, bidding, edition="foster-1914-smudge")
    assert choice(state, agent) == "bid 4"


@pytest.mark.parametrize(
    "setup",
    [{"edition": "foster-1914-board"}, {"edition": "foster-1914-smudge", "scores": {"Di": -1}}],
    ids=["no-smudge", "in-the-hole"],
)
def test_where_four_would_not_win_the_game_one_is_enough(setup):
    hands, bidding = {"Di": "AH KH QH JH TH 2H"}, "Ann pass; Ben pass; Cy pass"
    assert choice(dealt("auction-pitch", FOUR, hands, bidding, **setup)) == "bid 1"


@pytest.mark.parametrize(
    ("game", "hand", "bid", "setup", "target"),
    [
        ("auction-pitch", "QH 3H 7D 6D 8C 9S", 1, {"edition": "foster-1914-board"}, 7),
        ("pedro", "QH 9H 7D 6D 8C 8S", 3, {"options": {"auction": "board"}}, 50),
        ("cinch", "QH 9H 3H 7D 8C 8S 6D 6C 4S", 5, {}, 51),
    ],
)
def test_a_bidder_who_would_go_out_is_overbid_on_a_poor_hand(game, hand, bid, setup, target):
    def answer(score):
        state = dealt(game, FOUR, {"Ben": hand}, f"Ann bid {bid}", scores={"Ann": score}, **setup)
        return choice(state)

    assert (answer(0), answer(target - bid)) == ("pass", f"bid {bid + 1}")


BEGGING = [("all-fours", 7), ("all-fives", 61), ("trinidad-all-fours", 14)]
BARE_ACE = "AH AS JS 2S AD 2D"


@pytest.mark.parametrize(("game", "target"), BEGGING)
def test_eldest_stands_on_a_bare_ace_when_high_is_all_that_he_needs(game, target):
    state = dealt(game, FOUR, {"Ann": BARE_ACE}, "turn 8H", scores={"Ann": target - 1})
    assert choice(state) == "stand"


# In All Fives the ace pegs 4, which is worth a gift at any score.
@pytest.mark.parametrize(("game", "target"), [BEGGING[0], BEGGING[2]])
def test_the_dealer_gives_on_a_bare_ace_only_when_high_is_all_that_he_needs(game, target):
    def answer(score):
        return choice(dealt(game, FOUR, {"Di": BARE_ACE}, "turn 8H; Ann beg", scores={"Di": score}))

    assert (answer(0), answer(target - 1)) == ("run", "give")


def test_the_dealer_is_slower_to_give_a_point_that_leaves_eldest_needing_one():
    def answer(score):
        hands, scores = {"Ben": MIDDLING}, {"Ann": score}
        return choice(dealt("all-fours", "Ann Ben", hands, "turn 8H; Ann beg", scores=scores))

    assert (answer(0), answer(5)) == ("give", "run")


def test_the_dealer_runs_more_readily_where_every_honour_turned_scores():
    # A run's turn-up is then worth 10 points in 13, and not 1.
    def answer(edition):
        hands = {"Ben": MIDDLING}
        return choice(dealt("all-fours", "Ann Ben", hands, "turn 8H; Ann beg", edition=edition))

    assert (answer("cotton-1674"), answer("cotton-1674-running")) == ("give", "run")
