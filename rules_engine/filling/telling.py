"""Tells what happened at a step, from what happened in each way, with nothing that we supplied."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Any

from rules_engine.core.cards import Card, Cards
from rules_engine.core.events import Event, Lapsed, Noted, TrickWon
from rules_engine.filling.knowledge import Labels
from rules_engine.records.unknown import notation_for


class _DiffersError(Exception):
    pass


def common_events(
    accounts: Sequence[Sequence[Event]], labels: Sequence[Labels], doubtful: Cards
) -> list[Event]:
    """The events that every way has, and a note for each rule whose outcome is open."""
    keyed = [_keyed(events) for events in accounts]
    told: list[Event] = []
    for key in dict.fromkeys(key for events in keyed for key in events):
        versions = [events[key] for events in keyed if key in events]
        event = _merged(versions, labels, doubtful) if len(versions) == len(keyed) else None
        if event:
            told.append(event)
        elif (note := _left_open(versions[0])) not in told:
            told.append(note)
    return told


def _keyed(events: Sequence[Event]) -> dict[object, Event]:
    """Each event by its effect, whatever cards it names, and by how many such came before it."""
    keyed: dict[object, Event] = {}
    for event in events:
        fields = zip(event._fields, event, strict=True)
        effect = type(event), *(it for name, it in fields if name not in _WORDING)
        count = 0
        while (effect, count) in keyed:
            count += 1
        keyed[effect, count] = event
    return keyed


_WORDING = frozenset(("why", "details", "card", "cards"))


def _merged(versions: Sequence[Event], labels: Sequence[Labels], doubtful: Cards) -> Event | None:
    def merge(values: Sequence[Any]) -> Any:
        first = values[0]
        if all(isinstance(it, Card) for it in values):
            if values.count(first) == len(values) and not first.bit & doubtful:
                return first
            known = (each.get(it, it.bit) for it, each in zip(values, labels, strict=True))
            return notation_for(reduce(or_, known))
        if all(
            type(it) is tuple and len(it) == len(first) for it in values if type(first) is tuple
        ):
            if type(first) is tuple:
                return tuple(merge(each) for each in zip(*values, strict=True))
            if all(it == first for it in values):
                return first
        raise _DiffersError

    event: Any = versions[0]
    try:
        return type(event)(*merge([tuple(each) for each in versions]))  # type: ignore[no-any-return]
    except _DiffersError:
        if isinstance(event, Noted | Lapsed) or "why" not in event._fields:
            return None
        name = event.rule.partition(".")[2].replace("-", " ")
        return event._replace(why="({})", details=(name,))  # type: ignore[no-any-return]


def _left_open(event: Event) -> Noted:
    if isinstance(event, TrickWon):
        return Noted(event.rule, "The unknown cards leave open who wins the trick")
    name = event.rule.partition(".")[2].replace("-", " ")
    return Noted(event.rule, "The unknown cards leave open what comes of the rule “{}”", (name,))
