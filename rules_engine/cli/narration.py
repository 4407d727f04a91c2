"""Tells a record in sentences, for a terminal."""

from collections.abc import Iterator, Mapping

from rules_engine.core.editions import Reading, as_typed
from rules_engine.core.events import Event
from rules_engine.core.phrases import listed
from rules_engine.core.position import Position
from rules_engine.games import find_game
from rules_engine.records.record import Record
from rules_engine.state import State


def narrate(record: Record) -> Iterator[str]:
    """The lines of the story, given as it unfolds so that those before an illegal step appear."""
    state = State.opening(record)
    if record.title:
        yield record.title
    yield heading(record)
    yield from record.note.splitlines()
    for number, step in enumerate(record.steps, 1):
        opens_deal = state.between_deals
        events = state.apply(step)
        if opens_deal:
            yield f"\nDeal {state.deal_number}: {state.dealer} deals."
        for place, event in enumerate(events):
            yield f"{'' if place else number:>5}  {told(event)}"
        yield from (f"{'':9}# {line}" for line in step.note.splitlines())
    yield ""
    yield from standing(state)
    yield _what_next(state)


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


def standing(position: Position) -> Iterator[str]:
    """The scores, and any pools and tallies."""
    scores = position.scores
    yield "Scores: " + ", ".join(f"{listed(side)} {scores[side[0]]}" for side in position.sides)
    if position.pools:
        yield "Pools: " + ", ".join(f"{name} {size}" for name, size in position.pools.items())
    for name, tally in position.tallies.items():
        if isinstance(tally, dict):
            by_side = (f"{listed(side)} {tally[side[0]]}" for side in position.sides)
            yield f"{name.capitalize()}: {', '.join(by_side)}"
        else:
            yield f"{name.capitalize()}: {tally}"


def _what_next(state: State) -> str:
    if state.winners:
        return f"Won by {listed(state.winners)}."
    if state.to_act:
        return f"{state.to_act} is to act: {listed(state.legal_actions(), 'or')}."
    return "The next deal is due." if state.between_deals else "Cards are due."
