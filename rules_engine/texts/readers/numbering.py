"""Finds the places of a book whose markup has no page breaks."""

import re
from itertools import takewhile

from rules_engine.texts.model import NOTES, Place, Span
from rules_engine.texts.readers.drafts import Draft

_BRACKETED = re.compile(r"\[([0-9]+)\] ?| \[([0-9]+)\]$")
_NUMBERED = re.compile(r"([0-9]+)\. ")
_NOTES = re.compile(r"(foot)?notes\W*", re.IGNORECASE)
_CANTO = re.compile(r"Canto [IVX]+\.?", re.IGNORECASE)


def with_notes(drafts: list[Draft]) -> list[Draft]:
    """Notes that a transcriber has gathered at the end did not stand on the last page."""
    for draft in takewhile(lambda draft: not draft.places, reversed(drafts)):
        if _NOTES.fullmatch(draft.characters):
            draft.places = [Place(0, NOTES, draft.fragment)]
            break
    return drafts


def by_brackets(drafts: list[Draft]) -> list[Draft]:
    """A number in square brackets begins that page, and is taken out of the text."""
    waiting: list[Place] = []
    for draft in drafts:
        draft.places, waiting = waiting, []
        while found := _BRACKETED.search(draft.characters):
            _cut(draft, *found.span())
            last = found.start() == len(draft.characters)
            place = Place(0 if last else found.start(), found[1] or found[2], draft.fragment)
            (waiting if last else draft.places).append(place)
        if not draft.characters:
            waiting = draft.places + waiting
    return [draft for draft in drafts if draft.characters]


def by_paragraphs(drafts: list[Draft]) -> list[Draft]:
    """A block whose address is `p91` and which begins "91." heads that paragraph."""
    for draft in drafts:
        number = _NUMBERED.match(draft.characters)
        if number and draft.fragment == f"p{number[1]}":
            draft.places = [Place(0, number[1], draft.fragment)]
            if any(span == (0, len(draft.characters), "bold") for span in draft.spans):
                draft.kind = "heading"
    return drafts


def by_counting(drafts: list[Draft]) -> list[Draft]:
    for number, draft in enumerate(drafts, 1):
        draft.places = [Place(0, str(number))]
    return drafts


def by_cantos(drafts: list[Draft]) -> list[Draft]:
    """Only the first poem in cantos, without its editor's line numbers and notes."""
    starts = (at for at, draft in enumerate(drafts) if _CANTO.fullmatch(draft.characters))
    poem = takewhile(
        lambda draft: draft.kind != "heading" or _CANTO.fullmatch(draft.characters),
        drafts[next(starts, len(drafts)) :],
    )
    kept: list[Draft] = []
    canto = line = 0
    in_verse = False
    for draft in poem:
        if draft.kind == "heading":
            canto, line, in_verse = canto + 1, 0, True
            draft.places = [Place(0, f"{canto}.1", draft.fragment)]
            kept.append(draft)
        elif in_verse:
            # The verse fills one cell of a table, and the cell beside it has the numbers.
            verse, beside, _ = draft.characters.partition("\t")
            in_verse = not beside and any(each.isalpha() for each in verse)
            if not any(each.isalpha() for each in verse):
                continue
            _cut(draft, len(verse), len(draft.characters))
            draft.kind, draft.places = "verse", []
            for found in re.finditer(".+", verse):
                if (line := line + 1) > 1:
                    draft.places.append(Place(found.start(), f"{canto}.{line}", draft.fragment))
            kept.append(draft)
    return kept


def _cut(draft: Draft, start: int, end: int) -> None:
    def moved(offset: int) -> int:
        return offset if offset <= start else max(start, offset - (end - start))

    draft.characters = draft.characters[:start] + draft.characters[end:]
    spans = (Span(moved(span.start), moved(span.end), span.kind) for span in draft.spans)
    draft.spans = [span for span in spans if span.start < span.end]
