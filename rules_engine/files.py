"""Writes files so that a failure loses nothing."""

import os
import shutil
from contextlib import suppress
from os import PathLike
from pathlib import Path


def write_whole(path: str | PathLike[str], content: str | bytes) -> None:
    """Write a file whole, or raise `OSError` and leave what was there.

    Text is written as UTF-8, with its line ends as they are. A file that is replaced keeps its
    mode, and a symbolic link to it stays a link. The folder must exist.
    """
    data = content.encode() if isinstance(content, str) else content
    target = Path(os.path.realpath(path))
    # Beside the target, because a rename is only atomic within one file system.
    fresh = target.with_name(f".eldest-{os.urandom(8).hex()}.part")
    try:
        with fresh.open("xb") as file:
            if target.exists():
                shutil.copymode(target, fresh)  # First, so that private words are never readable.
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        fresh.replace(target)
    except OSError as error:
        # The caller has never heard of the temporary file.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with suppress(OSError):
            fresh.unlink()
