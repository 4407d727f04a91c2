"""What cards are worth: the ruff, gleeks and mournivals, the low trumps and the honours."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rules_engine.core.cards import (
    ACES,
    RANKS,
    SUITS,
    Card,
    Cards,
    Rank,
    Suit,
    card_of,
    cards_in,
    size,
)
from rules_engine.core.marks import applies
from rules_engine.games.gleek.options import GleekOptions

PIPS = dict(zip("AKQJT987654", (11, 10, 10, 10, 10, 9, 8, 7, 6, 5, 4), strict=True))
FOUR_ACES = 100  # More than the 90 pips of a whole suit.
GLEEKS = {RANKS[code]: pays for code, pays in zip("AKQJ", (4, 3, 2, 1), strict=True)}
HONOURS = {"A": 15, "J": 9, "K": 3, "Q": 3}


class LowTrump(NamedTuple):
    """A low trump, and what each opponent pays when it is held or turned up."""

    card: Card
    name: str
    rule: str
    held: int
    turned: int


@cache
def pips(cards: Cards) -> int:
    return sum(PIPS[card.rank] for card in cards_in(cards))


@applies("ruff")
def ruff_in(hand: Cards) -> tuple[int, Cards]:
    """A hand's ruff, with its worth: four aces, or else the suit with most pips."""
    if hand & ACES == ACES:
        return FOUR_ACES, ACES
    best = max((hand & suit.cards for suit in SUITS), key=pips)
    return pips(best), best


def sets_in(hand: Cards) -> Iterator[tuple[Rank, int]]:
    """The rank of each gleek or mournival, and how many cards it has."""
    for rank in GLEEKS:
        if (held := size(hand & rank.cards)) >= 3:
            yield rank, held


def set_pays(rank: Rank, held: int) -> int:
    """What each opponent pays for so many cards of a rank. A mournival is twice a gleek."""
    return GLEEKS[rank] * max(held - 2, 0)


@cache
def low_trumps(trump: Suit, options: GleekOptions) -> tuple[LowTrump, ...]:
    """Those of the four, five and six of trumps that are paid for."""
    found = []
    if options.tiddy != "left-out":
        pays = 4 if options.tiddy == "four-each" else 2
        found.append(LowTrump(card_of("4", trump), "Tiddy", "tiddy", pays, pays))
    if options.towser_and_tumbler:
        found.append(LowTrump(card_of("5", trump), "Towser", "towser", 5, 10))
        found.append(LowTrump(card_of("6", trump), "Tumbler", "towser", 6, 12))
    return tuple(found)


def honours_in(cards: Cards, trump: Suit) -> tuple[Card, ...]:
    return tuple(card for card in cards_in(cards & trump.cards) if card.rank in HONOURS)


def honours_count(cards: Cards, trump: Suit) -> int:
    return sum(HONOURS[card.rank] for card in honours_in(cards, trump))
