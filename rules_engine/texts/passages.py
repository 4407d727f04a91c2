"""Works out from the anchors which stretches of a text are a witness's passage on a game."""

from collections.abc import Iterable

from rules_engine.texts.anchors import Anchor
from rules_engine.texts.model import Text
from rules_engine.texts.stored import WHOLE, Anchors

Extent = tuple[int, int]

_BRIDGED = 2500
"""In characters: the longest stretch between two anchors that is taken to be on the same game."""


def by_testimony(anchors: Anchors) -> dict[tuple[str, str], Anchors]:
    """By witness and game, and then by number alone."""
    grouped: dict[tuple[str, str], Anchors] = {}
    for name, own in anchors.items():
        witness, game, number = name.split(".", 2)
        grouped.setdefault((witness, game), {})[number] = own
    return grouped


def shown(text: Text, anchors: Anchors) -> list[Extent]:
    """All that a page must show, in whole blocks, given one testimony's anchors by number."""
    every = [anchor for own in anchors.values() for anchor in own]
    return _joined(text, every, 2 if WHOLE in anchors else _BRIDGED)


def account(text: Text, anchors: Anchors) -> list[Extent]:
    """The declared passage alone, if there is one, without remarks from elsewhere in the book."""
    return _joined(text, anchors[WHOLE], 2) if WHOLE in anchors else shown(text, anchors)


def _joined(text: Text, anchors: Iterable[Anchor], bridged: int) -> list[Extent]:
    extents: list[Extent] = []
    for anchor in sorted(anchors, key=lambda anchor: anchor.start):
        if not (blocks := text.blocks_in(anchor.start, anchor.end)):
            continue
        start, end = blocks[0].start, blocks[-1].end
        if blocks[0].kind != "heading":
            above = text.blocks_in(start - 3, start)
            start = above[0].start if above and above[0].kind == "heading" else start
        if extents and start - extents[-1][1] <= bridged:
            start, earlier_end = extents.pop()
            end = max(end, earlier_end)
        extents.append((start, end))
    return extents
