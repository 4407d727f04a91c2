"""Sets a stretch of a text as HTML, without changing a character of it.

What we add, such as a page's number or a card's sign, is drawn by CSS from an attribute. So a
quotation that is copied from the page holds only the witness's words.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise
from typing import NamedTuple

from rules_engine.core.cards import CARDS
from rules_engine.texts.model import Span, Text

_TYPES = {
    "italic": "<i>{}</i>",
    "bold": "<b>{}</b>",
    "underlined": "<u>{}</u>",
    "capitals": '<span class="capitals">{}</span>',
    "illegible": '<span class="illegible" title="Illegible">{}</span>',
    "figure": '<span class="picture" title="A picture in the original">{}</span>',
}
# Unicode's playing cards, with which transcribers describe a picture of a hand. It has a knight.
_PICTURED = {
    chr(0x1F0A1 + 16 * row + column): CARDS[rank + suit]
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJ-QK")
    if rank != "-"
}


class Wrap(NamedTuple):
    """An element round some characters."""

    start: int
    end: int
    opening: str
    closing: str


class Pin(NamedTuple):
    """An element with none of the text's characters, before the one at this offset."""

    at: int
    html: str


def card(code: str, start: int, end: int, words: str) -> Wrap:
    """A card that the witness gives by its sign is set as one. A named card is followed by one."""
    shown = CARDS[code]
    colour = " red" if shown.sign[0] in "♥♦" else ""
    if any(sign in words for sign in "♠♥♦♣♤♡♢♧"):
        opening = f'<span class="card-sign{colour}" role="img" aria-label="{shown.name}">'
        return Wrap(start, end, opening, "</span>")
    sign = f'<span class="card-sign{colour} named" aria-hidden="true" data-sign="{shown.sign}">'
    return Wrap(start, end, "", f"{sign}</span>")


class Compositor:
    """Sets any part of one stretch of a text.

    Args:
        marks: Terms and cards, in order. None may overlap another.
        washes: Stretches that may overlap, each with the class that its characters are to bear.
    """

    def __init__(
        self,
        text: Text,
        extent: tuple[int, int],
        marks: Sequence[Wrap] = (),
        pins: Iterable[Pin] = (),
        washes: Iterable[tuple[int, int, str]] = (),
    ) -> None:
        start, end = extent
        self.characters, self.marks, self.washes = text.characters, marks, list(washes)
        self.pins = sorted(pins, key=lambda pin: pin.at)
        blocks = text.blocks_in(start, end)
        first = bisect_left(text.spans, (blocks[0].start if blocks else start,))
        self.spans: Sequence[Span] = text.spans[first : bisect_left(text.spans, (end,))]

    def set(self, start: int, end: int) -> str:
        html: list[str] = []
        at = start
        for mark in self.marks[bisect_left(self.marks, (start,)) : bisect_left(self.marks, (end,))]:
            if mark.end <= end:
                # A link cannot hold a link, so a page that turns within a term turns before it.
                html += self._pinned(at, mark.start), *(p.html for p in self._pins(*mark[:2]))
                html += mark.opening, self._typed(mark.start, mark.end), mark.closing
                at = mark.end
        return "".join(html) + self._pinned(at, end)

    def _pins(self, start: int, end: int) -> list[Pin]:
        return self.pins[_index(self.pins, start) : _index(self.pins, end)]

    def _pinned(self, start: int, end: int) -> str:
        html: list[str] = []
        for pin in self._pins(start, end):
            html += self._typed(start, pin.at), pin.html
            start = pin.at
        return "".join(html) + self._typed(start, end)

    def _typed(self, start: int, end: int) -> str:
        spans = [span for span in self.spans if span.start < end and span.end > start]
        washes = [wash for wash in self.washes if wash[0] < end and wash[1] > start]
        edges = {at for each in (*spans, *washes) for at in (each[0], each[1]) if start < at < end}
        html = []
        for low, high in pairwise(sorted({start, end, *edges})):
            piece = escape(self.characters[low:high], quote=False).replace("\n", "<br>")
            for span in spans:
                if span.start <= low < span.end:
                    words = _pictured(piece) if span.kind == "figure" else piece
                    piece = _TYPES[span.kind].format(words)
            if classes := " ".join(name for first, last, name in washes if first <= low < last):
                piece = f'<span class="{classes}">{piece}</span>'
            html.append(piece)
        return "".join(html)


def _index(pins: list[Pin], offset: int) -> int:
    return bisect_left(pins, offset, key=lambda pin: pin.at)


def _pictured(description: str) -> str:
    def drawn(character: str) -> str:
        if not (shown := _PICTURED.get(character)):
            return character
        wrap = card(str(shown), 0, 0, shown.sign)
        return wrap.opening + shown.sign + wrap.closing

    return "".join(map(drawn, description))
