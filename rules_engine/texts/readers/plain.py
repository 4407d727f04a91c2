"""Reads plain text, in which a blank line ends a paragraph."""

import re

from rules_engine.texts.readers.drafts import Draft, Pen

_LONGEST_HEADING = 50


def drafts(source: str) -> list[Draft]:
    pen = Pen()
    for paragraph in re.split(r"\n\s*\n", source):
        words = paragraph.strip()
        pen.kind = "heading" if words.isupper() and len(words) <= _LONGEST_HEADING else "paragraph"
        pen.write(words)
        pen.end()
    return pen.drafts
