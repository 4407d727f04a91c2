"""Makes a text of a reader's file, whatever its encoding, and of its markup if it has any."""

import codecs
import re

from rules_engine.core.errors import EldestError
from rules_engine.texts import readers
from rules_engine.texts.model import Text

MOST_BYTES = 5_000_000
TOO_LONG = f"it is longer than {MOST_BYTES // 10**6} MB: divide it, and take a part at a time"

_PROLOGUE = r"(?:\s|<\?[^>]*>|<!--(?:[^-]|-(?!->))*-->)*"
_HTML = re.compile(rf"{_PROLOGUE}<(?:!doctype\s+)?html[\s>]", re.IGNORECASE)
_TEI = re.compile(rf"{_PROLOGUE}<(?:!DOCTYPE\s+)?TEI[\s>.]")
_SNIFFED = 4000


def opened(content: bytes) -> Text:
    """Plain text is kept character for character. Of HTML or TEI, the words and pages are kept."""
    if len(content) > MOST_BYTES:
        raise EldestError(TOO_LONG)
    characters = _decoded(content)
    if content.startswith((b"%PDF", b"PK\3\4", b"{\\rtf")) or "\0" in characters:
        raise EldestError("it is not plain text, HTML or TEI: save it as one, or copy its words")
    if _TEI.match(characters, 0, _SNIFFED):
        return readers.read(characters.encode(), "tei")
    if _HTML.match(characters, 0, _SNIFFED):
        return readers.read(characters.encode(), "html")
    return pasted(characters)


def pasted(characters: str) -> Text:
    if len(characters) > MOST_BYTES:
        raise EldestError(TOO_LONG)
    return Text(characters, (), (), ())


def _decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")
