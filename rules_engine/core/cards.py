"""Cards, suits, ranks and sets of cards.

A set of cards is an integer with one bit a card. A card, a suit and a rank are such sets too, so
`hand & HEARTS` is the hearts in a hand and `hand & KINGS` its kings.
"""

from collections.abc import Callable
from typing import Self, TypeAlias, TypeVar

Cards: TypeAlias = int
T = TypeVar("T")


class _Named(int):
    """A set of cards that prints as its notation, and of which there is only one object."""

    code: str
    name: str

    @classmethod
    def _make(cls, bits: int, code: str, name: str) -> Self:
        made = cls(bits)
        made.code, made.name = code, name
        _INTERNED[cls.__name__, code] = made
        return made

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.code}>"

    def __reduce__(self) -> tuple[Callable[[str, str], "_Named"], tuple[str, str]]:
        return _interned, (type(self).__name__, self.code)


_INTERNED: dict[tuple[str, str], _Named] = {}


def _interned(kind: str, code: str) -> _Named:
    return _INTERNED[kind, code]


class Suit(_Named):
    """A suit. `str(suit)` is its letter.

    Attributes:
        name (str): `"hearts"`.
        sign: `"♥"`.
    """

    sign: str


class Rank(_Named):
    """A rank. `str(rank)` is its letter or figure, with `T` for the ten.

    Attributes:
        name (str): `"queen"`.
    """


class Card(_Named):
    """A playing card. `str(card)` is its notation, such as `QH`.

    Attributes:
        name (str): `"queen of hearts"`.
        rank: Its rank.
        suit: Its printed suit, which is not always its suit in play.
        sign: `"♥Q"`.
    """

    rank: Rank
    suit: Suit
    sign: str


def _suit(bits: int, code: str, name: str, sign: str) -> Suit:
    suit = Suit._make(bits, code, name)
    suit.sign = sign
    return suit


def _card(bit: int, code: str, name: str, sign: str, rank: Rank, suit: Suit) -> Card:
    made = Card._make(bit, code, name)
    made.rank, made.suit, made.sign = rank, suit, sign
    return made


def _plain_card(rank: Rank, suit: Suit) -> Card:
    index = "10" if rank.code == "T" else rank.code
    name = f"{rank.name} of {suit.name}"
    return _card(rank & suit, rank.code + suit.code, name, suit.sign + index, rank, suit)


def _odd_card(bit: int, code: str, name: str) -> Card:
    return _card(
        bit, code, name, name.capitalize(), Rank._make(bit, code, name), _suit(bit, code, name, "")
    )


ACE_HIGH = "AKQJT98765432"
_RANK_NAMES = "ace king queen jack ten nine eight seven six five four three two"
_ONE_SUIT = (1 << 13) - 1
_ONE_RANK = 1 | 1 << 13 | 1 << 26 | 1 << 39

SPADES = _suit(_ONE_SUIT, "S", "spades", "♠")
HEARTS = _suit(_ONE_SUIT << 13, "H", "hearts", "♥")
DIAMONDS = _suit(_ONE_SUIT << 26, "D", "diamonds", "♦")
CLUBS = _suit(_ONE_SUIT << 39, "C", "clubs", "♣")
SUITS = (SPADES, HEARTS, DIAMONDS, CLUBS)

RANKS = {
    code: Rank._make(_ONE_RANK << 12 - place, code, name)
    for place, (code, name) in enumerate(zip(ACE_HIGH, _RANK_NAMES.split(), strict=True))
}
ACES, KINGS, QUEENS, JACKS, TENS = (RANKS[code] for code in "AKQJT")

JOKER = _odd_card(1 << 52, "JK", "joker")
UNSEEN = _odd_card(1 << 53, "??", "unseen card")
"""Stands in a view for a card that the seat cannot see."""

_ALL = (*(_plain_card(rank, suit) for suit in SUITS for rank in RANKS.values()), JOKER)
CARDS = {each.code: each for each in _ALL}
FULL_PACK: Cards = JOKER - 1


def card(code: str) -> Card:
    """The card with this notation."""
    return CARDS[code]


def card_of(rank: Rank, suit: Suit) -> Card:
    return CARDS[rank.code + suit.code]


def pack_of(size: int) -> Cards:
    """A pack stripped of its lowest pip cards: 32 runs down to the sevens, 36 to the sixes."""
    return sum(RANKS[code] for code in ACE_HIGH[: size // 4])


count: Callable[[Cards], int] = int.bit_count
"""How many cards a set holds."""


def hide(cards: Cards, *, known: Cards = 0) -> Cards:
    """As many cards, with all but the known ones turned into `UNSEEN`."""
    return cards & known | ((1 << count(cards & ~known)) - 1) * UNSEEN


def per_card(make: Callable[[Card], T]) -> Callable[[Cards], tuple[T, ...]]:
    """What lists one thing for each card of a set.

    For speed it remembers each holding in one suit and each set of up to three cards, of which
    there are only some fifty thousand.
    """
    things: dict[Cards, T] = {each: make(each) for each in (*_ALL, UNSEEN)}
    spades, hearts, diamonds, clubs = map(int, SUITS)
    known: dict[Cards, tuple[T, ...]] = {0: ()}
    recall = known.get

    def of(cards: Cards) -> tuple[T, ...]:
        if (found := recall(cards)) is not None:
            return found
        try:
            found = known[cards & spades] + known[cards & hearts]
            found += known[cards & diamonds] + known[cards & clubs]
        except KeyError as new:
            (holding,) = new.args
            best = 1 << holding.bit_length() - 1
            known[holding] = (things[best], *of(holding ^ best))
            return of(cards)
        if cards > FULL_PACK:
            found += (things[JOKER],) * count(cards & JOKER)
            found += (things[UNSEEN],) * count(cards // UNSEEN)
        elif len(found) <= 3:
            known[cards] = found
        return found

    return of


cards_in: Callable[[Cards], tuple[Card, ...]] = per_card(lambda each: each)
"""The cards of a set: spades, hearts, diamonds, clubs, each from the ace down."""
