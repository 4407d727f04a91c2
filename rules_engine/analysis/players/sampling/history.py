"""What one seat's view of a deal tells about the cards that reached other players unseen.

It is read from the deal's moves, and a time is a place in their list. A *slot* is one card that
reached a player unseen, whether it was dealt to him or he chose it. Sampling fills the slots.
"""

from dataclasses import dataclass
from sys import maxsize
from typing import NamedTuple

from rules_engine.core.cards import UNSEEN, Card, Cards, cards_in
from rules_engine.core.events import Chose, Dealt
from rules_engine.core.zones import Move
from rules_engine.thumb.outlook import AnyTable

NEVER = maxsize


class Moment(NamedTuple):
    seat: int
    time: int


@dataclass(slots=True)
class Sighting:
    """A card that reached a seat unseen `after` one time, and was his from `first` to `last`."""

    seat: int
    card: Card
    after: int
    first: int
    last: int


class History:
    def __init__(self, seen: AnyTable) -> None:
        self.seen = seen
        self.seat_of = {name: seat for seat, name in enumerate(seen.players)}
        self.slots: list[Moment] = []
        self.laid_aside: list[
            Moment
        ] = []  # One for each card that a player chose to give up unseen.
        self.sightings: list[Sighting] = []
        self.drawn_openly: list[tuple[int, Card]] = []  # When each was seen to leave a shared zone.
        self.last_seen: dict[Card, int] = {}
        self.voids: dict[Moment, Cards] = {}  # What he cannot have held then. Replays add to it.
        self._owned = {zone.name for zone in seen.ZONES if zone.each}
        self._held: dict[Card, tuple[int, Sighting | None]] = {}
        for time, fields in enumerate(seen.moves):
            self._read(time, Move(*fields))
        for seat, hand in enumerate(seen.hands):
            self._sight(seat, hand & seen.pack(), NEVER)
        self.hidden: Cards = seen.pack() & ~max(seen.remembered)  # A view has only its own seat's.

    def void(self, seat: int, since: int, until: int = NEVER) -> Cards:
        """The cards that the seat cannot have held all the while between two times."""
        cards = 0
        for (holder, time), lacked in self.voids.items():
            if holder == seat and since <= time < until:
                cards |= lacked
        return cards

    def seen_after(self, time: int) -> Cards:
        return sum(card.bit for card, last in self.last_seen.items() if last > time)

    def _read(self, time: int, move: Move) -> None:
        giver = move.source_owner if move.source in self._owned else None
        taker = move.target_owner if move.target in self._owned else None
        cards, is_shown = cards_in(move.cards), move[2:4] == move[4:6]
        if UNSEEN in cards:
            if not is_shown:
                self._read_unseen(time, move, giver)
        elif giver is not None:
            self._sight(giver, move.cards, time)
            if taker != giver:
                self._hand_over(cards, taker, time)
        elif not is_shown:
            self.drawn_openly += [(time, card) for card in cards]
            self._hand_over(cards, taker, time)

    def _read_unseen(self, time: int, move: Move, giver: int | None) -> None:
        """Only a deal or a choice leaves anything to guess: the game itself makes other moves."""
        cause = self.seen.log[move.event] if move.event >= 0 else None
        is_first = time == 0 or self.seen.moves[time - 1][0] != move.event
        if isinstance(cause, Dealt) and is_first:
            self.slots += [Moment(self.seat_of[cause.player], time)] * len(cause.cards)
        elif isinstance(cause, Chose) and cause.action.value is UNSEEN and is_first:
            chooser = self.seat_of[cause.player]
            (self.laid_aside if giver == chooser else self.slots).append(Moment(chooser, time))

    def _hand_over(self, cards: tuple[Card, ...], taker: int | None, time: int) -> None:
        for card in cards:
            self.last_seen[card] = time
            if taker is None:
                self._held.pop(card, None)
            else:
                self._held[card] = taker, None

    def _sight(self, seat: int, cards: Cards, time: int) -> None:
        for card in cards_in(cards):
            holder, sighting = self._held.get(card, (None, None))
            if holder != seat:
                sighting = Sighting(seat, card, self.last_seen.get(card, -1), time, time)
                self.sightings.append(sighting)
                self._held[card] = seat, sighting
            elif sighting:
                sighting.last = time
            self.last_seen[card] = time
