"""Describes a record with unknown cards: each table has only what every filling has in common."""

from collections.abc import Sequence
from typing import Any

from eldest_site.bridge.steps import describe_step, patch
from eldest_site.bridge.table import Json, describe_table
from rules_engine import Card, Noted, Record
from rules_engine.core.cards import CARDS
from rules_engine.core.table import Table
from rules_engine.filling import fill_in
from rules_engine.filling.knowledge import Labels, as_known, in_order
from rules_engine.records.settlement import SAMPLED, agreed
from rules_engine.records.tricks import opening_table
from rules_engine.records.unknown import ANY_CARD

ANY_CODE = "?*"
"""To the widget `??` is a card that lies face down, which an unknown card does not."""


def describe_steps(record: Record) -> tuple[list[Json], bool]:
    """The steps, as a `Narrator`'s but with no choices, and whether they rest on a sample."""
    settlement, deals = fill_in(record)
    shown = _common([opening_table(record)], [{}])
    steps = [describe_step(0, 0, "", record.note, (), shown)]
    for deal in deals:
        labels = [known for _, known in deal.witnesses]
        moves = enumerate(deal.tables(), 1)
        for step, events, made in deal.told():
            tables = next(each for count, each in moves if count == made)
            before, shown = shown, _common(tables, labels)
            if settlement.is_sample and len(steps) == len(settlement.steps):
                events += (Noted("", SAMPLED.removesuffix(".")),)
            change = patch(before, shown)
            steps.append(
                describe_step(len(steps), tables[0].deals, str(step), step.note, events, change)
            )
    return steps, settlement.is_sample


def _common(tables: Sequence[Table[Any]], labels: Sequence[Labels]) -> Json:
    each = [describe_table(table) for table in tables]
    # The order of a hand would give away trumps that are not settled.
    has_one_order = len({getattr(table, "trump", None) for table in tables}) == 1
    sorter = tables[0] if has_one_order else tables[0].afresh()
    return each[0] | {
        "seats": [_seat(seats, labels, sorter) for seats in _across(each, "seats")],
        "zones": _zones(each, labels),
        "pools": [agreed(pools) for pools in _across(each, "pools")],
        "board": each[0]["board"] if all(it["board"] == each[0]["board"] for it in each) else None,
        "badges": _badges(each),
        "turn": agreed([it["turn"] for it in each]),
        "prompt": agreed([it["prompt"] for it in each]) or "What comes next is open",
        "actions": [],
    }


def _seat(each: Sequence[Json], labels: Sequence[Labels], sorter: Table[Any]) -> Json:
    return agreed(each) | {  # type: ignore[no-any-return]
        "hand": _codes(in_order(as_known(_cards(each, "hand"), labels), sorter)),
        "played": _codes(as_known(_cards(each, "played"), labels)),
        "heads": all(it["heads"] for it in each),
        "zones": _zones(each, labels),
        "badges": _badges(each),
    }


def _zones(each: Sequence[Json], labels: Sequence[Labels]) -> list[Json]:
    """Those that every table has, with as many cards."""
    common = []
    for zone in each[0]["zones"]:
        alike = [
            next((it for it in table["zones"] if it["label"] == zone["label"]), None)
            for table in each
        ]
        if len(zones := [it for it in alike if it and it["count"] == zone["count"]]) == len(each):
            held = _cards(zones, "cards")
            places = zip(*held, strict=False)
            lying = [as_known([[card] for card in place], labels)[0] for place in places]
            # Where cards lie sorted, one that is known may have another place in each table.
            cards = max(lying, list(as_known(held, labels)), key=_named)
            common.append(zone | {"cards": _codes(cards)})
    return common


def _named(cards: Sequence[Card]) -> int:
    return sum(card in CARDS for card in cards)


def _badges(each: Sequence[Json]) -> list[Json]:
    return [badge for badge in each[0]["badges"] if all(badge in it["badges"] for it in each)]


def _across(each: Sequence[Json], key: str) -> list[tuple[Json, ...]]:
    return list(zip(*(it[key] for it in each), strict=True))


def _cards(each: Sequence[Json], key: str) -> list[list[Card]]:
    return [[CARDS[code] for code in it[key].split()] for it in each]


def _codes(cards: Sequence[Card]) -> str:
    return " ".join(ANY_CODE if card is ANY_CARD else card.code for card in cards)
