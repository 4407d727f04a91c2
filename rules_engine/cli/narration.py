"""Tells a record in sentences, for a terminal."""

from collections.abc import Iterable, Iterator, Mapping

from rules_engine.core.editions import Reading, as_typed
from rules_engine.core.errors import IllegalActionError
from rules_engine.core.events import Event
from rules_engine.core.phrases import listed
from rules_engine.core.position import Position
from rules_engine.games import find_game
from rules_engine.records.record import Record
from rules_engine.records.settlement import SAMPLED, SettledStep, Settlement
from rules_engine.state import State, settle, settled_steps


def narrate(record: Record) -> Iterator[str]:
    """The lines of the story, given as it unfolds so that those before an illegal step appear."""
    if record.title:
        yield record.title
    yield heading(record)
    yield from record.note.splitlines()
    if record.has_unknown_cards:
        try:
            end = settle(record)
        except IllegalActionError as error:
            yield from _story(settle(record.before_line(error.line)).steps)
            raise
        yield from _story(end.steps)
    else:
        state = State.opening(record)
        yield from _story(settled_steps(state, record))
        end = Settlement.of([state], (), example=record)
    yield ""
    yield from standing(end)
    yield _what_next(end)
    if end.is_sample:
        yield SAMPLED


def _story(steps: Iterable[SettledStep]) -> Iterator[str]:
    on_table = 0
    for number, (step, events, deal, dealer) in enumerate(steps, 1):
        if deal != on_table:
            on_table = deal
            yield f"\nDeal {deal}: {dealer} deals."
        for place, event in enumerate(events):
            yield f"{'' if place else number:>5}  {told(event)}"
        yield from (f"{'':9}# {line}" for line in step.note.splitlines())


def heading(record: Record) -> str:
    """The game, the edition and any other readings."""
    readings = readings_in_words(record.options)
    return ", ".join([find_game(record.game).name, f"edition {record.edition}", *readings])


def readings_in_words(
    readings: Mapping[str, Reading], unless_in: Mapping[str, Reading] | None = None
) -> list[str]:
    """Each as a record has it, `low = "captor"`, less any that is the same in `unless_in`."""
    usual = unless_in or {}
    return [f"{name} = {as_typed(its)}" for name, its in readings.items() if its != usual.get(name)]


def told(event: Event) -> str:
    return f"{event.text}  [{event.rule}]"


def standing(position: Position | Settlement) -> Iterator[str]:
    """The scores, any pools, and the tallies that have begun: an edition may never use one."""

    def by_side(numbers: Mapping[str, int | None]) -> str:
        return ", ".join(f"{listed(side)} {_figure(numbers[side[0]])}" for side in position.sides)

    yield f"Scores: {by_side(position.scores)}"
    if position.pools:
        yield "Pools: " + ", ".join(f"{name} {_figure(it)}" for name, it in position.pools.items())
    for name, tally in position.tallies.items():
        if isinstance(tally, Mapping) and set(tally.values()) != {0}:
            yield f"{name.capitalize()}: {by_side(tally)}"
        elif not isinstance(tally, Mapping) and tally != 0:
            yield f"{name.capitalize()}: {_figure(tally)}"


def _figure(number: int | None) -> str:
    return "open" if number is None else str(number)


def _what_next(end: Settlement) -> str:
    if end.winners is None:
        return "The unknown cards leave open whether the game is won, or by whom."
    if end.winners:
        return f"Won by {listed(end.winners)}."
    if "to_act" in end.open or end.between_deals is None:
        return "The unknown cards leave open who is to act."
    if end.to_act:
        others = ["whatever else" if end.legal else "whatever"] * ("legal" in end.open)
        choices = [*end.legal, *(f"{each} the unknown cards allow" for each in others)]
        return f"{end.to_act} is to act: {listed(choices, 'or')}."
    return "The next deal is due." if end.between_deals else "Cards are due."
