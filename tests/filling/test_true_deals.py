"""A true deal with some of its cards blurred still fits, and nothing false is told of it."""

from dataclasses import replace
from random import Random

import pytest

from rules_engine import Action, Chose, State, Turned, all_games, replay, settle
from rules_engine.core.setup import example_players
from rules_engine.records.unknown import UNKNOWN, could_be


def true_deal(game, rng):
    state = State(game, example_players(game.edition()))
    state.deal(rng)
    while not state.between_deals and not state.winners:
        state.apply(rng.choice(state.legal_actions())) if state.to_act else state.deal(rng)
    return state


def blurred(record, blur):
    steps = []
    for line, step in enumerate(record.steps, 1):
        action = step.action
        if cards := tuple(blur(step, card) for card in action.cards):
            action = Action(action.verb, cards if action.verb == "deal" else cards[0])
        steps.append(replace(step, action=action, line=line))
    return replace(record, steps=tuple(steps))


def check(game, rng, share):
    truth = true_deal(game, rng)

    def blur(_, card):
        codes = [
            "??",
            "?" + card.suit,
            card.rank + "?",
            *["x" + card.suit] * (card.rank.code < "A"),
        ]
        return UNKNOWN.get(rng.choice(codes), card) if rng.random() < share else card

    end = settle(blurred(truth.record(), blur))
    replay(end.example)
    for told, step in zip(end.steps, truth.record().steps, strict=True):
        for event in told.events:
            if isinstance(event, Turned) or (isinstance(event, Chose) and event.action.cards):
                said = event.card if isinstance(event, Turned) else event.action.card
                assert could_be(said) & step.action.card.bit
    if not end.is_sample:
        assert all(score in (None, truth.scores[name]) for name, score in end.scores.items())
    return truth, end


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_in_every_game(game):
    check(game, Random(1), 0.06)
