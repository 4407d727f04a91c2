"""Writes files so that a failure loses nothing."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from os import PathLike
from pathlib import Path


def write_whole(path: str | PathLike[str], content: str | bytes) -> None:
    """Write a file whole, or raise `OSError` and leave what was there.

    Text is written as UTF-8, with its line ends as they are. A file that is replaced keeps its
    mode, and a symbolic link to it stays a link. The folder must exist.
    """
    write_together({path: content})


def write_together(contents: Mapping[str | PathLike[str], str | bytes]) -> None:
    """Write several files as `write_whole` does, replacing none until there is room for all."""
    staged: dict[str | PathLike[str], tuple[Path, Path]] = {}
    try:
        for path, content in contents.items():
            target = Path(os.path.realpath(path))
            # Beside the target, because a rename is only atomic within one file system.
            fresh = target.with_name(f".eldest-{os.urandom(8).hex()}.part")
            staged[path] = fresh, target
            _stage(fresh, target, content.encode() if isinstance(content, str) else content)
        for path in staged:
            Path.replace(*staged[path])
    except OSError as error:
        # The caller has never heard of the temporary file.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        for fresh, _ in staged.values():
            with suppress(OSError):
                fresh.unlink()


def _stage(fresh: Path, target: Path, data: bytes) -> None:
    with fresh.open("xb") as file:
        if target.exists():
            shutil.copymode(target, fresh)  # First, so that private words are never readable.
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
