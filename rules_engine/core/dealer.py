"""Supplies a table's chance actions from a random generator."""

from collections.abc import Sequence
from functools import partial
from itertools import repeat, starmap
from random import Random
from typing import Any, TypeVar

from rules_engine.core.cards import Card, Cards, cards_in, set_of, size
from rules_engine.core.chance import Chance, Need
from rules_engine.core.errors import IllegalActionError
from rules_engine.core.table import Table

T = TypeVar("T")


def pick(rng: Random, things: Sequence[T]) -> T:
    """Like `rng.choice`. But `random` is the one method whose sequence Python keeps for a seed."""
    return things[int(rng.random() * len(things))]


class Dealer:
    """Shuffles once and deals from the top, shuffling again only if the stock has changed."""

    def __init__(self, rng: Random) -> None:
        self._lot = partial(next, starmap(rng.random, repeat(())))  # A sort key for any card.
        self.gather()

    def gather(self) -> None:
        """Forget the order of the cards, so that the next are dealt from a fresh shuffle."""
        self._order: list[Card] = []
        self._left: Cards = 0

    def serve(self, table: Table[Any]) -> None:
        """Deal and turn until a player must decide or the deal is over."""
        while table.chance:
            self.answer(table, table.chance)

    def answer(self, table: Table[Any], chance: Chance) -> None:
        """Give the table the cards that it waits for."""
        source, each = table.source_of(chance), chance.sizes[0]
        if source != self._left:
            if size(source) == 1:
                table.draw(cards_in(source))
                return
            self._shuffle(source)
        if chance.need:
            self._meet(chance.need, table, chance)
        wanted = each if chance.source.each else each * (len(chance.seats) or 1)
        cards = tuple(self._order[:wanted])
        del self._order[:wanted]
        if wanted == each:
            self._left ^= table.draw(cards)
        else:
            self._left ^= table.draw(*zip(*[iter(cards)] * each, strict=False))

    def _shuffle(self, source: Cards) -> None:
        self._order, self._left = sorted(cards_in(source), key=self._lot), source

    def _meet(self, need: Need, table: Table[Any], chance: Chance) -> None:
        """Shuffle until the seat's share will have a card that it needs."""
        seats, share = chance.seats, chance.sizes[0]
        if need.seat in seats:
            if not self._left & need.cards:
                raise IllegalActionError(need.reason, table.rule_ids[need.rule])
            first = seats.index(need.seat) * share
            while not set_of(self._order[first : first + share]) & need.cards:
                self._shuffle(self._left)
