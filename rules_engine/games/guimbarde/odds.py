"""The chance that each pool is won on the deal."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, prod

from rules_engine.core.cards import size
from rules_engine.core.events import Event, PoolWon
from rules_engine.games.guimbarde.game import Guimbarde

_ON_THE_DEAL = ("guimbarde.card-pools", "guimbarde.point")


def meaning(name: str) -> str:
    return "someone wins this pool on the deal"


def dealt(events: Sequence[Event], eldest: str) -> list[str]:
    return [each.pool for each in events if isinstance(each, PoolWon) and each.rule in _ON_THE_DEAL]


def chances(table: Guimbarde) -> dict[str, Fraction]:
    pack, players = size(table.pack()), len(table.players)
    in_a_hand = Fraction(5 * players, pack)
    return {
        **dict.fromkeys(("guimbarde", "roi", "fou"), in_a_hand),
        "mariage": in_a_hand * Fraction(4, pack - 1),  # The king, and the queen beside him.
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
            left = tuple(sorted(had - gone for had, gone in zip(suits, shape, strict=True)))
            ways += hands_of_shape * _no_point(left, hands - 1)
    return ways / comb(sum(suits), 5)
