"""An annotated passage, told for a terminal."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from textwrap import wrap

from rules_engine.annotation.annotator import Annotation
from rules_engine.annotation.echoes import game_of
from rules_engine.core.cards import CARDS
from rules_engine.corpus.annotating import lost_signs
from rules_engine.corpus.marks import plain
from rules_engine.corpus.model import Corpus
from rules_engine.texts.model import Text

MOST_PLACES = 8
WIDTH = 100
_HEADINGS = {"lost-sign": "Lost suit signs", "game": "Games", "card": "Cards", "term": "Terms"}


def report(corpus: Corpus, text: Text, annotation: Annotation) -> Iterator[str]:
    """The statements in the order of the text, and then each thing found, with its places."""
    lines = [found.end() for found in re.finditer(r"\r\n?|\n", text.characters)]

    def place(offset: int) -> str:
        if text.places:
            return text.locator(offset, offset + 1)
        return f"line {bisect_right(lines, offset) + 1}"

    yield "Statements" if annotation.matches else "No passage here is one that we have anchored."
    for match in annotation.matches:
        statement = corpus.every_game[game_of(match)].statements[match.statement]
        yield f"  {place(match.start)}: {statement.id}"
        yield from _indented(statement.text)
        if statement.bears_on:
            yield from _indented(f"Rules: {', '.join(statement.bears_on)}")
    for kind, heading in _HEADINGS.items():
        found: dict[str, list[tuple[int, int]]] = {}
        for mark in annotation.marks:
            if mark.kind == kind:
                found.setdefault(mark.id, []).append((mark.start, mark.end))
        if found:
            yield f"\n{heading}"
        for name, spans in found.items():
            # A mark holds only letters, signs, spaces and hyphens, so it is safe to print.
            printed = dict.fromkeys(" ".join(text.characters[slice(*s)].split()) for s in spans)
            places = list(dict.fromkeys(place(start) for start, _ in spans))
            yield f"  {name} ({_some(list(printed))}): {_some(places)}"
            yield from _indented(_meaning(corpus, kind, name))


def _meaning(corpus: Corpus, kind: str, name: str) -> str:
    if kind == "term":
        return corpus.terms[name].meaning
    if kind != "lost-sign":
        return ""
    _, sign = lost_signs(corpus)[name]
    cards = " ".join(CARDS[card].sign for card in sign.cards)
    return f"{cards}, {sign.standing}. {sign.reason} Evidence: {', '.join(sign.evidence)}"


def _some(items: list[str]) -> str:
    more = len(items) - MOST_PLACES
    return ", ".join(items[:MOST_PLACES]) + (f" and {more} more" if more > 0 else "")


def _indented(text: str) -> list[str]:
    indent = " " * 6
    return wrap(
        plain(text), WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
