"""Tells where two versions of a record part, for a terminal."""

from collections.abc import Iterator

from rules_engine.analysis.compare import Comparison, Run, compare
from rules_engine.cli.narration import heading, readings_in_words, standing, told
from rules_engine.core.errors import IllegalActionError, SetupError
from rules_engine.core.phrases import listed
from rules_engine.games import find_game
from rules_engine.records.record import Record
from rules_engine.records.versions import Version, spelt
from rules_engine.state import replay


def report(comparison: Comparison) -> Iterator[str]:
    runs, parting = {"A": comparison.first, "B": comparison.second}, comparison.parting
    yield from (f"{letter}: {heading(run.record)}" for letter, run in runs.items())
    yield f"\nThey {_verdict(comparison)}."
    for letter, run in runs.items():
        options = parting.options if parting else ()
        readings = ", ".join(readings_in_words({name: run.readings[name] for name in options}))
        yield f"\nUnder {letter}" + (f", with {readings}:" if readings else ":")
        if parting and 0 < parting.step <= len(run.events):
            yield from (f"  {told(event)}" for event in run.events[parting.step - 1])
        yield from (f"  {line}" for line in _result(run))


def _verdict(comparison: Comparison) -> str:
    parting, run = comparison.parting, comparison.first
    if parting is None:
        return "agree until both stop" if run.error else "agree throughout"
    place = "before the first card"
    if parting.step:
        place = f"at step {parting.step} ({run.record.steps[parting.step - 1]})"
    return f"part {place}" + (f", by the rule {parting.rule}" if parting.rule else "")


def _result(run: Run) -> Iterator[str]:
    if run.state is None:
        yield f"It cannot be set up: {run.error}."
        return
    if isinstance(run.error, IllegalActionError):
        yield f"Step {len(run.events) + 1} is refused: {run.error}"
    yield "Up to that step:" if run.error else "At the end of the record:"
    yield from (f"  {line}" for line in standing(run.state))
    if run.state.winners:
        yield f"  Won by {listed(run.state.winners)}."


def survey(record: Record) -> Iterator[str]:
    """A line for each other edition, and for each other reading of an option."""
    game, own = find_game(record.game), replay(record).options
    versions = {
        edition.id: Version(edition.id)
        for edition in game.editions
        if edition.id != record.edition or record.options
    }
    for name, option in game.options.items():
        for value in option.readings:
            if value != own[name]:
                versions[f"{name}={spelt(value)}"] = Version(None, {name: value})
    yield f"{heading(record)}, compared with:"
    width = max(map(len, versions), default=0)
    for label, version in versions.items():
        try:
            comparison = compare(record, Version(), version)
            if comparison.second.state is None and comparison.second.error:
                raise comparison.second.error
            verdict = f"they {_verdict(comparison)}"
        except SetupError as error:
            verdict = error.reason.partition(":")[0]
        yield f"  {label:{width}}  {verdict}"
    if not versions:
        yield "  nothing, as the game has one edition and no other readings"
