from random import Random

import pytest

from rules_engine.analysis import AGENTS
from tests.games.worked import given, go_on, legal, played, refused

RED = " ".join(rank + suit for rank in "A23456789TJQK" for suit in "HD")
BLACK = RED.replace("H", "S").replace("D", "C")


def after(cards="", **options):
    state = played("wit-and-reason", "Ann Ben", options=options)
    state.deal(Random(1))
    for card in cards.split():
        state.apply(f"play {card}")
    return state


def test_pack():
    state = played("wit-and-reason", "Ann Ben", options={"court_cards": "left-out"})
    hand = " ".join([*RED.split()[:19], "KH"])
    assert "40 cards" in refused(state, f"deal Ann {hand}", "wit-and-reason.pack")


def test_colours():
    state = played("wit-and-reason", "Ann Ben")
    refused(state, f"deal Ann {BLACK}", "wit-and-reason.colours")
    go_on(state, f"deal Ann {RED}; deal Ben {BLACK}")
    assert set(state.view("Ann").hand("Ben")) == set(BLACK.split())


def test_play():
    refused(after(), "Ben play 9S", "wit-and-reason.play")
    refused(after("9H 2S"), "Ann play 9H", "wit-and-reason.play")
    assert len(legal(after("9H"))) == 26


def test_values():
    counts = [event.details for event in given(after("AH KS 7H TS"), "wit-and-reason.values")]
    assert counts == [(1,), (11,), (18,), (28,)]


def test_thirty_one():
    state = after("9H 2S 9D 2C")
    assert "past 31" in refused(state, "Ann play TH", "wit-and-reason.thirty-one")
    assert go_on(state, "Ann play 8H; Ben play AS").winners == ("Ben",)


@pytest.mark.parametrize(("reading", "winners"), [("drawn", ()), ("loses", ("Ann",))])
def test_blocked(reading, winners):
    state = after("8H AS KH AC QH", blocked=reading)
    assert given(state, "wit-and-reason.blocked")
    assert (state.winners, state.to_act) == (winners, None)


def outcome(state, known):
    """For Ann, by trying every value on the engine itself: 1 for a win, 0 for a draw, -1."""
    if not state.to_act:
        return {("Ann",): 1, ("Ben",): -1}.get(state.winners, 0)
    key = (
        state.to_act,
        *sorted(worth(it) * (1 if it[1] in "HD" else -1) for it in state.cards("row")),
    )
    if key not in known:
        sign, best = 1 if state.to_act == "Ann" else -1, -1
        plays = {worth(action.card): action for action in state.legal_actions()}
        # Those that make 9, 20 or 31 first, since they usually settle it.
        for value in sorted(plays, key=lambda it: (state.tallies["count"] + it) % 11 != 9):
            ahead = state.copy()
            ahead.apply(plays[value])
            if (best := max(best, sign * outcome(ahead, known))) == 1:
                break
        known[key] = sign * best
    return known[key]


def worth(card):
    return min("A23456789TJQK".index(card.rank) + 1, 10)


@pytest.mark.parametrize("court_cards", ["ten", "left-out"])
@pytest.mark.parametrize(
    ("blocked", "win", "draw"), [("drawn", "9", "478"), ("loses", "89", "")], ids=["drawn", "loses"]
)
def test_the_first_cards_are_as_the_page_says(court_cards, blocked, win, draw):
    known = {}
    for rank in "A23456789T":
        state = after(f"{rank}H", court_cards=court_cards, blocked=blocked)
        assert outcome(state, known) == (1 if rank in win else 0 if rank in draw else -1), rank


def test_cottons_example_is_won_by_the_player_who_he_says_must_lose():
    # At 29 the follower has no two left. He must play an ace, and the leader has one for 31.
    state = after("9H 2S 9D 2C 7H")
    assert legal(state) == {"play AS", "play AC"}
    assert go_on(state, "Ben play AS; Ann play AH").winners == ("Ann",)


def test_the_computer_never_lets_a_won_game_go():
    for seed in range(30):
        state, rng = after(), Random(seed)
        while state.to_act:
            agent = AGENTS["sensible" if state.to_act == "Ann" else "random"]
            state.apply(agent(state.view(state.to_act), rng))
        assert state.winners == ("Ann",)
