"""A statement's or a step's own words, for showing away from the witness's page."""

import json
from collections.abc import Iterable, Iterator

from markupsafe import Markup

from eldest_site.originals.library import Library
from eldest_site.originals.setting import Compositor
from rules_engine.texts.anchors import Anchor
from rules_engine.texts.model import Text

_LONGEST = 900
"""In characters. The rest is a tap away, on the witness's page."""


def quoted(text: Text, anchors: Iterable[Anchor]) -> Markup:
    pieces = []
    for anchor in anchors:
        start, end, more = anchor.start, anchor.end, ""
        if end - start > _LONGEST:
            end, more = max(start + 1, text.characters.rfind(" ", start, start + _LONGEST)), " […]"
        html = Compositor(text, (start, end)).set(start, end)
        pieces.append(html.replace("<br><br>", "<br>").replace("\t", "\N{EM SPACE}") + more)
    return Markup(" […] ".join(pieces))


def files(library: Library) -> Iterator[tuple[str, str]]:
    """For each game, its statements' originals. A game's page has no room to carry them."""
    for game in library.corpus.games.values():
        originals = {
            statement.id: quoted(library.texts[statement.witness], library.of(statement))
            for statement in game.statements.values()
            if statement.bears_on and library.is_quotable(statement)
        }
        if originals:
            yield f"texts/originals/{game.id}.json", json.dumps(originals, ensure_ascii=False)
