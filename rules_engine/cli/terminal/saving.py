"""Keeps a game's record in a file, and never writes over a file that is not the game's own."""

from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from rules_engine.core.errors import EldestError
from rules_engine.files import write_whole
from rules_engine.records.record import Record, Step
from rules_engine.records.writer import format_record, with_actions_of

_PLAYED_ON = "From here on, the play is a reader’s and not the source’s."


class Resumed(NamedTuple):
    """The file that a game is played on from, as it was when it was opened."""

    path: Path
    text: str
    record: Record

    def played_on(self, record: Record) -> str:
        """The file's new text. Only its actions change, so its comments and source stay."""
        steps = list(record.steps)
        pairs = enumerate(zip(steps, self.record.steps, strict=False))
        shared = next((at for at, (new, old) in pairs if new != old), len(self.record.steps))
        marked = any(_PLAYED_ON in step.note for step in steps)
        if self.record.source and shared < len(steps) and not marked:
            steps[shared] = Step(steps[shared].player, steps[shared].action, _PLAYED_ON)
        return with_actions_of(replace(record, steps=tuple(steps)), self.text)


class SaveFile:
    def __init__(self, resumed: Resumed | None = None) -> None:
        self.path: Path | None = None
        self._resumed = resumed
        self._own: set[Path] = set()

    def save(self, record: Record, name: str = "") -> Path:
        """Write to the file named, or else the last one used, or else a new one."""
        try:
            path = Path(name).expanduser() if name else self.path or _unused(record.game)
            target = path.resolve()
            if self._resumed and target == self._resumed.path.resolve():
                write_whole(target, self._resumed.played_on(record))
            elif target in self._own or not target.exists():
                write_whole(target, format_record(record))
            else:
                raise EldestError(f"{path} already exists: choose another name")
        except EldestError:
            raise
        except (OSError, RuntimeError, ValueError) as error:
            why = getattr(error, "strerror", None) or error
            raise EldestError(f"cannot save the game ({why}): try another name") from None
        self.path = path
        self._own.add(target)
        return path


def _unused(game: str) -> Path:
    paths = (Path(f"{game}-{number}.toml") for number in count(1))
    return next(path for path in paths if not path.exists())
