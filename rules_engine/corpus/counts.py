"""How often each book uses each term. `eldest count` stores the figures beside the terms."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

from pydantic import TypeAdapter

from rules_engine.annotation.concordance import Concordance
from rules_engine.corpus.faults import CorpusError, Fault
from rules_engine.corpus.model import Corpus, Id, Term
from rules_engine.corpus.reader import terms_file
from rules_engine.files import write_whole

Counts: TypeAlias = dict[str, dict[str, int]]
"""By term and then by witness, leaving out the books that never use it."""

_SHAPE = TypeAdapter(dict[Id, dict[Id, int]])
# Blank lines between the terms let two changes to one file merge.
_HEADING = "# Written by `eldest count`: each book's uses of each term, in any sense.\n"


def words_of(term: Term) -> tuple[str, ...]:
    """All that counts as a use of it."""
    return tuple(dict.fromkeys((*term.forms, *term.spellings)))


def counts_file(game: str | None) -> str:
    return terms_file(game).replace(".toml", "-counts.toml")


def counted(corpus: Corpus, books: Mapping[str, Concordance]) -> Counts:
    return {
        term.id: {
            witness: count
            for witness, book in books.items()
            if (count := len(book.uses(words_of(term))))
        }
        for term in corpus.terms.values()
        if not term.editorial
    }


def stored(corpus: Corpus, root: Path) -> Counts:
    """A term that has never been counted is missing."""
    counts: Counts = {}
    for game in (None, *corpus.every_game):
        if (file := root / counts_file(game)).exists():
            try:
                counts |= _SHAPE.validate_python(tomllib.loads(file.read_text("utf-8")))
            except ValueError:
                fault = Fault(counts_file(game), "", "is damaged: run `eldest count`")
                raise CorpusError([fault]) from None
    return counts


def store(corpus: Corpus, root: Path, counts: Counts) -> list[str]:
    """Write the files that have changed, and return their names."""
    lines: dict[str, list[str]] = {}
    for term, books in counts.items():
        pairs = ", ".join(f"{witness} = {count}" for witness, count in books.items())
        line = f"{term} = {{ {pairs} }}\n" if books else f"{term} = {{}}\n"
        lines.setdefault(counts_file(corpus.terms[term].game), [_HEADING]).append(line)
    changed = []
    for name, own in lines.items():
        file, content = root / name, "\n".join(own).encode()
        if not file.exists() or file.read_bytes() != content:
            write_whole(file, content)
            changed.append(name)
    return changed
