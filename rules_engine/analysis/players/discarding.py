"""Which cards to part with, and which to pick up."""

from rules_engine.analysis.players.outlook import AnyTable
from rules_engine.core.actions import KEEP, Action
from rules_engine.core.cards import Card
from rules_engine.core.tricks import TrickTable


def usefulness(table: AnyTable, card: Card) -> int:
    """Trumps come first, and then the cards that few others beat."""
    return -table.order.beaters[card].bit_count() if isinstance(table, TrickTable) else 0


def discard(table: AnyTable, seat: int) -> Action:
    """The least useful card. Where the number is free, every plain card goes, and no trump."""
    choices = [action for action in table.legal if action.cards]
    worst = min(choices, key=lambda action: usefulness(table, action.card))
    is_trump = isinstance(table, TrickTable) and worst.card & table.order.trumps
    return KEEP if is_trump and KEEP in table.legal else worst


def take(table: AnyTable, seat: int) -> Action:
    choices = [action for action in table.legal if action.cards]
    return max(choices, key=lambda action: usefulness(table, action.card))
