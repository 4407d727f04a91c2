"""The ways in which a word may reach us: spelt as of old, or damaged by a scanner.

Nothing is matched by likeness, since *carriage* is very like *marriage*. Each word that we look
for is expanded into the spellings that printers and scanners are known to make of it.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

ILLEGIBLE = "•"

# Old printers used u and v as one letter, and i, j and y as another.
_ONE_LETTER = str.maketrans(
    {"v": "u", "j": "i", "y": "i", "œ": "oe", "æ": "ae", "'": "", "’": "", "\N{SOFT HYPHEN}": ""}
)
_OLD = (
    (r"([^aeiouhs])(s?)$", r"\1e\2"),  # trumpe, packes
    (r"([aeiou])([bdglmnprt])(s?)$", r"\1\2\2\3"),  # begg, cutts
    (r"([aeiou])([bdglmnprt])(s?)$", r"\1\2\2e\3"),  # cutte
    (r"(?<=...)ed$", "d"),  # discard'd
    (r"(?<=..[kp])ed$", "t"),  # trumpt
    (r"([^aeiou])\1(?=ing$|ed$)", r"\1"),  # beging
)
_DOUBLED = re.compile(r"([^aeiou ])\1")
_LONG_S = re.compile(r"s(?=\w)")
_MISREAD = {"m": ("rn",), "e": ("c",), "c": ("e",), "l": ("1", "i"), "o": ("0",), "i": ("1", "l")}
_LEAST_MISREAD = 5  # In a shorter word, one wrong letter too often makes another word.

# Words in their own right that the changes above would make of a term, a card or a game.
_OTHER_WORDS = """
    bide bides cute devees dome done donne fate feller fide fides fitting fittings flame flames
    pipe pipes piquette putt rune runes
""".split()  # noqa: SIM905


@lru_cache(maxsize=1 << 16)
def key(word: str) -> str:
    """A word without its case, accents and apostrophes, and with a long s as an s."""
    letters = unicodedata.normalize("NFKD", word.casefold()).replace("vv", "w")
    return "".join(c for c in letters if not unicodedata.combining(c)).translate(_ONE_LETTER)


def keys(phrase: str) -> str:
    return " ".join(map(key, re.split(r"[\s-]+", phrase.strip())))


def variants(phrase: str) -> set[str]:
    """The other keys under which a phrase may be found, with one space between their words."""
    words = keys(phrase).split()
    found = {"".join(words)} if len(words) > 1 else set()
    for place, word in enumerate(words):
        found |= {" ".join([*words[:place], each, *words[place + 1 :]]) for each in _of(word)}
    # A scanner that has one of these faults has it in every word.
    for spelt in {" ".join(words), *found}:
        found |= {_LONG_S.sub("f", spelt), " ".join(_DOUBLED.sub(r"\1 ", spelt).split())}
    return found - {" ".join(words), *map(key, _OTHER_WORDS)}


def _of(word: str) -> Iterator[str]:
    if len(word) < 3:
        return
    yield from (re.sub(old, new, word) for old, new in _OLD)
    if len(word) < _LEAST_MISREAD:
        return
    yield _DOUBLED.sub(r"\1", word)
    for place, letter in enumerate(word):
        for misread in (*_MISREAD.get(letter, ()), ILLEGIBLE):
            yield word[:place] + misread + word[place + 1 :]
