"""Turns a record's bytes into text with plain line ends, or says why they cannot be."""

import codecs
import re
import unicodedata
from itertools import groupby

from rules_engine.records.record import MOST_BYTES, RecordError

# Control characters, and the separators that some programs show as a line's end and others do
# not: in a note, one would hide the next action.
HIDDEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")

# Python composes a pile of accents in time that grows as the square of its height.
_MOST_ACCENTS = 64
_SIGNS_IN_A_ROW = re.compile(rf"[^\x00-\x7f\w]{{{_MOST_ACCENTS + 1},}}")

_SAVE = "save it as plain text in UTF-8"
_DOCUMENTS = {b"PK\x03\x04": "a Word or zip", b"\xd0\xcf\x11\xe0": "a Word", b"{\\rtf": "an RTF"}


def plain_text(data: str | bytes) -> str:
    if len(data) > MOST_BYTES or (
        isinstance(data, str) and len(data.encode(errors="replace")) > MOST_BYTES
    ):
        raise RecordError("the record is over the limit of 1 MB: split it into several")
    text = _line_ends(data if isinstance(data, str) else _decode(data)).lstrip("\ufeff")
    if found := HIDDEN.search(text):
        what = "a control character" if found[0] != "\0" else "a sign of UTF-16 without its mark"
        raise RecordError(
            f"the hidden character U+{ord(found[0]):04X} is {what}: "
            f"retype the line with an ordinary line end, and {_SAVE}",
            line=text.count("\n", 0, found.start()) + 1,
        )
    return text


def too_many_accents(text: str) -> str | None:
    """What to say if a letter of this text bears more accents than any language gives it."""
    for signs in _SIGNS_IN_A_ROW.findall(text):
        for kind, run in groupby(unicodedata.category(sign)[0] for sign in signs):
            if kind == "M" and sum(1 for _ in run) > _MOST_ACCENTS:
                return f"a letter bears more than {_MOST_ACCENTS} accents: retype it"
    return None


def _line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for opening, kind in _DOCUMENTS.items():
        if data.startswith(opening):
            raise RecordError(f"this is {kind} file, not text: {_SAVE}", line=1)
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        raise RecordError(f"the file is UTF-32: {_SAVE}", line=1)
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if marked else "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = _line_ends(data[: error.start].decode(encoding, errors="replace"))
        raise RecordError(
            f"the file is not {encoding.upper()} (byte 0x{data[error.start]:02X}): {_SAVE}",
            line=before.count("\n") + 1,
        ) from None
