"""What the player to act can tell about the cards that he does not hold."""

from functools import cache
from math import comb
from typing import Any, TypeAlias

from rules_engine.core.cards import Cards
from rules_engine.core.table import Table
from rules_engine.core.tricks import TrickTable

AnyTable: TypeAlias = Table[Any]
Tricks: TypeAlias = TrickTable[Any]


@cache
def lacking(held: int, among: int) -> tuple[float, ...]:
    """By a number of cards, the chance that none of them is in `held` cards drawn from `among`."""
    held = min(held, among)
    return tuple(comb(among - wanted, held) / comb(among, held) for wanted in range(among + 1))


def outstanding(table: AnyTable, seat: int) -> Cards:
    """The cards that an opponent may hold, for all that the seat can see."""
    allies, gone = table.alliance_of, table.known_to(seat)
    for other, hand in enumerate(table.hands):
        if allies[other] != allies[seat]:
            gone &= ~hand
    return table.pack() & ~gone
