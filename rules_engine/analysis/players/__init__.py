"""Computer players. Each is given only its seat's view, and a generator of its own.

A seed must give the same choices on every Python. So nothing here draws on a generator but by
`random()`, or depends on the order of a set, or on floating point beyond the four operations and
square roots: `sum` of floats and `**` are not rounded alike everywhere.
"""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from rules_engine.analysis.players.search import Search
from rules_engine.core.actions import Action
from rules_engine.core.dealer import pick
from rules_engine.core.position import table_of
from rules_engine.core.view import View
from rules_engine.thumb import preferred

Agent: TypeAlias = Callable[[View, Random], Action]
"""A computer player: given the view of the player to act, it returns one of the legal actions."""


def random(view: View, rng: Random) -> Action:
    """Any legal action, all equally likely."""
    return pick(rng, view.legal_actions())


def sensible(view: View, rng: Random) -> Action:
    """The action that rules of thumb prefer. It makes no use of chance."""
    return preferred(table_of(view))


AGENTS: dict[str, Agent] = {"random": random, "sensible": sensible, "search": Search()}
"""The players by name, the weakest first."""
