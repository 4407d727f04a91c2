"""The chances of ♦Q and of a cabaret."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, product
from math import comb, prod

from rules_engine.core.cards import RANKS, Cards, set_of, size
from rules_engine.core.events import Dealt, Event
from rules_engine.games.guinguette.cabaret import cabaret_height
from rules_engine.games.guinguette.game import GUINGUETTE, Guinguette

_BEFORE_ANY_EXCHANGE = ("guinguette.deal", "guinguette.second-chance")


def meaning(name: str) -> str:
    return "a given hand is dealt a cabaret" if name == "cabaret" else "someone is dealt ♦Q"


def dealt(events: Sequence[Event], eldest: str) -> list[str]:
    deals = [it for it in events if isinstance(it, Dealt) and it.rule in _BEFORE_ANY_EXCHANGE]
    hand = sum(set_of(each.cards) for each in deals if each.player == eldest)
    queen = any(GUINGUETTE in each.cards for each in deals)
    return ["guinguette"] * queen + ["cabaret"] * bool(cabaret_height(hand))


def chances(table: Guinguette) -> dict[str, Fraction]:
    pack, players = size(table.pack()), len(table.players)
    held = 5 if table.options.extra_card == "drawn" else 4
    # Where ♦Q lies settles how many other cards a hand gets, and she is no part of a cabaret.
    places_of_the_queen = [
        (4, 3),  # Among this hand's first four cards.
        (4 * (players - 1), 4),  # Among another's.
        (held - 4, 4),  # This hand's extra card.
        (pack - 4 * players - (held - 4), held),  # Anywhere else.
    ]
    others = table.pack() ^ GUINGUETTE.bit
    return {
        "guinguette": Fraction(held * players, pack),
        "cabaret": sum(
            (Fraction(places, pack) * _cabaret(others, n) for places, n in places_of_the_queen),
            Fraction(0),
        ),
    }


def _cabaret(pack: Cards, held: int) -> Fraction:
    """The chance of a cabaret in so many cards, counted by the set of ranks that they show."""
    ranks = [pack & rank.cards for rank in RANKS.values() if pack & rank.cards]
    hands = sum(
        _showing_all(chosen, held)
        for different in range(3, held + 1)
        for chosen in combinations(ranks, different)
        if cabaret_height(sum(chosen))
    )
    return Fraction(hands, comb(size(pack), held))


def _showing_all(ranks: tuple[Cards, ...], held: int) -> int:
    """How many hands of this size hold each of these ranks, and no other."""
    shares = product(range(1, held - len(ranks) + 2), repeat=len(ranks))
    return sum(prod(map(comb, map(size, ranks), share)) for share in shares if sum(share) == held)
