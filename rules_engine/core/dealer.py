"""Supplies a table's chance actions from a random generator."""

from collections.abc import Sequence
from functools import partial
from itertools import repeat, starmap
from random import Random
from typing import Any, TypeVar

from rules_engine.core.actions import Action, Chance, quickly
from rules_engine.core.cards import Card, Cards, cards_in
from rules_engine.core.table import Table

T = TypeVar("T")


def pick(rng: Random, things: Sequence[T]) -> T:
    """Like `rng.choice`. But `random` is the one method whose sequence Python keeps for a seed."""
    return things[int(rng.random() * len(things))]


class Dealer:
    """Shuffles once and deals from the top, shuffling again only if the stock has changed."""

    def __init__(self, rng: Random) -> None:
        self._lot = partial(next, starmap(rng.random, repeat(())))  # A sort key for any card.
        self._order: list[Card] = []
        self._left: Cards = 0

    def draw(self, table: Table[Any], chance: Chance) -> Action:
        """The action that answers the table's chance."""
        source = chance.source or table.stock
        if chance.verb == "show":  # A card that is shown stays on top.
            return quickly(Action, ("show", self._shuffled(source)[0]))
        cards = self._take(source, chance.sizes[0])
        return quickly(Action, (chance.verb, cards[0] if chance.seat is None else cards))

    def serve(self, table: Table[Any]) -> None:
        """Deal and turn until a player must decide or the deal is over."""
        while chance := table.chance:
            if table.round_due:
                table.befall_round(self._take(table.stock, chance.sizes[0] * len(table.seats)))
            else:
                table.befall(self.draw(table, chance))

    def _shuffled(self, source: Cards) -> list[Card]:
        # A source that is just the top card, which has been shown, calls for no shuffle.
        if source != self._left and self._order[:1] != [source]:
            self._order, self._left = sorted(cards_in(source), key=self._lot), source
        return self._order

    def _take(self, source: Cards, size: int) -> tuple[Card, ...]:
        order = self._shuffled(source)
        cards = tuple(order[:size])
        del order[:size]
        self._left -= sum(cards)
        return cards
