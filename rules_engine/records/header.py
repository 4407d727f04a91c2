"""Reads and checks everything in a record but its action lines."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import fields
from typing import Any, TypeVar

from rules_engine.core.errors import SetupError
from rules_engine.core.phrases import listed, quoted
from rules_engine.core.setup import Start, name_key
from rules_engine.games import find_game
from rules_engine.records.cards import parse_suit
from rules_engine.records.cures import players_line
from rules_engine.records.names import Names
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
    players = _players(values["players"])
    edition = _text(values["edition"], "edition") if "edition" in values else None
    options = _options(values.get("options", {}))
    for name, reading in options.items():
        if name in game.options and not isinstance(game.edition().readings[name], str):
            _check_unquoted(reading, "options", name)
    start = _start(values.get("start", {}), Names(players), game.table.START_KEYS)
    setup = game.new_table(players, edition, options, start).setup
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


def _players(value: object) -> tuple[str, ...]:
    typed = value[0] if isinstance(value, list) and len(value) == 1 else value
    if isinstance(typed, str) and len(typed.replace(",", " ").split()) > 1:
        raise SetupError(
            f"{quoted(typed)} is not a list of names: {players_line(typed)}", "players"
        )
    return _names(value, "players")


def _options(value: object) -> dict[str, Any]:
    """The readings, in lower case. A name given twice keeps its capitals, and so is refused."""
    typed, options = _typed(value, dict, "options"), {}
    for name, reading in typed.items():
        twice = name.lower() in typed or name.lower() in options
        options[name if twice else name.lower()] = (
            reading.lower() if isinstance(reading, str) else reading
        )
    return options


def _start(value: object, players: Names, games_keys: Collection[str]) -> Start:
    def spelt(name: str) -> str:
        """The name as typed or, if only its apostrophe is wrong, as in `players`."""
        player = players.find(name)
        return player if player and name_key(player) != name_key(name) else name

    def numbers(given: object, *key: str) -> dict[str, int]:
        typed = _typed(given, dict, *key)
        found = {spelt(_text(who, *key)): _typed(n, int, *key, who) for who, n in typed.items()}
        if len({(spelt(who), n) for who, n in typed.items()}) > len(set(map(spelt, typed))):
            raise SetupError(f"one name has two {key[1]}: keep one of them", *key)
        return found

    usual = [each.name for each in fields(Start) if each.name != "own"]
    start = _table(value, dict.fromkeys([*usual, *games_keys]), "start")
    read: dict[str, Any] = {"own": {}}
    for name, given in start.items():
        key = ("start", name)
        if name not in usual:
            read["own"][name] = given if isinstance(given, int) else spelt(_text(given, *key))
        elif name in ("scores", "pools"):
            read[name] = numbers(given, *key)
        elif name == "tallies":
            read[name] = {
                tally: numbers(it, *key, tally)
                if type(it) is dict
                else _typed(it, int, *key, tally)
                for tally, it in _typed(given, dict, *key).items()
            }
        elif name == "sides":
            sides = _typed(given, list, *key)
            read[name] = tuple(tuple(map(spelt, _names(side, *key))) for side in sides)
        elif name == "bid":
            read[name] = _typed(given, int, *key)
        elif name in ("bidder", "leader"):
            read[name] = spelt(_text(given, *key))
        else:
            read[name] = _text(given, *key)
    if "phase" in read:
        read["phase"] = read["phase"].lower()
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
