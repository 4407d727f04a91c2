import pytest

from rules_engine.core.cards import CLUBS, HEARTS
from tests.games.worked import given, go_on, legal, not_given, played, refused

DEALT = "deal Ann AS 9S KH 4H 7D 8C 3C; deal Ben QS 5S 9H AD 6D 2C TC;"
KEPT = DEALT + "Ann keep; Ben keep;"
CLUBS_UP = KEPT + "turn 4C;"  # Neither has an honour in clubs.
ANN_WINS = CLUBS_UP + "Ann play KH; Ben play 9H;"


def penneech(actions="", scores=None, **options):
    return played("penneech", "Ann Ben", actions, options=options, scores=scores or {})


def scored(state, rule):
    events = (it for it in given(state, f"penneech.{rule}") if hasattr(it, "points"))
    return [(*event.players, event.points) for event in events]


def test_pack():
    refused(penneech(), "deal Ann JK 2S 3S 4S 5S 6S 7S", "penneech.pack")


def test_deal():
    refused(penneech(), "deal Ann 2S 3S 4S 5S 6S 7S", "penneech.deal")
    assert len(penneech(DEALT).hand("Ben")) == 7


def test_throw_up():
    refused(penneech(DEALT), "Ann throw", "penneech.throw-up")
    state = penneech("deal Ann JS 9S 8S 4H 6D 8C 3C; deal Ben TS 5S 9H 7D 5D 2C TC; Ann keep")
    assert legal(state) == {"keep", "throw"}  # Penneech is neither an ace nor a court card.
    go_on(state, "Ben throw;" + DEALT)
    assert (state.dealer, state.deal_number) == ("Ben", 2)


def test_turn_up():
    assert penneech(CLUBS_UP).trump == CLUBS
    assert scored(penneech(KEPT + "turn KC"), "turn-up") == [("Ben", 4)]
    assert penneech(KEPT + "turn KC", first_turn_up="nobody").scores == {"Ann": 0, "Ben": 0}


def test_play():
    refused(penneech(CLUBS_UP), "Ben play QS", "penneech.play")
    assert penneech(CLUBS_UP + "Ann play 4H; Ben play 9H; turn 5C").to_act == "Ben"


def test_follow():
    refused(penneech(CLUBS_UP + "Ann play AS"), "Ben play 2C", "penneech.follow")
    state = penneech(CLUBS_UP + "Ann play AS", follow="suit-or-trump")
    assert legal(state) == {"play QS", "play 5S", "play 2C", "play TC"}
    assert len(legal(penneech(ANN_WINS + "turn 5C; Ann play 4H"))) == 6


@pytest.mark.parametrize(("turned", "winner"), [("5C", "Ben"), ("2S", "Ann")])
def test_trick__goes_by_the_latest_trumps(turned, winner):
    state = penneech(f"{ANN_WINS} turn {turned}; Ann play 4H; Ben play 2C")
    assert given(state, "penneech.trick")[-1].player == winner


@pytest.mark.parametrize("turned", ["4C", "4D"])
def test_penneech__beats_the_ace_of_diamonds(turned):
    state = penneech(f"{KEPT} turn {turned}; Ann play 7D; Ben play AD")
    assert given(state, "penneech.penneech")[0].player == "Ann"


def test_penneech__as_a_plain_card_may_be_trumped():
    state = penneech(CLUBS_UP + "Ann play 7D; Ben play 2C", follow="suit-or-trump")
    assert given(state, "penneech.trick")[0].player == "Ben"
    given(penneech(CLUBS_UP + "Ann play 7D; Ben play 6D"), "penneech.penneech")


@pytest.mark.parametrize(
    ("turned", "points"), [("AC", 5), ("KC", 4), ("QC", 3), ("JC", 2), ("7C", 0), ("7D", 14)]
)
def test_fresh_trump(turned, points):
    state = penneech(ANN_WINS.replace("7D", "8D") + f"turn {turned}")
    assert scored(state, "fresh-trump") == [("Ann", points)] * bool(points)
    assert state.trump == turned[1]


def test_honours__held_score_once_when_their_suit_is_turned():
    not_given(penneech(CLUBS_UP), "penneech.honours")
    state = penneech(KEPT + "turn 2D; Ann play 4H; Ben play 9H; turn 3D")
    assert scored(state, "honours") == [("Ann", 7), ("Ben", 5)]
    go_on(state, "Ben play TC; Ann play 3C; turn 2S")
    assert scored(state, "honours")[2:] == [("Ben", 3), ("Ann", 5)]  # The leader's first.


@pytest.mark.parametrize(("reading", "queen"), [("played", "Ben"), ("won", "Ann")])
def test_honours__in_a_trick(reading, queen):
    tricks = "turn 2S; Ann play AS; Ben play QS; turn 3S; Ann play KH; Ben play 9H"
    state = penneech(KEPT + tricks, honours=reading)
    assert scored(state, "honours") == [("Ann", 5), (queen, 3)]


@pytest.mark.parametrize(("bens", "points"), [(0, 7), (1, 5), (2, 3), (3, 1)])
def test_cards(bens, points):
    """Ann wins with her spades until hearts are turned. Ben then wins the rest."""
    hands = "deal Ann 2S 3S 4S 5S 6S 7S 8S; deal Ben 2H 3H 4H 5H 6H 7H 8H; Ann keep; Ben keep"
    state = penneech(hands)
    turns = [f"{rank}C" for rank in "2345678"][: 7 - bens] + ["9H", "2D", "3D"][:bens]
    for turned in turns:
        go_on(state, f"turn {turned}")
        for _ in state.players:
            state.apply(state.legal_actions()[0])
    assert state.scores == {"Ann": 0, "Ben": 0}
    assert scored(go_on(state, "turn AC"), "cards") == [("Ann", points)]
    assert scored(state, "fresh-trump") == [("Ben" if bens else "Ann", 5)]


def test_game__is_won_at_once():
    state = penneech(KEPT + "turn JS", scores={"Ann": 56, "Ben": 58})
    given(state, "penneech.game")
    # Ben's jack makes 60. Ann's ace makes 61 before he can show his queen.
    assert (state.winners, state.scores) == (("Ann",), {"Ann": 61, "Ben": 60})


def test_an_ending_scores_its_turn_ups_but_not_the_cards():
    actions = "deal Ann 2H; deal Ben AS; Ann play 2H; Ben play AS; turn QD"
    state = played("penneech", "Ann Ben", actions, phase="play", trump=HEARTS)
    assert state.scores == {"Ann": 3, "Ben": 0}
