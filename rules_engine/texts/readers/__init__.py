"""Makes a `Text` of a transcription in TEI, HTML or plain text."""

import re
from typing import Literal, TypeAlias

from rules_engine.texts.model import Text
from rules_engine.texts.readers import gutenberg, html, numbering, plain, tei
from rules_engine.texts.readers.drafts import assembled

Format: TypeAlias = Literal["tei", "html", "plain"]
Numbering: TypeAlias = Literal["pages", "brackets", "paragraphs", "counted", "cantos"]

_DRAFTS = {"tei": tei.drafts, "html": html.drafts, "plain": plain.drafts}


def read(content: bytes, format: Format, numbered: Numbering = "pages") -> Text:
    """Raises `EldestError` for TEI that is not well formed.

    Args:
        numbered: How the book is cited: by the `pages` of its markup, by page numbers in square
            `brackets`, by its numbered `paragraphs`, by paragraphs that we have `counted`, or by
            `cantos` and lines, in which case only the cantos are kept.
    """
    drafts = gutenberg.book(_DRAFTS[format](_decoded(content)))
    match numbered:
        case "pages":
            return assembled(numbering.with_notes(drafts), "page")
        case "brackets":
            return assembled(numbering.by_brackets(drafts), "page")
        case "paragraphs":
            return assembled(numbering.by_paragraphs(drafts), "paragraph")
        case "counted":
            return assembled(numbering.by_counting(drafts), "paragraph")
        case "cantos":
            return assembled(numbering.by_cantos(drafts), "line")


def _decoded(content: bytes) -> str:
    try:
        characters = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        characters = content.decode("cp1252", "replace")  # What browsers make of Latin-1.
    return re.sub(r"\r+\n|\r", "\n", characters)
