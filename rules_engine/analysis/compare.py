"""One record under two editions or sets of readings: where they part, and by which rule."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from random import Random
from typing import Any

from rules_engine.core.dealer import Dealer, pick
from rules_engine.core.editions import Reading
from rules_engine.core.errors import EldestError, IllegalActionError, SetupError
from rules_engine.core.events import Chose, Dealt, Event, Turned, effect
from rules_engine.core.position import table_of
from rules_engine.core.table import Table
from rules_engine.games import find_game
from rules_engine.records.record import Record
from rules_engine.records.versions import Version
from rules_engine.state import State


@dataclass(frozen=True)
class Run:
    """A record replayed under one version, for as long as it is legal.

    Attributes:
        record: The record, with the version's edition and readings.
        readings: The reading in force for every option.
        events: What happened at each step that was played.
        state: Where it ended, with the results. `None` if the game cannot be set up.
        error: Why the next step is refused, or why the game cannot be set up.
    """

    record: Record
    readings: Mapping[str, Reading]
    events: tuple[tuple[Event, ...], ...]
    state: State | None
    error: EldestError | None


@dataclass(frozen=True)
class Parting:
    """The first place at which two runs differ in more than wording.

    Attributes:
        step: The step's number, from 1. It is 0 if they differ before the first card.
        rule: The id of the rule responsible. `None` if an edition is not for so many players.
        options: The options whose readings make the difference.
    """

    step: int
    rule: str | None
    options: tuple[str, ...]


@dataclass(frozen=True)
class Comparison:
    """Two runs of a record, and their `parting`, which is `None` if they agree throughout."""

    first: Run
    second: Run
    parting: Parting | None


def compare(record: Record, first: Version, second: Version) -> Comparison:
    """Replay a record under two versions.

    Raises:
        SetupError: If a version names an edition, option or reading that the game lacks.
    """
    one, other = (_run(version.of(record)) for version in (first, second))
    place = _first_difference(one, other)
    if place is None:
        return Comparison(one, other, None)
    options = _options_responsible(one, other, place)
    return Comparison(one, other, Parting(place[0], _rule(one, other, place, options), options))


def _run(record: Record) -> Run:
    readings = {**find_game(record.game).edition(record.edition).readings, **record.options}
    state, error = None, None
    events: list[tuple[Event, ...]] = []
    try:
        state = State.opening(record)
        for step in record.steps:
            events.append(tuple(state.apply(step)))
    except (SetupError, IllegalActionError) as fault:
        error = fault
    return Run(record, readings, tuple(events), state, error)


def _first_difference(one: Run, other: Run) -> tuple[int, int] | None:
    """The number of the step, and the place among its events."""
    if one.state is None or other.state is None:
        return None if one.state is other.state else (0, 0)
    if one.state.sides != other.state.sides:
        return 0, 0
    for step, (ours, theirs) in enumerate(zip_longest(one.events, other.events, fillvalue=()), 1):
        for place, (event, twin) in enumerate(zip_longest(ours, theirs)):
            if effect(event, one.record.players) != effect(twin, one.record.players):
                return step, place
    return None


def _options_responsible(one: Run, other: Run, place: tuple[int, int]) -> tuple[str, ...]:
    """Those that bring about the same parting when they alone are changed."""
    differing = [name for name, value in one.readings.items() if value != other.readings[name]]

    def parts(run: Run, name: str, reading: Reading) -> bool:
        options = {**run.record.options, name: reading}
        changed = _run(replace(run.record, options=options, steps=run.record.steps[: place[0]]))
        if isinstance(changed.error, SetupError) and place[0]:
            return False  # The reading cannot stand alone.
        return _first_difference(run, changed) == place

    found = [
        name
        for name in differing
        if parts(one, name, other.readings[name]) or parts(other, name, one.readings[name])
    ]
    # In play only options differ, so if none does it alone, they do it together.
    return tuple(found or (differing if place[0] else ()))


def _rule(one: Run, other: Run, place: tuple[int, int], options: Sequence[str]) -> str | None:
    game, (step, index) = find_game(one.record.game), place
    declared = game.edition().options.RULES
    if rule := next(filter(None, map(declared.get, options)), None):
        return game.rule_ids[rule]
    ours, theirs = (
        [event.rule for events in run.events[step - 1 : step] for event in events[index:]]
        for run in (one, other)
    )
    if ours and ours[:1] == theirs[:1]:
        return ours[0]
    namesakes = (game.rule_ids.get(option.replace("_", "-")) for option in options)
    if namesake := next(filter(None, namesakes), None):
        return namesake  # Even if the first sign of it is another rule's event.
    if step == 0:
        seating = (rule for rule, methods in game.code.items() if game.table.seatings in methods)
        return next(seating, None) if one.state and other.state else None
    for stopped, going in ((one, other), (other, one)):
        if len(stopped.events) < step:
            return _rule_of_refusal(stopped, going.events[step - 1])
    # A rule that the other run gives later in the step has only been displaced by the odd one.
    odd = [a[0] for a, b in ((ours, theirs), (theirs, ours)) if a and a[0] not in b]
    words = {word for option in options for word in option.split("_")}
    return max(odd or ours, key=lambda rule: set(rule.partition(".")[2].split("-")) <= words)


def _rule_of_refusal(stopped: Run, instead: Sequence[Event]) -> str:
    """The rule that refuses the step, unless the step is of a stage that this run never has."""
    assert stopped.state is not None
    assert isinstance(stopped.error, IllegalActionError)
    asking = next(event.rule for event in instead if isinstance(event, Chose | Dealt | Turned))
    return stopped.error.rule if asking in _rules_to_come(table_of(stopped.state)) else asking


def _rules_to_come(table: Table[Any]) -> Iterator[str]:
    """The rules that ask for something, on one way through the rest of the deal."""
    table, rng = table.copy(), Random(0)
    if table.between_deals:
        table.open_deal()
    dealer = Dealer(rng)
    while table.chance or table.legal:
        yield table.asking
        if table.chance:
            dealer.answer(table, table.chance)
        else:
            table.decide(pick(rng, table.legal))
