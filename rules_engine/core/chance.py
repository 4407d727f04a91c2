"""Cards that are due to be dealt, turned or shown."""

from dataclasses import dataclass
from typing import NamedTuple

from rules_engine.core.cards import Cards
from rules_engine.core.copying import Fixed
from rules_engine.core.zones import HAND, STOCK, Zone


class Need(NamedTuple):
    """What one seat's share of a deal must include: at least one of `cards`."""

    seat: int
    cards: Cards
    rule: str
    reason: str


@dataclass
class Chance(Fixed):
    """What a table waits for when it does not wait for a player."""

    verb: str
    seat: int | None = None  # Who is dealt to. Nobody, for a card that is turned or shown.
    sizes: tuple[int, ...] = (1,)  # How many cards; the first is usual, the rest are accepted.
    later: tuple[int, ...] = ()  # Who are then dealt as many, in turn.
    source: Zone = STOCK
    target: Zone | None = HAND  # With none, the card is only cut, and goes back.
    owner: int = 0  # Whose zones they are, for a card that is turned or shown.
    face_up: bool = False
    need: Need | None = None

    def to_the_next(self, dealt: int) -> "Chance":
        """The same chance for the next seat, once this one has been dealt so many cards."""
        seat, later = self.later[0], self.later[1:]
        zones = self.source, self.target, self.owner
        return Chance(self.verb, seat, (dealt,), later, *zones, self.face_up, self.need)
