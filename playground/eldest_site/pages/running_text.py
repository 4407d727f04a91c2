"""Walks the running text of a page's HTML, leaving tags and code as they are."""

import re
import unicodedata
from collections.abc import Callable
from html import escape, unescape

_VERBATIM = "card-deal|card-playground|code|pre|reading-room|script|select|style|svg|textarea"
_VERBATIM += "|witness-words"  # A source is never respelt, nor read for our marks.
_PIECE = re.compile(rf"(<({_VERBATIM})[\s>].*?</\2>|<[^>]*>)|[^<]+", re.DOTALL)


def rewrite(
    html: str,
    pattern: re.Pattern[str],
    replace: Callable[[re.Match[str]], str],
    passing: Callable[[str], None] | None = None,
) -> str:
    """Replace each match in the running text with HTML.

    Args:
        pattern: Matched against plain text in Unicode's composed form, with no entities.
        passing: Told of each tag in its turn.
    """

    def piece(found: re.Match[str]) -> str:
        if passing and found[1] and not found[2]:
            passing(found[1])
        if found[1] or found[0].isspace():
            return found[0]
        text = unicodedata.normalize("NFC", unescape(found[0]))
        pieces: list[str] = []
        done = 0
        for match in pattern.finditer(text):
            pieces += escape(text[done : match.start()], quote=False), replace(match)
            done = match.end()
        return "".join(pieces) + escape(text[done:], quote=False) if pieces else found[0]

    return _PIECE.sub(piece, html)
