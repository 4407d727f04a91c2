"""A text, whatever format it came in: one string, and what is known of stretches of it."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Unit: TypeAlias = Literal["page", "paragraph", "line"]
BlockKind: TypeAlias = Literal["heading", "paragraph", "verse", "item", "row"]
SpanKind: TypeAlias = Literal["italic", "bold", "capitals", "underlined", "illegible", "figure"]

NOTES = "notes"
"""The label of the footnotes, where a transcription gathers them after the last page."""


class Block(NamedTuple):
    """A paragraph or the like. A newline parts its lines, and a tab the cells of a row."""

    start: int
    end: int
    kind: BlockKind
    number: str = ""
    """An item's, where the markup gives it and the characters do not."""
    cells: str = ""
    """For each cell of a row, the columns and rows that it spans: `4x1 1x2`."""


class Span(NamedTuple):
    """A change of type, or characters that stand for something which was not transcribed."""

    start: int
    end: int
    kind: SpanKind


class Place(NamedTuple):
    """Where a page begins, or a numbered paragraph, or a line of verse."""

    start: int
    label: str
    """`327`, or for a line its canto too: `3.25`. It is empty for a page with no number."""
    fragment: str = ""
    """What follows # in the address of this place in the public copy."""
    misprint: str = ""
    """The number that the page bears, if that is wrong."""


@dataclass(frozen=True)
class Text:
    """Every offset counts the code points of `characters`, where a blank line parts the blocks."""

    characters: str
    blocks: tuple[Block, ...]
    spans: tuple[Span, ...]
    places: tuple[Place, ...]
    unit: Unit = "page"

    def place(self, offset: int) -> Place:
        """The page on which this character stands."""
        before = bisect_right(self.places, offset, key=lambda place: place.start)
        return self.places[before - 1] if before else Place(0, "")

    def locator(self, start: int, end: int) -> str:
        """How a stretch is cited, as `pp. 111–112`."""
        return locator(self.unit, self.place(start).label, self.place(max(start, end - 1)).label)

    def extent(self, label: str) -> tuple[int, int] | None:
        """Where the first page with this label starts and ends, if there is one."""
        ends = [*(place.start for place in self.places[1:]), len(self.characters)]
        pages = zip(self.places, ends, strict=False)
        return next(((place.start, end) for place, end in pages if place.label == label), None)

    def blocks_in(self, start: int, end: int) -> tuple[Block, ...]:
        """Those that have a character in this stretch."""
        first = bisect_right(self.blocks, start, key=lambda block: block.end)
        return self.blocks[first : bisect_left(self.blocks, end, key=lambda block: block.start)]


def locator(unit: Unit, first: str, last: str) -> str:
    if not first or not last:
        return locator(unit, first or last, first or last) if first or last else "unnumbered"
    if last == NOTES:
        return "the notes" if first == NOTES else f"p. {first} and the notes"
    prefix = ""
    if unit == "line":
        (canto, _, line), (last_canto, _, last_line) = first.partition("."), last.partition(".")
        if canto != last_canto:
            return f"canto {canto}, line {line} to canto {last_canto}, line {last_line}"
        prefix, first, last = f"canto {canto}, ", line, last_line
    one, many = _NAMES[unit]
    return f"{prefix}{one} {first}" if first == last else f"{prefix}{many} {first}–{last}"


_NAMES = {"page": ("p.", "pp."), "paragraph": ("para.", "paras"), "line": ("line", "lines")}
