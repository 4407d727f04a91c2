"""What a hand holds in each of the three classes: the point, sequences and sets."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from rules_engine.core.cards import (
    ACE_HIGH,
    RANKS,
    SUITS,
    Cards,
    Suit,
    card_of,
    cards_in,
    set_of,
    size,
)
from rules_engine.core.marks import applies
from rules_engine.games.piquet.options import PiquetOptions

PIPS = {"A": 11, "K": 10, "Q": 10, "J": 10, "T": 10, "9": 9, "8": 8, "7": 7, "6": 6}
SEQUENCES = {
    3: "tierce",
    4: "quart",
    5: "quint",
    6: "sixième",
    7: "septième",
    8: "huitième",
    9: "neuvième",
}
SEVEN_TO_NINE = RANKS["7"].cards | RANKS["8"].cards | RANKS["9"].cards


class Combination(NamedTuple):
    """Cards that score together. Of two in one class, the one with more `strength` is good."""

    strength: tuple[int, int]
    points: int
    name: str  # As it is called, which never gives the suit.
    cards: Cards
    brief: str  # For a badge.


@cache
def pips(holding: Cards) -> int:
    return sum(PIPS[card.rank] for card in cards_in(holding))


@applies("point")
def point_in(hand: Cards, options: PiquetOptions) -> list[Combination]:
    """The best suit, by length and then pips or by pips alone. No second suit ever scores."""
    by_length = options.best_point == "length"

    def strength(holding: Cards) -> tuple[int, int]:
        return size(holding) if by_length else 0, pips(holding)

    point = max((hand & suit.cards for suit in SUITS), key=strength)
    name = f"a point of {size(point)} cards" if by_length else f"a point of {pips(point)}"
    brief = f"point {size(point) if by_length else pips(point)}"
    return [Combination(strength(point), point_score(point, options), name, point, brief)]


@applies("point")
def point_score(point: Cards, options: PiquetOptions) -> int:
    """1 for each card or, in the old game, for each ten pips, to the nearest ten."""
    if options.point_scores == "tens":
        return (pips(point) + 5) // 10
    if options.point_scores == "english" and size(point & SEVEN_TO_NINE) == 3:
        return size(point) - 1
    return size(point)


@applies("sequence")
def sequences_in(hand: Cards) -> list[Combination]:
    """Three or more cards running, the best first. Five or more score 10 above their number."""
    found = [each for suit in SUITS for each in _sequences_of(hand & suit.cards, suit)]
    return sorted(found, key=lambda each: each.strength, reverse=True)


@cache
def _sequences_of(holding: Cards, suit: Suit) -> tuple[Combination, ...]:
    found = []
    whole_suit = (card_of(rank, suit) for rank in ACE_HIGH)
    for held, cards in groupby(whole_suit, key=lambda card: bool(card.bit & holding)):
        run = tuple(cards)
        if held and len(run) >= 3:
            top, length = run[0].rank, len(run)
            name = f"a {SEQUENCES[length]} to the {top.name}"
            points = length + 10 if length >= 5 else length
            strength = length, -ACE_HIGH.index(top)
            found.append(Combination(strength, points, name, set_of(run), SEQUENCES[length]))
    return tuple(found)


@applies("sets")
def sets_in(hand: Cards) -> list[Combination]:
    """Fours and threes from the tens up, the best first. A quatorze scores 14, and a trio 3."""
    found = []
    for place, rank in enumerate(RANKS[code] for code in "AKQJT"):
        cards = hand & rank.cards
        if (held := size(cards)) >= 3:
            kind, points = ("quatorze", 14) if held == 4 else ("trio", 3)
            name, brief = f"a {kind} of {rank.name}s", f"{held} {rank.name}s"
            found.append(Combination((held, -place), points, name, cards, brief))
    return sorted(found, key=lambda each: each.strength, reverse=True)


def combinations_in(hand: Cards, options: PiquetOptions) -> dict[str, list[Combination]]:
    """A hand's combinations by class, in the order in which the classes are counted."""
    return {"point": point_in(hand, options), "sequence": sequences_in(hand), "sets": sets_in(hand)}
