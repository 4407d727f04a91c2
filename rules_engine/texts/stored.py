"""Reads and writes each game's `anchors.toml`, which lies beside its `statements.toml`."""

import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from pydantic import TypeAdapter, ValidationError

from rules_engine.core.errors import EldestError
from rules_engine.files import write_whole
from rules_engine.texts.anchors import Anchor

Anchors: TypeAlias = dict[str, tuple[Anchor, ...]]
"""By statement id, which is `witness.game.number`."""

WHOLE = "whole"
"""In place of a number: the stretch that the witness's page on this game is to show."""

_SHAPE = TypeAdapter(dict[str, dict[str, tuple[Anchor, ...]]])
_HEADING = "# Written by `eldest texts anchor`. docs/manual/texts.md explains it.\n"


class AnchorsError(EldestError):
    """A stored file that cannot be read."""

    def __init__(self, file: str, reason: str) -> None:
        super().__init__(f"{file}: {reason}")
        self.file, self.reason = file, reason


def step_of(key: str) -> tuple[str, int] | None:
    """The deal and the step, if what stands in place of a number is `deal/step`."""
    found = re.fullmatch(r"([a-z0-9-]+)/([0-9]{1,6})", key)
    return (found[1], int(found[2])) if found else None


def is_statement(name: str) -> bool:
    key = name.rpartition(".")[2]
    return key != WHOLE and not step_of(key)


def file_of(game: str) -> str:
    return f"games/{game}/anchors.toml"


def statement_anchors(root: Path) -> Anchors:
    """The anchors of every statement in this data folder."""
    return {name: own for name, own in read_all(root).items() if is_statement(name)}


def read_all(root: Path) -> Anchors:
    """Those of the statements, of whole passages and of the steps of deals."""
    games = sorted(file.parent.name for file in root.glob(file_of("*")))
    return {name: own for game in games for name, own in read_game(root, game).items()}


def read_game(root: Path, game: str) -> Anchors:
    if not (file := root / file_of(game)).exists():
        return {}
    try:
        witnesses = _SHAPE.validate_python(tomllib.loads(file.read_text("utf-8-sig")))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise AnchorsError(file_of(game), f"{place}: {first['msg']}: anchor it again") from error
    except ValueError as error:
        raise AnchorsError(file_of(game), f"is not TOML: {error}") from error
    return {
        f"{witness}.{game}.{number}": anchors
        for witness, own in witnesses.items()
        for number, anchors in own.items()
        if anchors
    }


def write_game(root: Path, game: str, anchors: Mapping[str, tuple[Anchor, ...]]) -> None:
    """A line to a statement, in a fixed order, so that changes merge and show plainly."""
    lines, last_witness = [_HEADING], ""
    for name in sorted(anchors, key=_order):
        witness, _, number = name.split(".", 2)
        if witness != last_witness:
            lines.append(f"\n[{(last_witness := witness)}]\n")
        tables = ", ".join(inline(anchor._asdict()) for anchor in anchors[name])
        lines.append(f"{json.dumps(number) if step_of(number) else number} = [{tables}]\n")
    write_whole(root / file_of(game), "".join(lines).encode())


def _order(name: str) -> tuple[str, str, int, str]:
    witness, _, key = name.split(".", 2)
    deal, number = step_of(key) or ("", int(re.sub(r"\D", "", key) or 0))
    return witness, deal, number, key


def inline(table: Mapping[str, int | str]) -> str:
    """As TOML, on one line."""
    pairs = (f"{key} = {json.dumps(value)}" for key, value in table.items())
    return f"{{ {', '.join(pairs)} }}"
