"""The filler agrees with trying every card in every unknown place, one replay at a time."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from rules_engine import Action, IllegalActionError, Start, State, Step, parse_suit, settle
from rules_engine.core.cards import cards_in
from rules_engine.core.position import table_of
from rules_engine.filling import fill_in
from rules_engine.records.unknown import UNKNOWN, could_be

TABLES = {"all-fours": 2, "guinguette": 3, "guimbarde": 3, "cinch": 4, "romestecq": 2}


def with_cards(step, cards):
    value = tuple(cards) if step.action.verb in ("deal", "trick") else cards[0]
    return replace(step, action=Action(step.action.verb, value))


def small_case(game, rng):
    """An ending of two or three tricks, with a few cards blurred and often one that is wrong."""
    players = ["Ann", "Ben", "Cy", "Di"][: TABLES[game]]
    trump = None if game == "romestecq" else parse_suit("H")
    state = State(game, players, start=Start(phase="play", trump=trump))
    pack = [it for it in cards_in(table_of(state).pack()) if it.rank in "AKQ987" and it.suit != "C"]
    rng.shuffle(pack)
    tricks = rng.choice([2, 3])
    for seat, player in enumerate(players):
        state.apply(Step(player, Action("deal", tuple(pack[seat * tricks :][:tricks]))))
    while state.to_act:
        state.apply(rng.choice(state.legal_actions()))
    steps = list(state.record().steps)
    if rng.random() < 0.5:
        plays, steps = steps[len(players) :], steps[: len(players)]
        for first in range(0, len(plays), len(players)):
            trick = sorted(plays[first:][: len(players)], key=lambda it: it.player)
            steps.append(Step(None, Action("trick", tuple(it.action.card for it in trick))))
    if rng.random() < 0.4:
        at = rng.randrange(len(players), len(steps))
        steps[at] = with_cards(steps[at], [rng.choice(pack), *steps[at].action.cards[1:]])
    places = [(at, it) for at, step in enumerate(steps) for it in step.action.cards]
    twice = rng.choice(places)[1]
    blurred = [*rng.sample(places, 3), *(it for it in places if it[1] == twice)]
    for at, card in blurred:
        small = ["x" + card.suit] * (card.rank in "987")
        unknown = UNKNOWN[rng.choice([card.rank + "?", card.rank + "?", "?" + card.suit, *small])]
        cards = [unknown if it == card else it for it in steps[at].action.cards]
        steps[at] = with_cards(steps[at], cards)
    steps = [replace(step, line=line) for line, step in enumerate(steps, 1)]
    return replace(state.record(), steps=tuple(steps))


def brute_force(record):
    """The state at the end of every legal filling, or else the line that none gets past."""
    states = [State.opening(record)]
    for step in record.steps:
        later = {}
        choices = [cards_in(could_be(card)) for card in step.action.cards]
        for (number, state), cards in product(enumerate(states), product(*choices)):
            hands = sum(table_of(state).hands)
            if step.action.verb != "deal" and not all(card.bit & hands for card in cards):
                continue
            ahead = state.copy()
            try:
                ahead.apply(with_cards(step, cards))
            except IllegalActionError:
                continue
            later[number, frozenset(cards) if step.action.verb == "deal" else cards] = ahead
        if not later:
            return step.line
        states = list(later.values())
    return states


def written(steps):
    return frozenset((at, it.player, frozenset(it.action.cards)) for at, it in enumerate(steps))


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("game", TABLES)
def test_the_same_ways_and_the_same_refusals(game, seed):
    record = small_case(game, Random(f"{game} {seed}"))
    expected = brute_force(record)
    if isinstance(expected, int):
        with pytest.raises(IllegalActionError) as refusal:
            settle(record)
        assert refusal.value.line == expected
        assert "limit" not in refusal.value.reason
        return
    settled, (deal,) = fill_in(record)
    found = {written(deal.steps_of(way)) for way in deal.ways}
    every = {written(state.record().steps) for state in expected}
    assert found <= every
    if not settled.is_sample:
        assert found == every
        for player, score in settled.scores.items():
            scores = {state.scores[player] for state in expected}
            assert score == (scores.pop() if len(scores) == 1 else None)
    assert not settled.is_sample or len(every) > 100
