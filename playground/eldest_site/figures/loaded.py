"""Random play with loaded cards and scores, in which a game's rare rules come up often.

Honest dealing gives a virlique to one hand in 1,300, and two at one table almost never. Here a hand
is often dealt from a few ranks or suits, and a side is often a point or two from game.
"""

from collections.abc import Iterator
from random import Random
from typing import Any

from rules_engine.core.cards import RANKS, SUITS, Card, Cards, cards_in
from rules_engine.core.chance import Chance
from rules_engine.core.dealer import pick
from rules_engine.core.table import Table


def _runs(sets: list[Cards], length: int) -> list[Cards]:
    return [sum(sets[start : start + length]) for start in range(len(sets) - length + 1)]


# A load is some neighbouring ranks in some suits. Its size in each is chosen first.
_RANKS = [_runs([rank.cards for rank in RANKS.values()], length) for length in (1, 2, 5, 8, 13, 13)]
_SUITS = [
    _runs([it.cards for it in SUITS + SUITS[: length - 1]], length) for length in (1, 2, 4, 4)
]


def loaded_deals(table: Table[Any], deals: int, rng: Random) -> Iterator[object]:
    """For each deal, the choices offered, the rules applied and the outcome, with no wording."""
    for _ in range(deals):
        if table.winners:
            table = table.afresh()
        if target := table.target():
            table.scores = [target - pick(rng, (1, 2, 4, target, target)) for _ in table.sides]
        table.open_deal()
        # One load for each hand, and one for the cards that are turned.
        loads = {seat: _load(rng) for seat in (*table.seats, None)}
        offered = []
        while table.chance or table.legal:
            if chance := table.chance:
                table.draw(_draw(table, chance, loads[chance.seat], rng))
            else:
                offered.append(len(table.legal))
                table.decide(pick(rng, table.legal))
        rules = [event.rule for event in table.log]
        yield offered, rules, [*table.scores], {**table.pools}, table.winners, table.next_eldest


def _load(rng: Random) -> Cards:
    return pick(rng, pick(rng, _RANKS)) & pick(rng, pick(rng, _SUITS))


def _draw(table: Table[Any], chance: Chance, load: Cards, rng: Random) -> tuple[Card, ...]:
    """Cards from the load while it lasts, and then any."""
    source, cards = table.source_of(chance), []
    for _ in range(chance.sizes[0]):
        cards.append(pick(rng, cards_in(source & load or source)))
        source ^= cards[-1].bit
    return tuple(cards)
