from itertools import islice
from random import Random

import pytest

from rules_engine import Chose, Dealt, Step, Turned, View
from rules_engine.analysis.players.sampling import Sampler
from rules_engine.core.actions import Action
from rules_engine.core.cards import HEARTS, SPADES, SUITS, card, set_of
from rules_engine.core.position import table_of
from rules_engine.games.guimbarde.game import point_total, points_in
from tests.analysis.players.positions import EDITIONS, decisions, seated
from tests.games.worked import played


def samples(state, number):
    sampler, rng = Sampler(table_of(state.view(state.to_act))), Random(1)
    return [sampler.sample(rng) for _ in range(number)]


def steps_of(table):
    for event in table.log:
        if isinstance(event, Dealt):
            yield Step(event.player, Action("deal", event.cards))
        elif isinstance(event, Turned):
            yield Step(None, Action(event.verb, event.card))
        elif isinstance(event, Chose):
            yield Step(event.player, event.action)


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
@pytest.mark.parametrize(("agent", "size"), [("sensible", max), ("random", min)])
def test_a_sample_replays_legally_and_gives_the_same_view(game, edition, agent, size):
    opening = seated(game, edition, size)
    for _ in decisions(opening, "sensible", seed=2):
        pass  # So that the deal sampled has scores, pools and a dealer of its own.
    opening = seated(game, edition, size) if opening.winners else opening
    for state in islice(decisions(opening.copy(), agent, seed=3), 2, None, 9):
        (sample,) = samples(state, 1)
        replayed = opening.copy()
        for step in steps_of(sample):
            replayed.apply(step)
        view = state.view(state.to_act)
        assert replayed.view(state.to_act) == view == View(sample, sample.seat)
        assert table_of(replayed).hands == sample.hands


def bens_cards(state):
    """Every card that some sample gives Ben."""
    cards = 0
    for sample in samples(state, 80):
        cards |= sample.hands[1]
    return cards


DEAL = "deal Ann AS KS 2D 3D 4D 5D; deal Ben 2H 2C 3C 4C 5C 6C; turn 8H; Ann stand; Ann play AS"


def test_in_all_fours_a_discard_proves_a_void():
    cards = bens_cards(played("all-fours", "Ann Ben", f"{DEAL}; Ben play 2C"))
    assert not cards & SPADES.cards
    assert cards & HEARTS.cards


def test_in_all_fours_trumping_proves_none():
    assert (
        bens_cards(played("all-fours", "Ann Ben", f"{DEAL}; Ben play 2H; Ben play 2C"))
        & SPADES.cards
    )


def test_in_guinguette_a_low_card_proves_that_he_could_not_head_the_trick():
    actions = """
        deal Ann 9S QD 2C 4C; deal Ben 2S 3D 6D 7C; deal Cy 5H 6C 8D KC
        Ann call; Ben call; Cy call; Ann keep; Ben keep; Cy keep
        Ann trump H; Ann stay; Ben stay; Cy pass; Ann keep; Ben keep; Ann play 9S; Ben play 2S
    """
    spades = bens_cards(played("guinguette", "Ann Ben Cy", actions)) & SPADES.cards
    assert spades
    assert not spades & set_of(map(card, ["KS", "QS", "JS", "TS"]))


def test_in_guimbarde_unclaimed_pools_and_the_best_point_limit_the_hands():
    actions = "deal Ann TS 9S 8S 7D 7C; deal Ben KH 8D 9D 8C 9C; deal Cy AS AD TD AC TC; turn 7H"
    for sample in samples(played("guimbarde", "Ann Ben Cy", actions), 60):
        assert sample.hands[1] & card("KH").bit
        assert sample.stock & card("QH").bit
        assert sample.stock & card("JD").bit
        # Ann's point is 27, and she wins a tie.
        assert all(point_total(each) <= 27 for hand in sample.hands for each in points_in(hand))


def test_where_nothing_is_known_every_unseen_card_is_as_likely():
    state = played("pitch", "Ann Ben", "deal Ann AS KS QS JS TS 9S; deal Ben 2H 2C 3C 4C 5C 6C")
    hands = [sample.hands[1] for sample in samples(state, 400)]
    # Of 46 unseen cards, 7 are spades and 13 of each other suit. Four standard errors are 0.2.
    for suit, unseen in zip(SUITS, (7, 13, 13, 13), strict=True):
        mean = sum((hand & suit.cards).bit_count() for hand in hands) / len(hands)
        assert mean == pytest.approx(6 * unseen / 46, abs=0.2)


def test_a_card_drawn_later_may_be_of_a_suit_that_he_lacked():
    actions = """
        turn 8H; deal Ann AS KS 2D 3D 4D 5D; deal Ben 7C 2C 3C 4C 5C 6C
        Ann play AS; Ben play 2C; deal Ann 6D; deal Ben 7D
    """
    state = played("california-jack", "Ann Ben", actions, edition="foster-1914-shasta-sam")
    assert {(sample.hands[1] & SPADES.cards).bit_count() for sample in samples(state, 60)} == {0, 1}
