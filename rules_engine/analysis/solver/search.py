"""Alpha-beta search with null windows. It plays on the game's own table, so it holds no rule."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import Any, cast

from rules_engine.analysis.solver.ordering import prizes_of, worth_trying
from rules_engine.core.actions import Action
from rules_engine.core.cards import Cards
from rules_engine.core.tricks import TrickTable

OUT_OF_REACH = 10**6


class Search:
    """The search of one deal. A value is the lead of `seat`'s side when the deal is counted."""

    def __init__(self, table: TrickTable[Any], seat: int) -> None:
        self._seat, self._counting = seat, table.counting_cards()
        self._is_ours = [side == table.side_of[seat] for side in table.side_of]
        self._prizes = prizes_of(table, self._counting)
        self._suits = [*dict.fromkeys(table.order.suit_of.values())]  # Trumps first.
        self._shapes: dict[tuple[Cards, ...], tuple[int, ...]] = {}
        self._bounds: dict[tuple[int, Cards], int] = {}
        # For a leader and his hands: what our side had won by then, and the bounds found.
        self._proved: dict[Hashable, list[tuple[Cards, int, int]]] = defaultdict(list)
        self._refutations: dict[Hashable, Action] = {}

    def value(self, table: TrickTable[Any], guess: int) -> int:
        low, high = -OUT_OF_REACH, OUT_OF_REACH
        while low < high:
            goal = max(guess, low + 1)
            guess = self._test(table.copy(), goal)
            low, high = (guess, high) if guess >= goal else (low, guess)
        return low

    def _test(self, table: TrickTable[Any], goal: int) -> int:
        """A lower bound on the value if it reaches the goal, or else an upper. Spoils the table."""
        if table.seat is None:
            return table.lead_of(self._seat)
        if len(table.trick) < len(table.trick_seats):
            return self._try_each(table, goal)
        won = table.position_key(self._seat, self._counting)
        low, high = self._score_bounds(table, won)
        if not low < goal <= high:
            return low if low >= goal else high
        proved = self._proved[table.seat, self._shape(table)]
        for won_then, at_least, at_most in proved:
            # With the same cards to play, a side that has won more can do no worse.
            if at_least >= goal and won & won_then == won_then:
                return at_least
            if at_most < goal and won & won_then == won:
                return at_most
        found = self._try_each(table, goal)
        proved.append((won, found, high) if found >= goal else (won, low, found))
        return found

    def _shape(self, table: TrickTable[Any]) -> Hashable:
        """The hands, leaving out what cannot matter: the rank and plain suit of an idle card."""
        shapes = []
        for suit in self._suits:
            holdings = (*[hand & suit for hand in table.hands],)
            if holdings not in self._shapes:
                self._shapes[holdings] = tuple(
                    (card & self._counting) * len(holdings) + seat
                    for card in table.order.beaters  # From the best down.
                    for seat, holding in enumerate(holdings)
                    if card & holding
                )
            shapes.append(self._shapes[holdings])
        return shapes[0], *sorted(shapes[1:])

    def _score_bounds(self, table: TrickTable[Any], won: Cards) -> tuple[int, int]:
        """The value if the other side wins all that it can, and if ours does."""
        held, side = table.by_side(table.hands), table.side_of[self._seat]
        ours, theirs = held[side], held[1 - side]
        # A trump that beats all of a side's own can never fall in one of its tricks.
        sure, lost = ours & table.order.above(theirs), theirs & table.order.above(ours)
        least = -self._bound(table, self._is_ours.index(False), sure, won | sure)
        return least, self._bound(table, self._seat, lost, won | ours | theirs ^ lost)

    def _bound(self, table: TrickTable[Any], seat: int, lost: Cards, won_at_last: Cards) -> int:
        key = seat, won_at_last & self._counting
        if key not in self._bounds:
            self._bounds[key] = table.score_bound(seat, lost)
        return self._bounds[key]

    def _try_each(self, table: TrickTable[Any], goal: int) -> int:
        ours = self._is_ours[cast(int, table.seat)]
        # What settled a like position elsewhere in the search usually settles this one too.
        likeness = table.legal, table.winner, table.beaters, len(table.trick)
        best = -OUT_OF_REACH if ours else OUT_OF_REACH
        for action in self._in_order(table, self._refutations.get(likeness)):
            after = table.copy() if len(table.legal) > 1 else table
            after.decide(action)
            after.log = []
            found = self._test(after, goal)
            if (found >= goal) == ours:
                self._refutations[likeness] = action
                return found
            best = max(best, found) if ours else min(best, found)
        return best

    def _in_order(self, table: TrickTable[Any], first: Action | None) -> Iterator[Action]:
        """The plays to try. The others are not weighed until `first` has failed."""
        if len(table.legal) == 1:
            yield table.legal[0]
            return
        if first:
            yield first
        for action in worth_trying(table, self._counting, self._prizes):
            if action is not first:
                yield action
