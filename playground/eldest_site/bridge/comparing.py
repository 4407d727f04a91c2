"""One record under two editions or readings, for two tables side by side."""

from eldest_site.bridge.reading import describe_fault, describe_record
from eldest_site.bridge.table import Json, victory
from rules_engine import State, find_game, parse_record
from rules_engine.analysis.compare import Run, compare
from rules_engine.core.phrases import listed
from rules_engine.records.versions import parse_version, spelt


def side_by_side(record: str, first: str, second: str) -> Json:
    """Both ways of playing it, with their results, and where they part."""
    written = parse_record(record)
    game = find_game(written.game)
    found = compare(written, parse_version(game, first), parse_version(game, second))
    parting, runs = found.parting, (found.first, found.second)
    # Both sides name any reading that was asked for, or that makes the difference.
    named = [
        *runs[0].record.options,
        *runs[1].record.options,
        *(parting.options if parting else ()),
    ]
    return {
        "game": game.id,
        "sides": [_side(run, named) for run in runs],
        "parting": parting and {"step": parting.step, "rule": parting.rule},
    }


def _side(run: Run, named: list[str]) -> Json:
    return {
        "edition": run.record.edition,
        "readings": {name: spelt(run.readings[name]) for name in named},
        "line": run.state and describe_record(run.record),
        "result": _result(run.state) if run.state else "",
        "fault": run.error and describe_fault(run.error) | {"line": None},
    }


def _result(state: State) -> str:
    scores = "; ".join(f"{listed(side)} {state.scores[side[0]]}" for side in state.sides)
    won = f" {victory(state.winners)}." if state.winners else ""
    return f"{scores.replace(' -', ' −')}.{won}"
