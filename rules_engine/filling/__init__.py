"""Fills in the cards that a record leaves unknown, and plays it as usual.

The rules are not written again here. A way of filling in a deal is legal if the game's own table
accepts it, and what the record settles is whatever all such ways have in common.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules_engine.core.position import Position
from rules_engine.filling.deals import FilledDeal, filled_deals
from rules_engine.filling.script import AnyTable, Script, standing
from rules_engine.records.record import Record, Step
from rules_engine.records.settlement import SUPPLIED, SettledStep, Settlement


class _End(Position):
    def __init__(self, table: AnyTable) -> None:
        self._table = table


def fill_in(record: Record) -> tuple[Settlement, list[FilledDeal]]:
    """What a record with unknown cards settles, and the deals from which that is drawn."""
    deals = filled_deals(Script(record))
    steps = [
        SettledStep(told.step, told.events, table.deals, table.players[table.dealer])
        for deal in deals
        for table in [deal.ways[0].table]
        for told in deal.told()
    ]
    ends = [_End(way.table) for way in deals[-1].ways]
    settlement = Settlement.of(
        ends,
        steps,
        example=_example(record, deals),
        is_sample=any(deal.is_sample for deal in deals),
        doubtful=deals[-1].knowledge.doubtful,
    )
    return settlement, deals


def _example(record: Record, deals: Sequence[FilledDeal]) -> Record:
    """One way through. The title, notes and source speak of the printed deal, so they are left."""
    parts: list[Iterable[Step]] = []
    wanted = None
    for deal in reversed(deals):
        way = next(it for it in deal.ways if wanted in (None, standing(it.table)))
        parts.append(deal.steps_of(way))
        wanted = standing(way.opening)
    name = f"“{record.title}”" if record.title else "a record with unknown cards"
    note = (
        f"Eldest Hand has supplied the cards that {name} leaves unknown. "
        "This is one deal that fits, and is no evidence of what they were."
    )
    steps = tuple(step for part in reversed(parts) for step in part)
    title = f"{SUPPLIED}, for {name}"
    return replace(record, steps=steps, title=title, note=note, source={})
