"""Splits a text into words, and finds phrases among them in one pass."""

import re
from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from rules_engine.annotation.spelling import ILLEGIBLE, key, keys, variants

T = TypeVar("T")

_LETTER = rf"(?:[^\W_]|[\u0300-\u036f\N{{SOFT HYPHEN}}{ILLEGIBLE}])"
# An apostrophe stays within play'd and don't, but parts dealer's and l'as.
_WORD = re.compile(rf"{_LETTER}+(?:['’](?:d|t)\b)?")
_BETWEEN = re.compile(r"\s*[-‐‑]?\s*")
_LINE_END = re.compile(r"(?:.[-‐¬]|\N{SOFT HYPHEN})[ \t]*[\r\n]\s*")
_WIDEST_GAP = 40


class Words:
    """A text's words, as their keys and where each begins and ends."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.keys: list[str] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        for word in _WORD.finditer(text):
            self.keys.append(key(word[0]))
            self.starts.append(word.start())
            self.ends.append(word.end())

    def gap(self, after: int) -> str:
        """What stands between this word and the next. A stop, if there is no next word near."""
        if after + 1 >= len(self.keys) or self.starts[after + 1] - self.ends[after] > _WIDEST_GAP:
            return "."
        return self.text[self.ends[after] : self.starts[after + 1]]

    def following(self, after: int) -> str:
        """The key of the next word, if no punctuation comes first."""
        return self.keys[after + 1] if _BETWEEN.fullmatch(self.gap(after)) else ""

    def is_capital(self, word: int) -> bool:
        return self.text[self.starts[word]].isupper()

    def is_broken(self, after: int) -> bool:
        """Whether this word ends a line with a hyphen."""
        return bool(_LINE_END.fullmatch(self.text[self.ends[after] - 1] + self.gap(after)))


class Found(NamedTuple, Generic[T]):
    """The words from `first` to `last`, both included, and all that they can mean."""

    first: int
    last: int
    meanings: list[T]


class Lexicon(Generic[T]):
    """Phrases and their meanings. A true spelling is never taken for a variant of another."""

    def __init__(self, phrases: Iterable[tuple[str, T]]) -> None:
        true: dict[str, list[T]] = {}
        varied: dict[str, list[T]] = {}
        for phrase, meaning in phrases:
            for table, spellings in ((true, {keys(phrase)}), (varied, variants(phrase))):
                for spelt in spellings:
                    if meaning not in table.setdefault(spelt, []):
                        table[spelt].append(meaning)
        self._meanings = varied | true
        self._beginnings = {
            spelt[:place]
            for spelt in self._meanings
            for place, letter in enumerate(spelt)
            if letter == " "
        }

    def find(self, words: Words) -> Iterator[Found[T]]:
        """In order, each the longest that begins where it does, and none within another."""
        text, done = words.text, -1
        for first, (spelt, end) in enumerate(zip(words.keys, words.ends, strict=True)):
            known = spelt in self._meanings or spelt in self._beginnings
            broken = text[end : end + 1] in "-‐¬\r\n"
            if (known or broken) and first > done and (found := self.at(words, first)):
                done = found.last
                yield found

    def openings(self) -> set[str]:
        """The keys with which a phrase can begin."""
        return {spelt.partition(" ")[0] for spelt in self._meanings}

    def at(self, words: Words, first: int) -> Found[T] | None:
        """The longest phrase that begins at this word."""
        best, last, spelt = None, first, words.keys[first]
        while True:
            if words.is_broken(last):
                whole = spelt + words.keys[last + 1]
                if whole in self._meanings or whole in self._beginnings:
                    last, spelt = last + 1, whole
            if spelt in self._meanings:
                best = Found(first, last, self._meanings[spelt])
            if spelt not in self._beginnings or not (following := words.following(last)):
                return best
            last, spelt = last + 1, f"{spelt} {following}"
