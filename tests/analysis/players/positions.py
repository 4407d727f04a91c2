"""Decisions met in play, for tests that every game goes through."""

from random import Random

from rules_engine import State, all_games, find_game
from rules_engine.analysis.players import AGENTS
from rules_engine.core.setup import EXAMPLE_NAMES

EDITIONS = [(game.id, edition.id) for game in all_games() for edition in game.editions]


def decisions(state, agent, seed, deals=1):
    """The state at each decision of some deals that the agent plays."""
    rng = Random(seed)
    for _ in range(deals):
        state.deal(rng)
        while state.to_act:
            yield state
            state.apply(AGENTS[agent](state.view(state.to_act), rng))
            if state.cards_due:
                state.deal(rng)


def seated(game, edition=None, size=min, **setup):
    players = size(find_game(game).edition(edition).players)
    return State(game, EXAMPLE_NAMES[:players], edition=edition, **setup)
