"""Cuts an annotated text into rows, each of which a page sets beside its own notes."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import TypeAlias

from rules_engine.annotation.annotator import Annotation
from rules_engine.texts.model import Text

Piece: TypeAlias = str | tuple[str, str, str | int]
"""Plain characters, or characters with a kind and an id. Joined, they are the text exactly.

Three kinds have no characters: `page` has a label, and `from` and `to` the number of a match.
"""

_LONG = 1500
_LONGEST = 4000
# A scan may leave a blank line after every line, so a paragraph is known by its last stop.
_ENDINGS = (
    re.compile(r"[.!?…:][\"'”’)\]]*[ \t]*[\r\n]\s*"),
    re.compile(r"\n\s*|[.!?]\s+"),
    re.compile(r"\s+"),
)


def rows(text: Text, annotation: Annotation) -> list[list[Piece]]:
    characters, marks = text.characters, annotation.marks
    starts = [mark.start for mark in marks]

    def outside(place: int) -> int:
        """The same place, or the end of the mark that it would cut."""
        before = bisect_right(starts, place - 1) - 1
        return max(place, marks[before].end) if before >= 0 else place

    # At one place, a match ends before the row does, and all else belongs to the next row.
    events: list[tuple[int, int, int, Piece | None]] = [
        (mark.start, 3, mark.end, (characters[mark.start : mark.end], mark.kind, mark.id))
        for mark in marks
    ]
    events += ((outside(cut), 1, 0, None) for cut in _cuts(characters))
    events += ((outside(at.start), 2, 0, ("", "page", at.label)) for at in text.places if at.label)
    for number, match in enumerate(annotation.matches):
        events.append((outside(match.start), 2, 0, ("", "from", number)))
        events.append((outside(match.end), 0, 0, ("", "to", number)))
    made: list[list[Piece]] = [[]]
    done = 0
    for place, _, end, piece in sorted(events, key=lambda event: event[:2]):
        if place > done:
            made[-1].append(characters[done:place])
        done = max(place, end)
        if piece:
            made[-1].append(piece)
        else:
            made.append([])
    return [row for row in made if row]


def _cuts(characters: str) -> Iterator[int]:
    """Where each row ends: with its paragraph, unless that would make it very long."""
    start = 0
    while start < len(characters):
        limit = min(start + _LONGEST, len(characters))
        froms = (start, start + _LONG, start + _LONG)
        found = (
            each.search(characters, at, limit) for each, at in zip(_ENDINGS, froms, strict=True)
        )
        start = next((ending.end() for ending in found if ending), limit)
        yield start
