"""Reads a record for the widget, as far as it can be played."""

from base64 import b64decode
from dataclasses import replace

from eldest_site.bridge.steps import Narrator
from eldest_site.bridge.table import Json
from rules_engine import (
    EldestError,
    IllegalActionError,
    Record,
    RecordError,
    State,
    format_record,
    parse_record,
)
from rules_engine.records.text import decoded


def describe_fault(error: EldestError) -> Json:
    rule = error.rule if isinstance(error, IllegalActionError) else ""
    return {"reason": error.reason, "line": error.line, "rule": rule}


def describe_record(record: Record, fault: EldestError | None = None) -> Json:
    """A record's steps up to the first that the rules refuse, which is then its `fault`."""
    narrator = Narrator(State.opening(record))
    narrator.steps[0]["note"] = record.note
    try:
        for step in record.steps:
            narrator.apply(step)
    except IllegalActionError as error:
        fault, record = error, replace(record, steps=record.steps[: len(narrator.steps) - 1])
    return describe_line(record, narrator) | {"fault": fault and describe_fault(fault)}


def describe_line(record: Record, narrator: Narrator) -> Json:
    return {
        "record": format_record(record),
        "game": record.game,
        "edition": record.edition,
        "title": record.title,
        "source": dict(record.source),
        "steps": narrator.steps,
    }


def read(record: str) -> Json:
    """Describe a record's text. After a mistake in an action, the steps before it still play."""
    try:
        return describe_record(parse_record(record))
    except RecordError as error:
        if error.partial is None:
            raise
        return describe_record(error.partial, error)


def decode(data: str) -> Json:
    """The text of a file, whose bytes come in base 64, and any warnings about its encoding."""
    text, warnings = decoded(b64decode(data))
    return {"text": text, "warnings": warnings}
