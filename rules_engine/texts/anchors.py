"""Where a passage stands in a text, told in offsets and hashes and none of its words."""

from binascii import a2b_base64, b2a_base64, crc32
from hashlib import sha256
from typing import NamedTuple

from rules_engine.texts.folding import fold
from rules_engine.texts.model import Text

RUN = 14
"""The folded letters in a run."""
HASH_BYTES = 3
HASH_MASK = (1 << 8 * HASH_BYTES) - 1
_FEWEST_RUNS, _MOST_RUNS = 8, 48
_SHORTEST_WINDOW = 4 * RUN
_CONTEXT = 400


class Anchor(NamedTuple):
    """One passage. Its fields are plain, so `Anchor(*row)` remakes it from JSON."""

    first: str
    """The label of the page on which it begins."""
    last: str
    fragment: str
    """That page's address in the public copy."""
    start: int
    """Its offset in the characters of the pinned copy."""
    end: int
    hash: str
    """Of those characters exactly."""
    letters: int
    """Its length when folded."""
    before: int
    """The letters taken in before it, if it is too short to be known without its context."""
    after: int
    runs: str
    """In base 64, the hashes of runs spaced evenly over it and any such context."""

    def holds(self, characters: str) -> bool:
        """Whether the passage stands just where it did."""
        return seal(characters[self.start : self.end]) == self.hash

    def hashed_runs(self) -> list[tuple[int, int]]:
        """Each run's distance in letters from the start of the passage, and its hash."""
        packed = a2b_base64(self.runs)
        starts = _spaced(self.before + self.letters + self.after, len(packed) // HASH_BYTES)
        return [
            (start - self.before, int.from_bytes(packed[at : at + HASH_BYTES]))
            for start, at in zip(starts, range(0, len(packed), HASH_BYTES), strict=False)
        ]


def anchored(text: Text, start: int, end: int) -> Anchor:
    """The anchor of these characters."""
    characters = text.characters
    own = fold(characters[start:end])
    lacking = max(0, _SHORTEST_WINDOW - len(own))
    # Each is folded with the passage, in case a doubled letter spans the join.
    leading = fold(characters[max(0, start - _CONTEXT) : end])
    leading = leading[: len(leading) - len(own)]
    trailing = fold(characters[start : end + _CONTEXT])[len(own) :]
    before = min(len(leading), max(lacking // 2, lacking - len(trailing)))
    after = min(len(trailing), lacking - before)
    window = (leading[len(leading) - before :] + own + trailing[:after]).encode()
    count = min(_MOST_RUNS, max(_FEWEST_RUNS, len(window) // RUN))
    hashes = (crc32(window[at : at + RUN]) & HASH_MASK for at in _spaced(len(window), count))
    runs = b2a_base64(b"".join(each.to_bytes(HASH_BYTES) for each in hashes), newline=False)
    first, last = text.place(start), text.place(end - 1)
    exact = seal(characters[start:end])
    where = (first.label, last.label, first.fragment, start, end)
    return Anchor(*where, exact, len(own), before, after, runs.decode())


def seal(passage: str) -> str:
    return sha256(passage.encode(errors="replace")).hexdigest()[:8]


def _spaced(window: int, count: int) -> list[int]:
    if window < RUN:
        return []
    return [index * (window - RUN) // max(1, count - 1) for index in range(count)]
