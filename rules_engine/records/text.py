"""Turns a record's bytes into text with plain line ends, or says why they cannot be."""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from rules_engine.records.record import MOST_BYTES, RecordError

# Control characters, and the separators that some programs show as a line's end and others do
# not: in a note, one would hide the next action.
HIDDEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")

# Python composes a pile of accents in time that grows as the square of its height.
_MOST_ACCENTS = 64
_SIGNS_IN_A_ROW = re.compile(rf"[^\x00-\x7f\w]{{{_MOST_ACCENTS + 1},}}")

_SAVE = "save it as plain text in UTF-8"
_DOCUMENTS = {b"PK\x03\x04": "a Word or zip", b"\xd0\xcf\x11\xe0": "a Word", b"{\\rtf": "an RTF"}


class Decoded(NamedTuple):
    """A record's text, and what its reader should be told of how the bytes were taken."""

    text: str
    warnings: tuple[str, ...] = ()


def plain_text(data: str | bytes) -> str:
    return decoded(data).text


def decoded(data: str | bytes) -> Decoded:
    if len(data) > MOST_BYTES or (
        isinstance(data, str) and len(data.encode(errors="replace")) > MOST_BYTES
    ):
        raise RecordError("the record is over the limit of 1 MB: split it into several")
    text, warnings = Decoded(data) if isinstance(data, str) else _decode(data)
    text = _line_ends(text).lstrip("\ufeff")
    if found := HIDDEN.search(text):
        what = "a control character" if found[0] != "\0" else "a sign of UTF-16 without its mark"
        raise RecordError(
            f"the hidden character U+{ord(found[0]):04X} is {what}: "
            f"retype the line with an ordinary line end, and {_SAVE}",
            line=text.count("\n", 0, found.start()) + 1,
        )
    return Decoded(text, warnings)


def too_many_accents(text: str) -> str | None:
    """What to say if a letter of this text bears more accents than any language gives it."""
    for signs in _SIGNS_IN_A_ROW.findall(text):
        for kind, run in groupby(unicodedata.category(sign)[0] for sign in signs):
            if kind == "M" and sum(1 for _ in run) > _MOST_ACCENTS:
                return f"a letter bears more than {_MOST_ACCENTS} accents: retype it"
    return None


def _line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> Decoded:
    for opening, kind in _DOCUMENTS.items():
        if data.startswith(opening):
            raise RecordError(f"this is {kind} file, not text: {_SAVE}", line=1)
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        raise RecordError(f"the file is UTF-32: {_SAVE}", line=1)
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if marked else "utf-8"
    try:
        return Decoded(data.decode(encoding))
    except UnicodeDecodeError as error:
        before = _line_ends(data[: error.start].decode(encoding, errors="replace"))
        line = before.count("\n") + 1
        fault = f"the file is not {encoding.upper()} (byte 0x{data[error.start]:02X})"
    if not marked and not data.startswith(codecs.BOM_UTF8):
        with suppress(UnicodeDecodeError):
            cure = f"check its accents and signs, from line {line} on, and {_SAVE}"
            warning = f"the file is not UTF-8, and was read as Windows-1252: {cure}"
            return Decoded(data.decode("cp1252"), (warning,))
    raise RecordError(f"{fault}: {_SAVE}", line=line)
