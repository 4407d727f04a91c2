"""Finds the ranks that a copy has left without their suit signs, where we can restore them."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from rules_engine.annotation.index import IndexedSign
from rules_engine.annotation.marks import Mark
from rules_engine.annotation.surroundings import Surroundings

# Neither an initial, as in "J. Smith", nor a rank that still has its sign.
_BARE = re.compile(r"(?<![\w♠-♧'’-])[AKQJ][KQJTx2-9]*(?![\w♠-♧'’&-]|\. [A-Z])")
BESIDE = 40


def lost_signs_in(
    text: str, signs: Sequence[IndexedSign], terms: Sequence[Mark], around: Surroundings
) -> Iterator[Mark]:
    """Given the marks of the text's terms, in order."""
    starts = [term.start for term in terms]
    by_ranks: dict[str, list[IndexedSign]] = {}
    for sign in sorted(signs, key=lambda sign: not sign["beside"]):
        by_ranks.setdefault(sign["printed"], []).append(sign)
    for bare in _BARE.finditer(text):
        place = bare.start()
        for sign in by_ranks.get(bare[0], ()):
            near = terms[bisect_left(starts, place) : bisect_left(starts, place + BESIDE)]
            if around.game_at(place) == sign["game"] and (
                not sign["beside"] or any(term.id == sign["term"] for term in near)
            ):
                yield Mark(*bare.span(), "lost-sign", sign["id"])
                break
