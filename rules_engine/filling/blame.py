"""Says which cards are to blame for a refusal in trick play, so that a search can skip the rest.

No rule is written here: the answers come from the game's own `duty` and order of cards.
"""

from collections.abc import Mapping
from typing import Any

from rules_engine.core.cards import Card, Cards, cards_in, set_of
from rules_engine.core.events import TrickWon
from rules_engine.core.tricks import TrickTable
from rules_engine.filling.guess import Claim

Blame = list[tuple[Card, Cards]]
"""Cards on the table, each with the others that would have done just the same in its place."""


def as_claims(blame: Blame, slot_of: Mapping[Card, int]) -> list[Claim] | None:
    """`None` if the blame does not fit the table, as when a game has its own way with tricks."""
    if all(card in slot_of and card.bit & cards for card, cards in blame):
        return [Claim(slot_of[card], cards) for card, cards in blame]
    return None


def for_winners(table: TrickTable[Any], allowed: Mapping[Card, Cards], *, last: bool) -> Blame:
    """What made each trick so far, or only the last, fall to its winner."""
    order, blame = table.order, []
    tricks = [event for event in table.log if isinstance(event, TrickWon)]
    for _, _, best, cards in tricks[-1:] if last else tricks:
        suit, others = order.suit_of[best], [card for card in cards if card is not best]
        rivals = set_of(others) & suit
        if allowed.get(best) == best.bit:
            winning = order.beaters[best] | best.bit
        elif rivals:
            second = next(card for card in cards_in(rivals) if not order.beaters[card] & rivals)
            winning = order.beaters[second]
        else:
            winning = suit | order.trumps
        if not best.bit & order.trumps:
            blame.append((cards[0], suit))
        blame += [(best, winning & suit), *((card, ~winning) for card in others)]
    return blame


def for_duty(table: TrickTable[Any], played: Card, could_be: Cards) -> tuple[Blame, Cards]:
    """What in the trick, and in the card played, shows a void; and the cards that he must lack."""
    led, void = table.led, table.void_shown_by(played)
    lacking = [card.bit for card in cards_in(void)]
    alike = set_of(
        card
        for card in cards_in(could_be & ~void)
        if not any(table.duty(card.bit | bit, led)[0] & card.bit for bit in lacking)
    )
    if _reads_the_trick(table):
        return [*((card, card.bit) for card in table.trick), (played, alike)], void
    return [(table.trick[0], led), (played, alike)], void


def _reads_the_trick(table: TrickTable[Any]) -> bool:
    """Whether the duty depends on more than the suit led, as it does where a trick must be won."""
    blind, led = table.copy(), table.led
    del blind.trick, blind.beaters, blind.winner
    try:
        for hand in (table.pack(), table.pack() & ~led, *(card.bit for card in cards_in(led))):
            blind.duty(hand, led)
    except AttributeError:
        return True
    return False
