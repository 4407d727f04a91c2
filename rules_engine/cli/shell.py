"""Text on its way to a terminal, or from one."""

import re
import shlex
import sys
from collections.abc import Iterable

# Control codes, and the marks that reorder a line. Other scripts need their joiners, so those stay.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: object) -> str:
    """The text with any control code spelt out, so that it cannot drive the terminal."""
    return _UNSAFE.sub(lambda code: ascii(code[0])[1:-1], str(text))


def command_line(words: Iterable[str]) -> str:
    """A command, quoted for the shells of this system."""
    if sys.platform != "win32":
        return shlex.join(words)
    # Both cmd and PowerShell take double quotes, and no file's name there can hold one.
    return " ".join(word if re.fullmatch(r"[\w=-]+", word) else f'"{word}"' for word in words)


def unquoted(name: str) -> str:
    """A file's name as typed at a prompt, where people put quotes round one that has spaces."""
    name = name.strip()
    return name[1:-1] if name[:1] + name[1:][-1:] in ('""', "''", "“”", "‘’") else name
