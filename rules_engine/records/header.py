"""Reads and checks everything in a record but its action lines."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import fields
from typing import Any, TypeVar

from rules_engine.core.errors import SetupError
from rules_engine.core.phrases import listed, quoted
from rules_engine.core.setup import Setup, Start
from rules_engine.games import find_game
from rules_engine.records.lines import parse_suit
from rules_engine.records.record import FORMAT, Record, RecordError
from rules_engine.records.text import HIDDEN, too_many_accents

T = TypeVar("T")

_REQUIRED = {
    "format": f"format = {FORMAT}",
    "game": 'game = "all-fours"',
    "players": 'players = ["Ann", "Ben"]',
    "actions": "actions = ''' with the action lines and a closing '''",
}
_KEYS = (*_REQUIRED, "edition", "title", "options", "start", "source")
_KINDS = {str: "text in quotes", int: "a whole number", list: "a list in [ ]", dict: "a table"}
_LARGEST = 10**9


def read_header(values: dict[str, Any]) -> Record:
    """The record without its steps. A fault is a `SetupError` that names its key."""
    _check_keys(values)
    _typed(values["actions"], str, "actions")
    game = find_game(_text(values["game"], "game"))
    players = _names(values["players"], "players")
    edition = _text(values["edition"], "edition") if "edition" in values else None
    options = _typed(values.get("options", {}), dict, "options")
    for name, reading in options.items():
        if name in game.options and not isinstance(game.edition().readings[name], str):
            _check_unquoted(reading, "options", name)
    setup = Setup.of(game, players, edition, options, _start(values.get("start", {})))
    setup.table()
    source = _table(values.get("source", {}), ("witness", "locator"), "source")
    return Record(
        game=game.id,
        edition=setup.edition.id,
        players=setup.players,
        title=_text(values.get("title", ""), "title"),
        options=options,
        start=setup.start,
        source={key: _text(value, "source", key) for key, value in source.items()},
    )


def _check_keys(values: dict[str, Any]) -> None:
    if not values:
        raise SetupError(f"the record is empty: write its {listed(_REQUIRED)}")
    # A newer format may have keys that this one lacks, so the number is looked at first.
    number = _typed(values.get("format", FORMAT), int, "format")
    if number != FORMAT:
        cure = "upgrade Eldest Hand" if number > FORMAT else f"write format = {FORMAT}"
        reason = f"this record is in format {number}, and this release reads {FORMAT}: {cure}"
        raise SetupError(reason, "format")
    for table in ("options", "start", "source"):
        inner = values.get(table)
        for key in _KEYS if isinstance(inner, dict) else ():
            if inner and key in inner:
                raise SetupError(f"{key} has fallen under [{table}]: move it above", table, key)
    _table(values, _KEYS)
    for key, example in _REQUIRED.items():
        if key not in values:
            raise SetupError(f"the record has no '{key}': add {example}")


def _start(value: object) -> Start:
    start = _table(value, [each.name for each in fields(Start)], "start")
    read: dict[str, Any] = {}
    for name, given in start.items():
        key = ("start", name)
        if name in ("scores", "pools"):
            numbers = _typed(given, dict, *key).items()
            read[name] = {_text(who, *key): _typed(n, int, *key, who) for who, n in numbers}
        elif name == "sides":
            read[name] = tuple(_names(side, *key) for side in _typed(given, list, *key))
        elif name == "bid":
            read[name] = _typed(given, int, *key)
        else:
            read[name] = _text(given, *key)
    if "trump" in read:
        try:
            read["trump"] = parse_suit(read["trump"])
        except RecordError as error:
            raise SetupError(error.reason, "start", "trump") from None
    return Start(**read)


def _table(value: object, known: Collection[str], *key: str) -> dict[str, Any]:
    table = _typed(value, dict, *key)
    for name in table:
        if name not in known:
            reason = f"{quoted(name)} is not a key here: use {listed(known, 'or')}"
            raise SetupError(reason, *key, name)
    return table


def _names(value: object, *key: str) -> tuple[str, ...]:
    return tuple(_text(name, *key) for name in _typed(value, list, *key))


def _text(value: object, *key: str) -> str:
    text = _typed(value, str, *key)
    if HIDDEN.search(text):
        raise SetupError(f"{quoted(text)} holds a control character: remove it", *key)
    if reason := too_many_accents(text):
        raise SetupError(reason, *key)
    return unicodedata.normalize("NFC", text)


def _typed(value: object, kind: type[T], *key: str) -> T:
    if kind is int:
        _check_unquoted(value, *key)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise SetupError(f"{'.'.join(key)} cannot be {quoted(value)}: write {_KINDS[kind]}", *key)
    if isinstance(value, int) and abs(value) > _LARGEST:
        raise SetupError(f"{'.'.join(key)} is too large: keep it within {_LARGEST:,}", *key)
    return value


def _check_unquoted(value: object, *key: str) -> None:
    """To be told that "1" is not a whole number would only puzzle."""
    if isinstance(value, str) and re.fullmatch("-?[0-9]{1,9}|true|false", value):
        raise SetupError(f'{".".join(key)} cannot be "{value}": take the quotes off', *key)
