"""Writes a record in the clean form."""

import json
import re
from collections.abc import Iterator, Mapping

from rules_engine.core.cards import Suit
from rules_engine.records.document import Document
from rules_engine.records.record import FORMAT, Record
from rules_engine.records.text import HIDDEN

_NOTE_COLUMN = 32


def format_record(record: Record) -> str:
    """The text of a record, in the clean form. `parse_record` reads it back."""
    head = {
        "format": FORMAT,
        "game": record.game,
        "edition": record.edition,
        "players": record.players,
        **({"title": record.title} if record.title else {}),
    }
    lines = [*_pairs(head), "", f"actions = {_actions(record)}"]
    tables = {"options": record.options, "start": record.start.given(), "source": record.source}
    for name, table in tables.items():
        if table:
            lines += ["", f"[{name}]", *_pairs(table)]
    return "\n".join(lines) + "\n"


def with_actions_of(record: Record, text: str) -> str:
    """A record's text with this record's actions for its own, and its comments and tables kept."""
    document = Document(text)
    start, end = document.actions_span
    head = text[:start]
    if "edition" not in document.values:
        above, newline, key = head.rpartition("\n")
        head = f"{above}{newline}edition = {_value(record.edition)}\n{key}"
    return head + _actions(record) + text[end:]


def _actions(record: Record) -> str:
    lines, quotes = "".join(f"{line}\n" for line in _action_lines(record)), "'''"
    if quotes in lines:
        # In a note they would end the actions, and only the other kind of string has escapes.
        lines, quotes = lines.replace("\\", "\\\\").replace('"', '\\"'), '"""'
    return f"{quotes}\n{lines}{quotes}"


def _action_lines(record: Record) -> Iterator[str]:
    yield from _note_lines(record.note)
    for step in record.steps:
        first, *rest = _note_lines(step.note) or [""]
        yield f"{step!s:{_NOTE_COLUMN}} {first}".rstrip()
        yield from (" " * (_NOTE_COLUMN + 1) + line for line in rest)


def _note_lines(note: str) -> list[str]:
    return [f"# {HIDDEN.sub(' ', line)}" for line in note.splitlines() if line.strip()]


def _pairs(table: Mapping[str, object]) -> list[str]:
    return [f"{_key(key)} = {_value(value)}" for key, value in table.items()]


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else _value(key)


def _value(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pairs(value))} }}"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(_value, value))}]"
    # JSON writes text, whole numbers and truth values just as TOML does.
    return json.dumps(str(value) if isinstance(value, Suit) else value, ensure_ascii=False)
