"""The chance of each meld."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from rules_engine.core.cards import set_of, size
from rules_engine.core.events import Dealt, Event
from rules_engine.games.romestecq.game import Romestecq, melds_in


def meaning(name: str) -> str:
    return "a given hand is dealt this meld"


def dealt(events: Sequence[Event], eldest: str) -> list[str]:
    hand = next(it.cards for it in events if isinstance(it, Dealt) and it.player == eldest)
    return [meld.kind for meld in melds_in(set_of(hand))]


def chances(table: Romestecq) -> dict[str, Fraction]:
    ranks, pair, three = size(table.pack()) // 4, comb(4, 2), comb(4, 3)
    two_pairs_and_another = 4 * (ranks - 2)
    village = 2 * pair * two_pairs_and_another  # Queens or tens in any two suits fix the rest.
    # A pair stands with three odd cards, or beside a triche.
    one_pair = pair * (comb(ranks - 1, 3) * 4**3 + (ranks - 1) * three)
    hands = {
        "virlique": ranks * 4 * (ranks - 1),
        "triche": ranks * three * comb(4 * (ranks - 1), 2),
        "village": village,
        "double-ningre": comb(ranks, 2) * pair**2 * two_pairs_and_another - village,
        "double-rome": 2 * one_pair,
        "rome": (ranks - 2) * one_pair,
    }
    return {meld: Fraction(ways, comb(4 * ranks, 5)) for meld, ways in hands.items()}


def remarks(table: Romestecq) -> list[str]:
    """What a reader needs to know before he adds the chances up."""
    ranks = size(table.pack()) // 4
    hands = comb(4 * ranks, 5)
    two_melds = ranks * comb(4, 3) * (ranks - 1) * comb(4, 2)
    no_meld = comb(ranks, 5) * 4**5
    return [
        f"No meld at all: {no_meld / hands:.3%}, or {no_meld:,} of the {hands:,} hands.",
        f"The {two_melds:,} hands with a triche and a pair are each counted on two lines:",
        "as a triche, and as a rome or double rome.",
    ]
