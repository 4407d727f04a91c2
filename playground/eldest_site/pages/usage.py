"""How the books use each term: the stored counts and, for the texts in the cache, some lines."""

import json
from collections.abc import Mapping
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from eldest_site.runtime import cache as made
from rules_engine import annotation
from rules_engine.annotation.concordance import Concordance
from rules_engine.corpus import counts
from rules_engine.corpus.model import Corpus, Term, Witness
from rules_engine.corpus.reader import DATA
from rules_engine.texts.cache import held
from rules_engine.texts.catalogue import Transcription, catalogue
from rules_engine.texts.model import Text

MOST_LINES = 4
WIDTH = 70


class Quoted(NamedTuple):
    before: str
    word: str
    after: str
    locator: str
    address: str
    """Of its page in the public copy."""


class Row(NamedTuple):
    """One book's use of one term."""

    witness: Witness
    total: int
    lines: list[Quoted]


class Usage:
    def __init__(self, corpus: Corpus) -> None:
        self._counts = counts.stored(corpus, DATA)
        self._books = [each for each in corpus.witnesses.values() if each.id in catalogue()]
        terms = [term for term in corpus.terms.values() if not term.editorial]
        self._lines = {
            name: _lines(catalogue()[name], text, terms) for name, text in held().items()
        }
        self.has_texts = bool(self._lines)

    def rows(self, term: Term) -> list[Row]:
        """Every book, oldest first. None at all if the term has not been counted."""
        if term.id not in self._counts:
            return []
        return [
            Row(
                book,
                self._counts[term.id].get(book.id, 0),
                [Quoted(*line) for line in self._lines.get(book.id, {}).get(term.id, ())],
            )
            for book in self._books
        ]


def _lines(entry: Transcription, text: Text, terms: list[Term]) -> Mapping[str, list[list[str]]]:
    """Reading a book takes up to a second, so the lines are kept until something changes."""

    def make() -> bytes:
        book = Concordance(text)
        return json.dumps({term.id: _chosen(entry, book, term) for term in terms}).encode()

    wanted = [(term.id, counts.words_of(term), term.witness, term.locator) for term in terms]
    asked = repr((entry, text.places, wanted)).encode()
    key = made.digest(_code(), asked, text.characters.encode())
    return dict(json.loads(made.remembered(key, make)))


def _chosen(entry: Transcription, book: Concordance, term: Term) -> list[Quoted]:
    """The first uses where the talk is of cards, beginning at the one that dates the term."""
    text, uses = book.text, book.uses(counts.words_of(term))
    if term.witness == entry.id:
        cited = (at for at, use in enumerate(uses) if _is_cited(text.locator(*use), term))
        uses = uses[next(cited, 0) :]
    uses = [use for use in uses if text.place(use[0]).label not in entry.cautions]
    at_cards = (
        use
        for use in uses
        if book.surroundings.is_of_cards(use[0]) or (term.witness == entry.id and use is uses[0])
    )
    return [
        Quoted(*book.line(*use, WIDTH), entry.address(text.place(use[0]).fragment))
        for use in islice(at_cards, MOST_LINES)
    ]


def _is_cited(locator: str, term: Term) -> bool:
    return locator == term.locator.partition(",")[0]


@cache
def _code() -> bytes:
    files = [Path(__file__), *sorted(Path(annotation.__file__).parent.glob("*.py"))]
    return b"".join(file.read_bytes() for file in files)
