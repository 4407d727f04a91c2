"""One record under two editions or readings, for two tables side by side."""

from eldest_site.bridge.reading import describe_fault, describe_record
from eldest_site.bridge.table import Json, victory
from rules_engine import Record, State, find_game, parse_record
from rules_engine.analysis.compare import Run, compare
from rules_engine.core.phrases import listed
from rules_engine.records.versions import Version, parse_version, spelt


def side_by_side(record: str, first: str, second: str) -> Json:
    """Both ways of playing it, with their results, and where they part."""
    written = parse_record(record)
    game = find_game(written.game)
    versions = parse_version(game, first), parse_version(game, second)
    found = compare(written, *versions)
    parting, runs = found.parting, (found.first, found.second)
    # Both sides name any reading that was asked for, or that makes the difference.
    named = [
        *runs[0].record.options,
        *runs[1].record.options,
        *(parting.options if parting else ()),
    ]
    return {
        "game": game.id,
        "sides": [
            _side(run, named) | {"notes_for": _notes_for(written, version)}
            for run, version in zip(runs, versions, strict=True)
        ],
        "parting": parting and {"step": parting.step, "rule": parting.rule},
    }


def _notes_for(written: Record, version: Version) -> Json | None:
    """The way of playing that the record's notes describe, if this version plays it otherwise.

    A note may look ahead, so even those before the parting can be wrong for this version.
    """
    if not written.note and not any(step.note for step in written.steps):
        return None
    found = compare(written, Version(), version)
    if found.parting is None:
        return None
    same_edition = found.second.record.edition == written.edition
    return _way(found.first, [*written.options, *(found.parting.options if same_edition else ())])


def _way(run: Run, named: list[str]) -> Json:
    readings = {name: spelt(run.readings[name]) for name in named}
    return {"edition": run.record.edition, "readings": readings}


def _side(run: Run, named: list[str]) -> Json:
    return _way(run, named) | {
        "line": run.state and describe_record(run.record),
        "result": _result(run.state) if run.state else "",
        "fault": run.error and describe_fault(run.error) | {"line": None},
    }


def _result(state: State) -> str:
    scores = "; ".join(f"{listed(side)} {state.scores[side[0]]}" for side in state.sides)
    won = f" {victory(state.winners)}." if state.winners else ""
    return f"{scores.replace(' -', ' −')}.{won}"
