"""Keeps a game's record in a file, and never writes over a file that is not the game's own."""

from itertools import count
from pathlib import Path

from rules_engine.core.errors import EldestError
from rules_engine.files import write_whole
from rules_engine.records.record import Record
from rules_engine.records.writer import format_record


class SaveFile:
    def __init__(self, resumed: Path | None = None) -> None:
        self.path: Path | None = None
        self._own = [resumed.resolve()] if resumed else []

    def save(self, record: Record, name: str = "") -> Path:
        """Write to the file named, or else the last one used, or else a new one."""
        try:
            path = Path(name).expanduser() if name else self.path or _unused(record.game)
            target = path.resolve()
            if target.exists() and target not in self._own:
                raise EldestError(f"{path} already exists: choose another name")
            write_whole(target, format_record(record))
        except EldestError:
            raise
        except (OSError, RuntimeError, ValueError) as error:
            why = getattr(error, "strerror", None) or error
            raise EldestError(f"cannot save the game ({why}): try another name") from None
        self.path = path
        self._own.append(target)
        return path


def _unused(game: str) -> Path:
    paths = (Path(f"{game}-{number}.toml") for number in count(1))
    return next(path for path in paths if not path.exists())
