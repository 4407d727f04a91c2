import pytest

from rules_engine import TrickWon
from rules_engine.core.position import table_of
from tests.games.worked import given, go_on, legal, not_given, played, refused

LATER = {"edition": "enquire-1894"}
ANN_WINS = ("3S 2S 4S", "KH QH JH", "3S KH 2S QH 4S JH")
TRICK_AND_TIE = ("3S KS 4S", "QH KH 5H", "3S QH 4S 5H KH KS")
TWO_TIES = ("AS KS 9S", "AH KH 8H", "AS AH KS KH 9S 8H")


def dealt(ann, ben, steps="", **setup):
    """The state after these cards and verbs, each from whoever is to act."""
    state = played("put", "Ann Ben", f"deal Ann {ann}; deal Ben {ben}", **setup)
    for step in steps.split():
        state.apply(f"{state.to_act} {step if step.islower() else 'play ' + step}")
    return state


def after_a_put(ann, ben, cards, **setup):
    return dealt(ann, ben, f"put see {cards}", **setup)


def trick_winners(state):
    return [event.player for event in state.events if isinstance(event, TrickWon)]


def test_pack():
    state = played("put", "Ann Ben")
    refused(state, "deal Ann JK 2C 3C", "put.pack")
    assert len(go_on(state, "deal Ann AS 2C 3C").hand("Ann")) == 3


def test_deal():
    state = played("put", "Ann Ben")
    refused(state, "deal Ben AS KS QS", "put.deal")
    refused(state, "deal Ann AS KS QS JS", "put.deal")
    assert go_on(state, "deal Ann AS KS QS; deal Ben AH KH QH").to_act == "Ann"


def test_deal__passes_to_the_other_player():
    state = go_on(dealt(*ANN_WINS), "deal Ben 3S 2S 4S; deal Ann KH QH JH")
    assert len(given(state, "put.deal")) == 4
    assert state.to_act == "Ben"


def test_play():
    state = dealt("4S 5S 6S", "KS QH JD", "4S")
    assert legal(state) == {"play KS", "play QH", "play JD"}  # He need not follow suit.
    go_on(state, "Ben play QH")
    refused(state, "Ann play 5S", "put.play")  # The winner leads.


@pytest.mark.parametrize("place", range(12))
def test_trick(place):
    higher, lower = "32AKQJT987654"[place : place + 2]
    for led, answer, winner in ((higher, lower, "Ann"), (lower, higher, "Ben")):
        state = dealt(f"{led}S 7D 8D", f"{answer}H 7C 8C", f"{led}S {answer}H")
        assert [event.player for event in given(state, "put.trick")] == [winner]


def test_tie():
    state = dealt("4S KS 9S", "5H KH 8H", "4S 5H KH KS")
    given(state, "put.tie")
    assert (trick_winners(state), state.to_act) == (["Ben"], "Ben")
    assert dealt(*TWO_TIES[:2], "AS AH").to_act == "Ann"


def test_put():
    state = dealt(*ANN_WINS[:2], "put")
    given(state, "put.put")
    assert (state.to_act, legal(state)) == ("Ben", {"see", "refuse"})


@pytest.mark.parametrize(
    ("cards", "player"), [("3S", "Ben"), ("3S KH", "Ann"), ("4S JH KH", "Ann")]
)
def test_put__after_the_first_lead_only_in_the_later_game(cards, player):
    refused(dealt(*ANN_WINS[:2], cards), f"{player} put", "put.put")
    state = dealt(*ANN_WINS[:2], f"{cards} put see", **LATER)
    assert state.to_act == player  # He still has his card to play.


def test_refused_put():
    state = dealt("9C 7D 5S", "3H 3S 3D", "put refuse")
    given(state, "put.refused-put")
    assert (state.scores, state.between_deals) == ({"Ann": 1, "Ben": 0}, True)


def test_refused_put__scores_for_a_dealer_who_puts():
    state = dealt(*ANN_WINS[:2], "3S put refuse", **LATER)
    assert [event.players for event in given(state, "put.refused-put")] == [("Ben",)]


def test_seen_put():
    state = after_a_put(*ANN_WINS, scores={"Ben": 4})
    given(state, "put.seen-put")
    assert state.winners == ("Ann",)


@pytest.mark.parametrize("verb", ["put", "fold"])
def test_seen_put__binds_both_players(verb):
    refused(dealt(*ANN_WINS[:2], "put see", **LATER), f"Ann {verb}", "put.seen-put")
    refused(dealt(*ANN_WINS[:2], "put see 3S", **LATER), f"Ben {verb}", "put.seen-put")


def test_throw_up():
    state = dealt(*ANN_WINS[:2], "3S fold", **LATER)
    given(state, "put.throw-up")
    assert (state.scores, state.between_deals) == ({"Ann": 1, "Ben": 0}, True)
    assert "fold" not in legal(dealt(*ANN_WINS[:2]))


@pytest.mark.parametrize(
    "deal",
    [
        ANN_WINS,
        ("3S 2S AS", "KH QH JH", "3S KH 2S QH AS JH"),
        ("3S 2S JS", "KH QH JH", "JS JH 3S KH 2S QH"),
    ],
    ids=["two to one", "all three", "two and a tie"],
)
def test_most_tricks(deal):
    state = dealt(*deal, options={"lone_trick": "draws"})
    given(state, "put.most-tricks")
    assert state.scores == {"Ann": 1, "Ben": 0}


@pytest.mark.parametrize(("reading", "points"), [("wins", 1), ("draws", 0)])
def test_lone_trick(reading, points):
    options = {"lone_trick": reading}
    state = dealt(*TWO_TIES, options=options)
    given(state, "put.lone-trick")
    assert state.scores == {"Ann": points, "Ben": 0}
    assert after_a_put(*TWO_TIES, options=options).winners == ("Ann",) * points


@pytest.mark.parametrize(
    "deal",
    [
        TRICK_AND_TIE,
        (*TRICK_AND_TIE[:2], "KS KH 3S QH 4S 5H"),
        ("AS KS 9S", "AH KH 9H", "AS AH KS KH 9S 9H"),
    ],
    ids=["tied last", "tied first", "three ties"],
)
def test_trick_and_tie(deal):
    state = dealt(*deal, scores={"Ann": 2}, **LATER)
    given(state, "put.trick-and-tie")
    not_given(state, "put.drawn-put")
    assert (state.scores, state.between_deals) == ({"Ann": 2, "Ben": 0}, True)


def test_no_put():
    state = dealt("4S 5S 3S", "KH QH JH", "4S JH KH 5S QH 3S")
    given(state, "put.no-put")
    assert (state.scores, state.winners) == ({"Ann": 0, "Ben": 1}, ())


@pytest.mark.parametrize(("edition", "left"), [("cotton-1674", [2, 3]), ("enquire-1894", [0, 0])])
def test_drawn_put(edition, left):
    state = after_a_put(*TRICK_AND_TIE, edition=edition, scores={"Ann": 2, "Ben": 3})
    given(state, "put.drawn-put")
    assert list(state.scores.values()) == left
    assert "playing for the game" not in [badge.text for badge in table_of(state).badges()]
    go_on(state, "deal Ben 3S 2S 4S; deal Ann KH QH JH")
    assert "put" in legal(state)  # The old put does not carry over.


@pytest.mark.parametrize("steps", ["put refuse", ANN_WINS[2]])
def test_target(steps):
    assert not dealt(*ANN_WINS[:2], steps, scores={"Ann": 3}).winners
    state = dealt(*ANN_WINS[:2], steps, scores={"Ann": 4})
    given(state, "put.target")
    assert state.winners == ("Ann",)


def test_seen_put__in_cottons_high_game():
    """Pp. 136-137, with the dealer as the cheat."""
    state = after_a_put("2H 2S 3D", "3H 3S 2C", "2H 3H 2C 3D 2S 3S")
    given(state, "put.seen-put")
    assert (trick_winners(state), state.winners) == (["Ben", "Ann", "Ben"], ("Ben",))


def test_play__cottons_stack_cannot_give_his_high_game():
    """The stack of p. 135 leaves the cheat no two to lead at the second trick."""
    stack = ["2H", "3H", "2S", "3S", "3D", "3C"]
    state = after_a_put(" ".join(stack[::2]), " ".join(stack[1::2]), "2H 3H")
    assert legal(state) == {"play 3S", "play 3C"}
    refused(state, "Ben play 2C", "put.play")


@pytest.mark.parametrize(("reading", "winners"), [("wins", ("Ben",)), ("draws", ())])
def test_lone_trick__decides_whether_the_high_games_victim_can_escape(reading, winners):
    cards = "2H 3H 2C 2S 3S 3D"
    state = after_a_put("2H 2S 3D", "3H 3S 2C", cards, options={"lone_trick": reading})
    given(state, "put.lone-trick")
    assert state.winners == winners
