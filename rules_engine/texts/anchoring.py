"""Turns an editor's worksheet, which quotes each passage's first and last words, into anchors.

[all-fours cotton-1674 111-113]
1: opening words ... closing words
5: all the words of a short passage
5: @132 a second passage ... on another page
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from rules_engine.core.errors import EldestError
from rules_engine.texts import cache, readers
from rules_engine.texts.anchors import Anchor, anchored
from rules_engine.texts.catalogue import catalogue
from rules_engine.texts.finding import whole_words
from rules_engine.texts.folding import fold
from rules_engine.texts.model import Text
from rules_engine.texts.stored import is_statement

_SECTION = re.compile(r"\[\s*(?P<game>\S+)\s+(?P<witness>\S+)(?:\s+(?P<where>.+?))?\s*\]")
_ENTRY = re.compile(r"(?P<number>[\w/-]+):\s*(?:@(?P<pages>\S+)\s+)?(?P<words>.+)")
_ELLIPSIS = re.compile(r"\s(?:\.\.\.|…)\s")
_WORD = re.compile(r"[^\W\d_]+|\d+|[♠♥♦♣♤♡♢♧🂠-🃿]")


class Found(NamedTuple):
    """One line of the worksheet, placed."""

    statement: str
    anchor: Anchor
    passage: str
    locator: str
    rivals: int
    """The other places at which its opening words stand."""


@dataclass
class _Section:
    prefix: str
    text: Text
    extent: tuple[int, int]
    reached: int = 0


def worked(worksheet: str, locators: Mapping[str, str]) -> Iterator[Found | str]:
    """What each line finds, or a sentence that says why it finds nothing.

    Args:
        locators: Every statement's, by id.
    """
    section, skipping = None, False
    for number, line in enumerate(map(str.strip, worksheet.split("\n")), 1):
        try:
            if not line or line.startswith("#"):
                continue
            if line.startswith("["):
                section, skipping = None, True
                section, skipping = _section(line, locators), False
            elif section:
                yield _entry(section, line, locators)
            elif not skipping:
                raise EldestError("begin with a line such as [all-fours cotton-1674 111-113]")
        except EldestError as error:
            yield f"line {number}: {error}"


def extent(text: Text, pages: str) -> tuple[int, int]:
    """Where `111` or `111-113` starts and ends. With no pages, it is the whole text."""
    if not pages:
        return 0, len(text.characters)
    labels = re.split("[-–]", pages, maxsplit=1)
    first, last = text.extent(labels[0]), text.extent(labels[-1])
    if not first or not last:
        raise EldestError(f"the text has no {text.unit} {labels[-1] if first else labels[0]!r}")
    if last < first:
        raise EldestError(f"{pages} runs backwards")
    return first[0], last[1]


def is_cited(label: str, locator: str) -> bool:
    """Whether a locator such as `pp. 111–113, 132` takes in this page, or this line of a canto."""
    number = label.rpartition(".")[2]
    if not number.isdecimal():
        return label in re.findall(r"\w+", locator)
    ranges = re.findall(r"([0-9]+)(?:[-–]([0-9]+))?", locator)
    return any(int(first) <= int(number) <= int(last or first) for first, last in ranges)


def _section(line: str, locators: Mapping[str, str]) -> _Section:
    if not (found := _SECTION.fullmatch(line)):
        raise EldestError("write a heading as [GAME WITNESS PAGES]")
    game, witness, where = found["game"], found["witness"], found["where"] or ""
    prefix = f"{witness}.{game}."
    if not any(name.startswith(prefix) for name in locators):
        raise EldestError(f"{game} has no statement by {witness}: write the statements first")
    if witness in catalogue():
        text = cache.required(witness)
        return _Section(prefix, text, extent(text, where))
    if not Path(where).is_file():
        raise EldestError(f"{witness} has no public text: name your copy's file in place of pages")
    text = readers.read(Path(where).read_bytes(), "plain")
    return _Section(prefix, text, extent(text, ""))


def _entry(section: _Section, line: str, locators: Mapping[str, str]) -> Found:
    if not (entry := _ENTRY.fullmatch(line)):
        raise EldestError("write NUMBER: opening words ... closing words")
    name, text = section.prefix + entry["number"], section.text
    if name not in locators and is_statement(name):
        raise EldestError(f"there is no statement {name}")
    low, high = extent(text, entry["pages"]) if entry["pages"] else section.extent
    opening, *closing = _ELLIPSIS.split(entry["words"], maxsplit=1)
    # A passage begins on the pages given, but may run over.
    characters, limit = text.characters, max(high, section.extent[1]) + 3000
    starts = [each for each in _occurrences(characters, opening, low, limit) if each[0] < high]
    if not starts:
        raise EldestError(f"{name}: “{opening}” is not in {text.locator(low, high)}")
    cited = locators.get(name, "")
    starts = [each for each in starts if is_cited(text.place(each[0]).label, cited)] or starts
    start, end = next((each for each in starts if each[0] >= section.reached), starts[0])
    if closing:
        ends = (
            last for _, last in _occurrences(characters, closing[0], start, limit) if last >= end
        )
        if not (end := next(ends, 0)):
            raise EldestError(f"{name}: “{closing[0]}” does not follow “{opening}”")
    start, end = whole_words(characters, start, end)
    if not entry["pages"]:
        section.reached = start
    anchor = anchored(text, start, end)
    if not is_statement(name):
        anchor = anchor._replace(runs="")
    return Found(name, anchor, characters[start:end], text.locator(start, end), len(starts) - 1)


def _occurrences(characters: str, words: str, low: int, high: int) -> Iterator[tuple[int, int]]:
    """Word for word, whatever the stops, the case and the letters that folding makes one."""
    wanted = [fold(word) or word for word in _WORD.findall(words)]
    found = list(_WORD.finditer(characters, low, high))
    folded = [fold(word[0]) or word[0] for word in found]
    for at in range(len(found) if wanted else 0):
        if folded[at] == wanted[0] and folded[at : at + len(wanted)] == wanted:
            yield found[at].start(), found[at + len(wanted) - 1].end()
