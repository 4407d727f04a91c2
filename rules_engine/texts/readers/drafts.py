"""What the three readers share: blocks written a piece at a time, and then joined into a text."""

import re
from dataclasses import dataclass, field

from rules_engine.texts.model import Block, BlockKind, Place, Span, SpanKind, Text, Unit


@dataclass
class Draft:
    """A block, whose offsets count from its own start."""

    kind: BlockKind
    characters: str = ""
    spans: list[Span] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    fragment: str = ""
    """The nearest address in the public copy, at or before its start."""
    number: str = ""
    cells: list[str] = field(default_factory=list)


class Pen:
    """Writes drafts, with white space as a browser would show it."""

    def __init__(self) -> None:
        self.drafts: list[Draft] = []
        self.kind: BlockKind = "paragraph"
        self.fragment = ""
        self.number = ""
        self.cells: list[str] = []
        self.styles: list[SpanKind] = []
        self._open: Draft | None = None
        # Space and page breaks wait for the next character, so that no block ends with either.
        self._space = ""
        self._places: list[Place] = []
        self._joining = False

    def write(self, characters: str, kind: SpanKind | None = None) -> None:
        if characters[:1].isspace():
            self.space()
        if not (words := " ".join(characters.split())):
            return
        if not self._open:
            self._open = Draft(self.kind, fragment=self.fragment, number=self.number)
            self._open.cells, self.number = self.cells, ""
            self.drafts.append(self._open)
            self._space = "\t" * self._space.count("\t") if self.kind == "row" else ""
        draft = self._open
        before = len(draft.characters)
        start = before + len(self._space)
        draft.characters += self._space + words
        draft.places += [place._replace(start=start) for place in self._places]
        for style in dict.fromkeys([*self.styles, kind] if kind else self.styles):
            _extend(draft.spans, Span(start, len(draft.characters), style), before)
        self._space, self._places, self._joining = "", [], False
        if characters[-1].isspace():
            self.space()

    def space(self) -> None:
        if not self._joining:
            self._space = self._space or " "

    def join(self) -> None:
        """Let a word that was broken at the end of a line run on."""
        self._joining = True

    def new_line(self) -> None:
        """Two together end the block."""
        if self._space == "\n":
            self.end()
        elif "\t" not in self._space:
            self._space = "\n"

    def new_cell(self) -> None:
        self._space = "\t" * (self._space.count("\t") + 1)

    def new_page(self, label: str, fragment: str) -> None:
        self._places.append(Place(0, label, fragment))

    def end(self) -> None:
        self._open, self._space, self._joining = None, "", False


def _extend(spans: list[Span], span: Span, before: int) -> None:
    """Add a span, or lengthen one of its kind that ended with the last thing written."""
    for index in range(max(0, len(spans) - 4), len(spans)):
        if spans[index].end == before and spans[index].kind == span.kind != "figure":
            spans[index] = spans[index]._replace(end=span.end)
            return
    spans.append(span)


def assembled(drafts: list[Draft], unit: Unit) -> Text:
    blocks: list[Block] = []
    spans: list[Span] = []
    places: list[Place] = []
    at = 0
    for draft in drafts:
        cells = " ".join(draft.cells) if draft.kind == "row" else ""
        blocks.append(Block(at, at + len(draft.characters), draft.kind, draft.number, cells))
        spans += [Span(at + start, at + end, kind) for start, end, kind in draft.spans]
        places += [place._replace(start=at + place.start) for place in draft.places]
        at += len(draft.characters) + 2
    # Of pages that begin at one character, all but the last are blank, or were filmed twice.
    filled = list({place.start: place for place in _corrected(places)}.values())
    characters = "\n\n".join(draft.characters for draft in drafts)
    return Text(characters, tuple(blocks), tuple(sorted(spans)), tuple(filled), unit)


def _corrected(places: list[Place]) -> list[Place]:
    """A page between 171 and 173 is 172, whatever the printer put."""
    numbers = [int(each.label) if re.fullmatch("[0-9]+", each.label) else 0 for each in places]
    for index in range(1, len(places) - 1):
        before, own, after = numbers[index - 1 : index + 2]
        if before and own and after == before + 2 and own != before + 1:
            place = places[index]
            places[index] = place._replace(label=str(before + 1), misprint=place.label)
            numbers[index] = before + 1
    return places
