"""Exact odds of what is dealt, found by counting hands and not by playing them."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb, prod
from typing import Any, TypeAlias

from rules_engine.core.cards import JACKS, RANKS, Cards, count
from rules_engine.core.errors import SetupError
from rules_engine.core.phrases import listed
from rules_engine.core.table import Table
from rules_engine.core.view import unwrap
from rules_engine.games.guinguette.cabaret import cabaret_height
from rules_engine.games.guinguette.game import GUINGUETTE
from rules_engine.state import State

Odds: TypeAlias = dict[str, Fraction]


def exact_odds(state: State) -> Odds:
    """The chance of each thing that can be dealt, for a state's game, readings and players.

    | game | chances |
    | --- | --- |
    | `all-fours` | that the first card turned is a jack: `turned-jack` |
    | `guimbarde` | that someone wins each pool on the deal, by the pool's name |
    | `guinguette` | that someone is dealt ♦Q: `guinguette`; that a given hand has a `cabaret` |
    | `romestecq` | that a given hand has each meld: `virlique`, `double-ningre` and so on |

    A Romestecq hand with a triche and a pair has two melds, and is counted under both.

    Raises:
        SetupError: For another game.
    """
    if state.game not in _COUNTED:
        raise SetupError(f"odds are counted for {listed(_COUNTED)}: simulate {state.game} instead")
    return _COUNTED[state.game](unwrap(state))


def meaning(game: str, name: str) -> str:
    """What a chance is the chance of: some are the whole table's, and some are one hand's."""
    if name == "cabaret":
        return "a given hand is dealt a cabaret"
    return {
        "all-fours": "the first card turned is a jack",
        "guimbarde": "someone wins this pool on the deal",
        "guinguette": "someone is dealt ♦Q",
        "romestecq": "a given hand is dealt this meld",
    }[game]


def remarks(state: State) -> list[str]:
    """What a reader needs to know before he adds a game's chances up."""
    if state.game != "romestecq":
        return []
    ranks = count(unwrap(state).pack()) // 4
    hands = comb(4 * ranks, 5)
    two_melds = ranks * comb(4, 3) * (ranks - 1) * comb(4, 2)
    no_meld = comb(ranks, 5) * 4**5
    return [
        f"No meld at all: {no_meld / hands:.3%}, or {no_meld:,} of the {hands:,} hands.",
        f"The {two_melds:,} hands with a triche and a pair are each counted on two lines:",
        "as a triche, and as a rome or double rome.",
    ]


def _all_fours(table: Table[Any]) -> Odds:
    return {"turned-jack": Fraction(count(JACKS), count(table.pack()))}


def _guimbarde(table: Table[Any]) -> Odds:
    pack, players = count(table.pack()), len(table.players)
    dealt = Fraction(5 * players, pack)
    return {
        **dict.fromkeys(("guimbarde", "roi", "fou"), dealt),
        "mariage": dealt * Fraction(4, pack - 1),  # The king is dealt, and the queen beside him.
        "point": 1 - _no_point((pack // 4,) * 4, players),
    }


_POINTLESS_SHAPES = [shape for shape in product(range(3), repeat=4) if sum(shape) == 5]


@cache
def _no_point(suits: tuple[int, ...], hands: int) -> Fraction:
    """The chance that so many hands, dealt from suits this long, have no three of a suit."""
    if not hands:
        return Fraction(1)
    ways = Fraction(0)
    for shape in _POINTLESS_SHAPES:
        if hands_of_shape := prod(map(comb, suits, shape)):
            left = tuple(sorted(had - dealt for had, dealt in zip(suits, shape, strict=True)))
            ways += hands_of_shape * _no_point(left, hands - 1)
    return ways / comb(sum(suits), 5)


def _guinguette(table: Table[Any]) -> Odds:
    pack, players = count(table.pack()), len(table.players)
    size = 5 if table.options.extra_card == "drawn" else 4
    # Where ♦Q lies settles how many other cards a hand gets, and she is no part of a cabaret.
    places_of_the_queen = [
        (4, 3),  # Among this hand's first four cards.
        (4 * (players - 1), 4),  # Among another's.
        (size - 4, 4),  # This hand's extra card.
        (pack - 4 * players - (size - 4), size),  # Anywhere else.
    ]
    others = table.pack() ^ GUINGUETTE
    return {
        "guinguette": Fraction(size * players, pack),
        "cabaret": sum(
            (Fraction(places, pack) * _cabaret(others, n) for places, n in places_of_the_queen),
            Fraction(0),
        ),
    }


def _cabaret(pack: Cards, size: int) -> Fraction:
    """The chance of a cabaret in so many cards, counted by the set of ranks that they show."""
    ranks = [pack & rank for rank in RANKS.values() if pack & rank]
    hands = sum(
        _showing_all(chosen, size)
        for different in range(3, size + 1)
        for chosen in combinations(ranks, different)
        if cabaret_height(sum(chosen))
    )
    return Fraction(hands, comb(count(pack), size))


def _showing_all(ranks: tuple[Cards, ...], size: int) -> int:
    """How many hands of this size hold each of these ranks, and no other."""
    shares = product(range(1, size - len(ranks) + 2), repeat=len(ranks))
    return sum(prod(map(comb, map(count, ranks), share)) for share in shares if sum(share) == size)


def _romestecq(table: Table[Any]) -> Odds:
    ranks, pair, three = count(table.pack()) // 4, comb(4, 2), comb(4, 3)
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


_COUNTED: dict[str, Callable[[Table[Any]], Odds]] = {
    "all-fours": _all_fours,
    "guimbarde": _guimbarde,
    "guinguette": _guinguette,
    "romestecq": _romestecq,
}
