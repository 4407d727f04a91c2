"""Counts what happens in the deals of one sitting."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from operator import attrgetter, itemgetter
from typing import Any, TypeAlias

from rules_engine.core.events import Chose, Event, Lapsed
from rules_engine.core.table import Table

Key: TypeAlias = tuple[str, str]
"""A figure's group and name."""

_MOST_EVENTS_HELD = 5000
_RULE, _VERB = itemgetter(0), attrgetter("action.verb")


def seat_names(players: int) -> list[str]:
    """`eldest`, `second`, … `dealer`."""
    between = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
    return ["eldest", *between[: players - 2], "dealer"]


class Tally:
    def __init__(self, players: tuple[str, ...]) -> None:
        self._players = players
        self._by_seat, self._by_player = [0] * len(players), [0] * len(players)
        self._totals: dict[Key, int] = defaultdict(int)
        self._rules: Counter[str] = Counter()
        self._lapses: Counter[str] = Counter()
        self._verbs: Counter[str] = Counter()
        self._events: list[Event] = []  # They are counted in bulk, which is quicker.

    def add(self, table: Table[Any], gains: list[int]) -> None:
        """Count a finished deal."""
        for place, seat in enumerate(table.seats):
            self._by_seat[place] += gains[seat]
            self._by_player[seat] += gains[seat]
        for player in table.winners:
            self._totals["wins", player] += 1
        for pool, counters in table.pools.items():
            self._totals["pools", pool] += counters
        self._events += table.log
        if len(self._events) > _MOST_EVENTS_HELD:
            self._count_events()

    def _count_events(self) -> None:
        events, self._events = self._events, []
        self._rules.update(map(_RULE, events))
        self._lapses.update(map(_RULE, filter(Lapsed.__instancecheck__, events)))
        self._verbs.update(map(_VERB, filter(Chose.__instancecheck__, events)))

    def measure(self, measured: Mapping[str, int]) -> None:
        for name, number in measured.items():
            if not isinstance(number, int):
                raise TypeError(f"the measure {name!r} is {number!r}: give a whole number")
            self._totals["measures", name] += number

    def totals(self) -> Counter[Key]:
        totals = self._totals.copy()
        self._count_events()
        counted = {
            "rules": self._rules - self._lapses,
            "lapses": self._lapses,
            "actions": self._verbs,
        }
        for group, numbers in counted.items():
            totals |= {(group, str(name)): number for name, number in numbers.items()}
        for place, seat in enumerate(seat_names(len(self._players))):
            totals["seats", seat] = self._by_seat[place]
            totals["players", self._players[place]] = self._by_player[place]
        return Counter(totals)
