"""Looks down the record to judge which guess to try first. It never rules one out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules_engine.core.cards import Cards, size
from rules_engine.filling.script import Script
from rules_engine.records.record import TRICK

_HORIZON = 120  # Steps: more than any one deal has left.


class Prospect(NamedTuple):
    """What a seat is written to be given, and to part with, after some step."""

    given: list[Cards]
    spent: list[Cards]
    spent_first: list[Cards]  # Before he is given any more.

    def shows_one_of(self, cards: Cards) -> bool:
        """Whether he must now hold one of these cards."""
        return any(not each & ~cards for each in self.spent_first)

    def lacking(self, held: Iterable[Cards], named: Cards) -> int:
        """How many of the cards that he parts with could not be found, if he held these."""
        supply = [each if size(each) == 1 else each & ~named for each in (*held, *self.given)]
        return len(self.spent) - _pairs(self.spent, supply)


def prospect(script: Script, seat: int, place: int) -> Prospect:
    found = Prospect([], [], [])
    for move in script.moves[place + 1 : place + _HORIZON]:
        if move.verb == TRICK and len(move.mentions) == len(script.record.players):
            cards = [script.written[move.mentions[seat]]]
        else:
            cards = [script.written[it] for it in move.mentions if move.seat == seat]
        if move.verb in ("deal", "take"):
            found.given.extend(cards)
        else:
            found.spent.extend(cards)
            found.spent_first.extend(() if found.given else cards)
    return found


def _pairs(wanted: Sequence[Cards], supply: Sequence[Cards]) -> int:
    """The most of those wanted that can each be paired with one of the supply that might be it."""
    paired: dict[int, Cards] = {}

    def pair(cards: Cards, tried: set[int]) -> bool:
        fitting = [at for at, each in enumerate(supply) if each & cards and at not in tried]
        for at in sorted(fitting, key=paired.__contains__):
            if at not in tried:
                tried.add(at)
                if at not in paired or pair(paired[at], tried):
                    paired[at] = cards
                    return True
        return False

    return sum(pair(cards, set()) for cards in wanted)
