"""The forty cards of Ombre, their order, and the counters."""

from itertools import takewhile

from rules_engine.core.cards import (
    CLUBS,
    FULL_PACK,
    RANKS,
    SPADES,
    Card,
    Cards,
    Suit,
    card,
    card_of,
)
from rules_engine.core.ranking import Order

LESSER, GREATER = 1, 12  # The two counters. Every sum is reckoned in the lesser.

PACK = FULL_PACK & ~sum(RANKS[rank].cards for rank in "89T")
SPADILLIO, BASTO = card("AS"), card("AC")
BLACK = (SPADES, CLUBS)
MATADORS = 3


def plain_suit(suit: Suit) -> tuple[Card, ...]:
    """A suit that is not trumps, from its best card down. The black aces belong to neither."""
    return tuple(card_of(rank, suit) for rank in ("KQJ765432" if suit in BLACK else "KQJA234567"))


def trump_suit(suit: Suit) -> tuple[Card, ...]:
    """The three matadors, then in a red suit the punto, then the rest in their usual order."""
    *rest, mallilio = plain_suit(suit)
    punto = [each for each in rest if each.rank == "A"]
    return (SPADILLIO, mallilio, BASTO, *punto, *(each for each in rest if each not in punto))


def matadors_in(hand: Cards, order: Order) -> tuple[Card, ...]:
    """The hand's unbroken run of trumps from the top, if it has the three matadors."""
    run = tuple(takewhile(lambda trump: trump.bit & hand, order.ranked_trumps))
    return run if len(run) >= MATADORS else ()
