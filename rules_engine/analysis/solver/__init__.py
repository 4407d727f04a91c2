"""Best play with all hands open, for the tricks of a game with two sides."""

from typing import Any, cast

from rules_engine.analysis.solver.alpha_beta import AlphaBeta
from rules_engine.analysis.solver.reckoning import OUT_OF_REACH
from rules_engine.core.cards import Card, Suit, size
from rules_engine.core.errors import EldestError
from rules_engine.core.position import table_of
from rules_engine.core.tricks import TrickTable
from rules_engine.state import State
from rules_engine.thumb import rules_of_thumb

MOST_CARDS = 6


def card_values(state: State) -> dict[Card, int] | None:
    """What each legal card is worth if everyone sees every hand and plays as well as possible.

    A card's worth is the points that its player's side will still score in this deal, less those
    that the other side will. The state of the game is left aside: nobody counts out.

    Returns:
        The worth of each legal card. `None` unless a card is to be played in a game of points
            with two sides, no hand holds more than six cards, no more will be drawn, and winning
            a card can never cost a side points.
    """
    table = for_solving(state)
    if table is None:
        return None
    seat = cast(int, table.seat)
    searches: dict[Suit | None, AlphaBeta] = {}  # The first lead may be what makes trumps.
    values: dict[Card, int] = {}
    guess = 0
    for action in table.legal:
        after = table.copy()
        after.decide(action)
        if after.trump not in searches:
            searches[after.trump] = AlphaBeta(table, after, seat)
        values[action.card] = guess = searches[after.trump].value(after, guess)
    return values


def for_solving(state: State) -> TrickTable[Any] | None:
    """A copy of the state's table with the scores level and far from game, if it can be solved."""
    if not isinstance(state, State):
        raise EldestError("the solver must see every hand: give it a State, which a View is not")
    table = table_of(state)
    if not (isinstance(table, TrickTable) and len(table.sides) == 2):
        return None
    if {action.verb for action in table.legal} != {"play"}:
        return None
    if max(map(size, table.hands)) > MOST_CARDS:
        return None
    if rules_of_thumb(table).counting_cards(table) is None:
        return None
    table = table.copy()
    table.scores = [-OUT_OF_REACH] * 2
    trial = table.copy()  # Played out, to see whether it will wait for cards.
    while trial.legal:
        trial.decide(trial.legal[0])
    return None if trial.chance else table
