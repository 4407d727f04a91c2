"""Counts what happens in the deals of one sitting."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import partial
from typing import Any, TypeAlias

from rules_engine.core.events import Chose, Lapsed
from rules_engine.core.table import Table

Key: TypeAlias = tuple[str, str]
"""A figure's group and name."""


def seat_names(players: int) -> list[str]:
    """`eldest`, `second`, … `dealer`."""
    between = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
    return ["eldest", *between[: players - 2], "dealer"]


class Tally:
    def __init__(self, players: tuple[str, ...]) -> None:
        self._players = players
        self._by_seat, self._by_player = [0] * len(players), [0] * len(players)
        self._totals: dict[Key, int] = defaultdict(int)
        # For each rule, how often it gave each kind of event or, for a decision, each verb.
        self._fired: dict[str, dict[object, int]] = defaultdict(partial(defaultdict, int))

    def add(self, table: Table[Any], gains: list[int]) -> None:
        """Count a finished deal."""
        for place, seat in enumerate(table.seats):
            self._by_seat[place] += gains[seat]
            self._by_player[seat] += gains[seat]
        for player in table.winners:
            self._totals["wins", player] += 1
        for pool, counters in table.pools.items():
            self._totals["pools", pool] += counters
        fired = self._fired
        for event in table.log:
            fired[event.rule][event.action.verb if type(event) is Chose else type(event)] += 1

    def measure(self, measured: Mapping[str, int]) -> None:
        for name, number in measured.items():
            if not isinstance(number, int):
                raise TypeError(f"the measure {name!r} is {number!r}: give a whole number")
            self._totals["measures", name] += number

    def totals(self) -> Counter[Key]:
        totals = self._totals.copy()
        for rule, kinds in self._fired.items():
            for kind, number in kinds.items():
                totals["lapses" if kind is Lapsed else "rules", rule] += number
                if isinstance(kind, str):
                    totals["actions", str(kind)] += number
        for place, seat in enumerate(seat_names(len(self._players))):
            totals["seats", seat] = self._by_seat[place]
            totals["players", self._players[place]] = self._by_player[place]
        return Counter(totals)
