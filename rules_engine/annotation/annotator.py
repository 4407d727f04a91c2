"""Marks the terms, cards, games and lost suit signs in a text, in time in line with its length."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from rules_engine.annotation.cards import cards_in
from rules_engine.annotation.echoes import game_of, without_echoes
from rules_engine.annotation.index import Index
from rules_engine.annotation.lexicon import Found, Lexicon, Words
from rules_engine.annotation.lost_signs import lost_signs_in
from rules_engine.annotation.marks import Mark
from rules_engine.annotation.spelling import keys
from rules_engine.annotation.surroundings import Surroundings
from rules_engine.texts.anchors import Anchor
from rules_engine.texts.finding import Finder, Match

# A game with a name this short, such as Put or Don, shares it with an ordinary word.
_SHORT_NAME = 8
_OBJECTS = set(keys("a an the your his her their them it down out up on off aside").split())
_STUMPS = {"shuf", "baf", "set", "bat"}
_FELLOWS = {"high", "low", "jack", "pips"}
_COMPANY = 6  # Words.


class Annotation(NamedTuple):
    marks: list[Mark]
    matches: list[Match]
    """The passages from which we drew a statement."""


class Annotator:
    """It spells out every variant of every term when it is made, so keep it."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self._terms = Lexicon(
            (form, name) for name, term in index["terms"].items() for form in term["forms"]
        )
        self._games = Lexicon(
            (name, game) for game, names in index["games"].items() for name in names
        )

    def annotate(self, text: str) -> Annotation:
        """A passage that is recognised also tells us which game its words belong to."""
        words = Words(text)
        around = Surroundings(words)
        games = list(self._games_in(words, around))
        matches = without_echoes(self._finder.find(text), {game.id for game in games}, len(text))
        about = [(match.start, game_of(match)) for match in matches]
        return Annotation(self._marks(words, around, games, about), matches)

    @cached_property
    def _finder(self) -> Finder:
        rows = self.index["anchors"].items()
        return Finder({name: [Anchor(*row) for row in own] for name, own in rows})

    def marks(self, text: str, about: Iterable[tuple[int, str]] = ()) -> list[Mark]:
        """In order, and none overlapping another.

        Args:
            about: Places from which the text is known to be about a game, each with the game's id.
        """
        words = Words(text)
        around = Surroundings(words)
        return self._marks(words, around, list(self._games_in(words, around)), about)

    def _marks(
        self,
        words: Words,
        around: Surroundings,
        games: list[Mark],
        about: Iterable[tuple[int, str]],
    ) -> list[Mark]:
        text = words.text
        for place, game in sorted([*about, *((each.start, each.id) for each in games)]):
            around.name(place, game)
        terms = list(self._terms_in(words, around))
        signs = lost_signs_in(text, self.index["signs"], terms, around)
        # A name in lower case, such as the guimbarde, told us the game but is itself a term.
        games = [each for each in games if text[each.start].isupper()]
        return _apart([*cards_in(words), *signs, *games, *terms])

    def _games_in(self, words: Words, around: Surroundings) -> Iterator[Mark]:
        for found in self._games.find(words):
            start, end = words.starts[found.first], words.ends[found.last]
            capital, one_word = words.is_capital(found.first), found.first == found.last
            if end - start <= _SHORT_NAME or words.keys[found.first] == "the":
                plain = one_word and words.following(found.last) in _OBJECTS
                known = capital and not plain and around.is_of_cards(start)
            else:
                known = capital or found.meanings[0] in self._eponyms(words, found.first)
            if known:
                yield Mark(start, end, "game", found.meanings[0])

    def _eponyms(self, words: Words, first: int) -> list[str]:
        """The terms that begin here. One with a game's id gave the game its name."""
        term = self._terms.at(words, first)
        return term.meanings if term else []

    def _terms_in(self, words: Words, around: Surroundings) -> Iterator[Mark]:
        found = [each for each in self._terms.find(words) if not _is_tail(words, each.first)]
        for place, each in enumerate(found):
            term = self._meaning(each, words, around)
            if not term and each.first < each.last:
                # Another game's phrase, such as "the point", may hide a term of this one.
                inner = self._terms.at(words, each.first + 1)
                if inner and inner.last <= each.last:
                    each, term = inner, self._meaning(inner, words, around)
            if term and (term != "game" or _is_the_point(words, found, place)):
                yield Mark(words.starts[each.first], words.ends[each.last], "term", term)

    def _meaning(self, found: Found[str], words: Words, around: Surroundings) -> str | None:
        """The term of the game in hand, or else a general one, or else another game's."""
        start, terms = words.starts[found.first], self.index["terms"]
        game = around.game_at(start)

        def nearness(name: str) -> int:
            return 0 if game in terms[name]["games"] else 2 if terms[name]["games"] else 1

        for name in sorted(found.meanings, key=nearness):
            term = terms[name]
            in_mind = around.has_in_mind(start, term["games"])
            if term["games"] and not in_mind and (term["everyday"] or term["local"]):
                continue
            # High and Low are known from high and low by their capitals.
            if term["everyday"] and term["forms"][0].istitle() > words.is_capital(found.first):
                continue
            if around.is_of_cards(start) or (in_mind and not term["everyday"]):
                return name
        return None


def _is_tail(words: Words, word: int) -> bool:
    """Whether it ends a word that a scanner broke, as "led" ends "shuf led"."""
    return word > 0 and words.keys[word - 1] in _STUMPS and words.keys[word] == "led"


def _is_the_point(words: Words, found: list[Found[str]], place: int) -> bool:
    """Old printers give every game a capital, so Game must head a paragraph or be in company."""
    word = found[place].first
    return (word > 0 and words.gap(word - 1).count("\n") > 1) or any(
        abs(other.first - word) <= _COMPANY and _FELLOWS.intersection(other.meanings)
        for other in found[max(place - 3, 0) : place + 4]
    )


def _apart(marks: list[Mark]) -> list[Mark]:
    """Of two that overlap, the earlier stays, or the longer, or the one listed first."""
    kept: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: (mark.start, -mark.end)):
        if not kept or mark.start >= kept[-1].end:
            kept.append(mark)
    return kept
