"""Reduces a passage to what its printings, scans and pastes have in common.

Only letters are kept, in lower case and without accents. Letters that old presses or scanners
confuse become one: ſ and f are s, v is u, j and y are i, and vv is w. A doubled letter is single,
so that "fol ow" meets "follow".
"""

import re
import unicodedata
from array import array

_UNDECOMPOSED = {"æ": "ae", "œ": "oe", "ʋ": "v", "ø": "o"}
_CONFUSED = str.maketrans("fvjy", "suii")
_DOUBLED = re.compile(r"(.)\1+")


class _Letters(dict[int, str]):
    """For `str.translate`: the plain letters of each character, worked out on first meeting."""

    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFKD", chr(code)).casefold() if chr(code).isalpha() else ""
        plain = "".join(_UNDECOMPOSED.get(part, part) for part in parts)
        self[code] = "".join(letter for letter in plain if "a" <= letter <= "z")
        return self[code]


_LETTERS = _Letters()


def fold(passage: str) -> str:
    """The passage's folded letters, all of them from a to z."""
    letters = passage.translate(_LETTERS).replace("vv", "w").translate(_CONFUSED)
    return _DOUBLED.sub(r"\1", letters)


def origins(passage: str) -> "array[int]":
    """For each letter of `fold(passage)`, the offset of the character that it came from."""
    offsets = array("I", (at for at, each in enumerate(passage) for _ in _LETTERS[ord(each)]))
    # The second v of a pair becomes a second w, and so goes with the other doubles.
    letters = passage.translate(_LETTERS).replace("vv", "ww").translate(_CONFUSED)
    pairs = zip(offsets, letters, f" {letters}", strict=False)
    return array("I", (at for at, letter, before in pairs if letter != before))
