"""The chance of turning a jack."""

from collections.abc import Sequence
from fractions import Fraction

from rules_engine.core.cards import JACKS, size
from rules_engine.core.events import Event, Turned
from rules_engine.games.high_low_jack.all_fours.game import AllFours


def meaning(name: str) -> str:
    return "the first card turned is a jack"


def chances(table: AllFours) -> dict[str, Fraction]:
    return {"turned-jack": Fraction(size(JACKS), size(table.pack()))}


def dealt(events: Sequence[Event], eldest: str) -> list[str]:
    turn_up = next(event.card for event in events if isinstance(event, Turned))
    return ["turned-jack"] if turn_up.rank == "J" else []
