"""The cards that a record leaves unnamed: `??`, `?H`, `Q?` and `xH`."""

from functools import lru_cache

from rules_engine.core.cards import (
    FULL_PACK,
    JOKER,
    RANKS,
    SUITS,
    UNSEEN,
    Card,
    Cards,
    cards_in,
    size,
)


class Unknown(Card):
    """A card of which a record gives only the suit or the rank, or nothing. No table holds one.

    Attributes:
        could_be: The cards that it may stand for, as a set.
    """

    __slots__ = ("could_be",)

    could_be: Cards


def _unknown(rank: str, suit_code: str) -> Unknown:
    suit = next((each for each in SUITS if each == suit_code), None)
    if rank in RANKS:
        ranks, name = RANKS[rank].cards, f"unknown {RANKS[rank].name}"
    elif rank == "x":
        ranks, name = sum(RANKS[each].cards for each in "23456789"), "small"
    else:
        ranks, name = FULL_PACK | JOKER.bit, "unknown"
    if rank not in RANKS:
        name += f" {suit.name.removesuffix('s')}" if suit else " card"
    made = Unknown._make(rank + suit_code, name, UNSEEN._height)
    made.rank, made.suit, made.bit = RANKS.get(rank, UNSEEN.rank), suit or UNSEEN.suit, UNSEEN.bit
    made.sign = suit.sign + rank if suit else made.code.replace("T", "10")
    made.could_be = ranks & suit.cards if suit else ranks
    return made


UNKNOWN = {
    card.code: card
    for card in (
        *(_unknown(rank, suit) for rank in "x?" for suit in SUITS),
        *(_unknown(rank, "?") for rank in (*RANKS, "x", "?")),
    )
}
"""By their notation."""
ANY_CARD = UNKNOWN["??"]


def could_be(card: Card) -> Cards:
    """The cards that a record may mean by this one."""
    return card.could_be if isinstance(card, Unknown) else card.bit


@lru_cache(maxsize=1024)
def notation_for(cards: Cards) -> Card:
    """The most that a record could say of a card that is one of these."""
    if size(cards) == 1:
        return cards_in(cards)[0]
    fitting = (each for each in UNKNOWN.values() if not cards & ~each.could_be)
    return min(fitting, key=lambda each: size(each.could_be), default=ANY_CARD)
