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
    fewest: int = 0  # A share of fewer cards, as in an ending, is excused.


@dataclass(slots=True)
class Chance(Fixed):
    """What a table waits for when it does not wait for a player."""

    verb: str
    seats: tuple[int, ...] = ()  # Who are dealt to, in turn. Nobody, if a card is turned or shown.
    sizes: tuple[int, ...] = (1,)  # How many cards each; the first is usual, the rest are accepted.
    source: Zone = STOCK
    target: Zone | None = HAND  # With none, the card is only cut, and goes back.
    owner: int = 0  # Whose zones they are, for a card that is turned or shown.
    face_up: bool = False
    need: Need | None = None

    @property
    def seat(self) -> int | None:
        """Who is dealt to next."""
        return self.seats[0] if self.seats else None
