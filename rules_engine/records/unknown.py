"""The cards that a record leaves unnamed: `??`, `?H`, `Q?` and `xH`."""

from rules_engine.core.cards import FULL_PACK, JOKER, RANKS, SUITS, UNSEEN, Card, Cards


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
"""By their notation, those that say most first."""
ANY_CARD = UNKNOWN["??"]
