"""What a deal comes to once its tricks are shared out. The game itself does the counting."""

from typing import Any

from rules_engine.core.cards import Cards, cards_in, set_of
from rules_engine.core.tricks import TrickTable

OUT_OF_REACH = 10**6


def lead_of(table: TrickTable[Any], seat: int) -> int:
    """By how much the seat's side is ahead of the other."""
    return 2 * table.score_of(seat) - sum(table.scores)


class Reckoning(dict[tuple[Cards, bool], int]):
    """Our lead at the deal's end, by the counting cards that we win and whether we win the last."""

    def __init__(self, table: TrickTable[Any], seat: int) -> None:
        """`table` is the position from which the rest of the cards are won."""
        self._seat, self._rival = seat, table.side_of.index(1 - table.side_of[seat])
        self._left = sum(table.hands) | set_of(table.trick_so_far)
        self._table = table = table.copy()
        table.log, table.moves = [], []
        for each, hand in enumerate(table.hands):
            table.played[each] |= hand

    def __missing__(self, key: tuple[Cards, bool]) -> int:
        won, we_win_the_last = key
        table = self._table.copy()
        shares = [(self._seat, self._left & won), (self._rival, self._left & ~won)]
        first, last = reversed(shares) if we_win_the_last else shares
        table.hands[:] = [self._left] * len(table.hands)  # So that the deal does not end yet.
        _sweep(table, *first)
        table.hands[:] = [0] * len(table.hands)
        _sweep(table, *last)
        self[key] = lead = lead_of(table, self._seat)
        return lead


def _sweep(table: TrickTable[Any], seat: int, cards: Cards) -> None:
    """The seat wins all these cards as one trick."""
    table.trick, table.winner = cards_in(cards), seat
    table.taken[seat] |= cards
    if cards:
        table.trick_won(seat, table.trick[0])
    else:
        table.play_on()
