"""Finds anchored passages in any printing, scan or paste, in time linear in its length."""

from binascii import crc32
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rules_engine.texts.anchors import HASH_MASK, RUN, Anchor
from rules_engine.texts.folding import fold, origins

# Books of rules share many a phrase, so a few runs prove nothing alone. They are believed
# only beside a passage that is sure, and that stood as far from them in the pinned copy.
_SURE_SHARE = 0.5
_SURE_LETTERS = 3 * RUN
_LIKELY_SHARE = 0.2
_LIKELY_LETTERS = 2 * RUN - 4
_NEIGHBOURHOOD = 3000
_SLACK = 30
"""In letters: room for a running head, or for a few words put in or left out."""
_OPEN_CHAINS = 4

_Chain = list[tuple[int, int]]
"""Runs found in order: each one's place in the anchor, and in the folded passage."""


class Match(NamedTuple):
    """An anchored passage, found. Offsets count the code points of what was searched."""

    statement: str
    anchor: Anchor
    start: int
    end: int
    share: float
    """Of the anchor's runs, those that were found: 1 where the wording is the same."""


class _Candidate(NamedTuple):
    match: Match
    sure: bool


class Finder:
    """Made once from all the anchors, by statement id, and then asked of any passage."""

    def __init__(self, anchors: Mapping[str, Iterable[Anchor]]) -> None:
        self._anchors = [(name, each) for name, own in anchors.items() for each in own]
        self._counts: list[int] = []
        self._runs: dict[int, list[tuple[int, int]]] = {}
        for number, (_, anchor) in enumerate(self._anchors):
            runs = set(anchor.hashed_runs())
            self._counts.append(len(runs))
            for offset, hashed in runs:
                self._runs.setdefault(hashed, []).append((number, offset))

    def find(self, passage: str) -> list[Match]:
        """Every anchored passage in this one, in order. Two may overlap, and one may recur."""
        letters, runs = fold(passage).encode(), self._runs
        hits: defaultdict[int, _Chain] = defaultdict(list)
        for at in range(len(letters) - RUN + 1):
            if (hashed := crc32(letters[at : at + RUN]) & HASH_MASK) in runs:
                for number, offset in runs[hashed]:
                    hits[number].append((offset, at))
        chains = [
            (number, chain)
            for number, own in hits.items()
            for chain in _chains(own)
            if _covered(chain) >= _LIKELY_LETTERS
        ]
        offsets = origins(passage) if chains else ()
        candidates = []
        for number, chain in chains:
            name, anchor = self._anchors[number]
            first = min(len(letters) - 1, max(0, chain[0][1] - chain[0][0]))
            last = min(len(letters), chain[-1][1] - chain[-1][0] + anchor.letters) - 1
            start, end = whole_words(passage, offsets[first], offsets[max(first, last)] + 1)
            share = len(chain) / self._counts[number]
            # A passage that is cut short can only have the runs that fall within it.
            possible = min(1, (last + 1 - first) / max(1, anchor.letters))
            needed = _SURE_LETTERS if possible == 1 else 4 * RUN
            sure = share >= _SURE_SHARE * possible and _covered(chain) >= needed
            if sure or share >= _LIKELY_SHARE:
                candidates.append(_Candidate(Match(name, anchor, start, end, share), sure))
        return _best(list(_believed(sorted(candidates, key=lambda each: each.match[2:4]))))


def _chains(hits: _Chain) -> list[_Chain]:
    """Groups runs that lie in the right order, and at about the right distance apart."""
    chains: list[_Chain] = []
    for offset, at in hits:
        fitting = [
            chain
            for chain in chains[-_OPEN_CHAINS:]
            if (expected := offset - chain[-1][0]) > 0
            and 0 < at - chain[-1][1] <= expected + _SLACK + expected // 4
            and at - chain[-1][1] >= expected - _SLACK - expected // 4
        ]
        if fitting:
            max(fitting, key=len).append((offset, at))
        else:
            chains.append([(offset, at)])
    return chains


def _covered(chain: _Chain) -> int:
    steps = (chain[index][0] - chain[index - 1][0] for index in range(1, len(chain)))
    return RUN + sum(min(RUN, step) for step in steps)


def _believed(candidates: list[_Candidate]) -> Iterator[Match]:
    sure = [each.match for each in candidates if each.sure]
    starts = [match.start for match in sure]
    for match, is_sure in candidates:
        low = bisect_left(starts, match.start - _NEIGHBOURHOOD)
        high = bisect_right(starts, match.start + _NEIGHBOURHOOD)
        if is_sure or any(_neighbours(match, sure[index]) for index in range(low, high)):
            yield match


def _best(matches: list[Match]) -> list[Match]:
    """An author repeats himself, so where a passage is found whole its echoes are dropped."""
    whole = {(match.statement, match.anchor) for match in matches if match.share == 1}
    return [each for each in matches if each.share == 1 or each[:2] not in whole]


def _neighbours(one: Match, other: Match) -> bool:
    if one.statement.partition(".")[0] != other.statement.partition(".")[0]:
        return False
    expected = one.anchor.start - other.anchor.start
    return abs(one.start - other.start - expected) <= 2 * _SLACK + abs(expected) // 4


def whole_words(passage: str, start: int, end: int) -> tuple[int, int]:
    """Widens a stretch to whole words, with the stops and quotation marks that cling to them."""
    earliest, latest = max(0, start - _SLACK), min(len(passage), end + _SLACK)
    while start > earliest and (passage[start - 1].isalnum() or passage[start - 1] in "([“‘\"'"):
        start -= 1
    while end < latest and passage[end].isalnum():
        end += 1
    while end < latest and passage[end] in ".,;:!?)]”’\"'":
        end += 1
    return start, end
