"""Makes the search index find a word typed without its accents, and a game by any name."""

import json
import re
import unicodedata
from collections.abc import Iterator
from html import unescape
from pathlib import Path

from eldest_site.pages import addresses
from rules_engine.corpus.model import Corpus


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.replace("œ", "oe").replace("æ", "ae"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _plain_spellings(text: str) -> list[str]:
    words = re.findall(r"\w+", unescape(text).lower())
    return sorted({unaccented(word) for word in words if not word.isascii()} - set(words))


def _other_names(corpus: Corpus) -> Iterator[tuple[str, tuple[str, ...]]]:
    for game in corpus.games.values():
        yield addresses.game(game), tuple(each.name for each in game.other_names)
    for term in corpus.terms.values():
        yield addresses.term(term), (*term.forms[1:], *term.spellings, *term.synonyms)


def widen(index_file: Path, corpus: Corpus) -> None:
    """Give each entry its other names, and the plain spellings of its accented words.

    They go in two more fields, which count for as much as the title and the text but are not shown.
    """
    index = json.loads(index_file.read_text(encoding="utf-8"))
    fields = index["config"]["fields"]
    fields |= {"names": fields["title"], "words": fields["text"]}
    other_names = dict(_other_names(corpus))
    for entry in index["docs"]:
        names = other_names.get(entry["location"], ())
        more = {
            "names": [*names, *_plain_spellings(" ".join([entry["title"], *names]))],
            "words": _plain_spellings(entry["text"]),
        }
        entry |= {field: " ".join(words) for field, words in more.items() if words}
    compact = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    index_file.write_text(compact, encoding="utf-8")
