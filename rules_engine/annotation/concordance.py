"""Every use of a word in a text, in whatever spelling and whatever sense."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules_engine.annotation.lexicon import Lexicon, Words
from rules_engine.annotation.surroundings import Surroundings
from rules_engine.texts.model import Text


class Line(NamedTuple):
    """One use, between the words on either side of it."""

    before: str
    word: str
    after: str
    locator: str


class Concordance:
    """Reads a text once, and is then quick to ask about any number of words."""

    def __init__(self, text: Text) -> None:
        self.text = text
        self._words = Words(text.characters)
        self._places: dict[str, list[int]] = {}
        for place, key in enumerate(self._words.keys):
            self._places.setdefault(key, []).append(place)

    @cached_property
    def surroundings(self) -> Surroundings:
        return Surroundings(self._words)

    def uses(self, forms: Iterable[str]) -> list[tuple[int, int]]:
        """Where each use of any of these forms starts and ends, in order."""
        lexicon, words = _lexicon(tuple(forms)), self._words
        places = (place for key in lexicon.openings() for place in self._places.get(key, ()))
        uses, done = [], -1
        for first in sorted(places):
            if first > done and (found := lexicon.at(words, first)):
                uses.append((words.starts[first], words.ends[done := found.last]))
        return uses

    def line(self, start: int, end: int, width: int) -> Line:
        """With as many whole words on each side as fit in `width` characters."""
        characters = self.text.characters
        low, high = max(0, start - width - 1), end + width + 1
        before, after = characters[low:start], characters[end:high]
        before, word, after = map(_on_one_line, (before, characters[start:end], after))
        if low:
            before = before.partition(" ")[2]
        if high < len(characters):
            after = after.rpartition(" ")[0]
        return Line(before, word, after, self.text.locator(start, end))


@lru_cache(maxsize=1024)
def _lexicon(forms: tuple[str, ...]) -> Lexicon[None]:
    return Lexicon((form, None) for form in forms)


def _on_one_line(words: str) -> str:
    return " ".join(f"|{words}|".split())[1:-1]
