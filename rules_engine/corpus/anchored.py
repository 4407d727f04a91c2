"""Finds the broken links between the statements and the texts."""

from collections.abc import Iterator
from pathlib import Path

from rules_engine.corpus.faults import Fault
from rules_engine.corpus.model import Corpus
from rules_engine.texts import cache, stored
from rules_engine.texts.anchors import anchored


def anchor_faults(corpus: Corpus, root: Path) -> Iterator[Fault]:
    """Each anchor must have its statement, and must hold in any text that is in the cache."""
    for game in corpus.games.values():
        file, statements = stored.file_of(game.id), game.statements
        try:
            anchors = stored.read_game(root, game.id)
        except stored.AnchorsError as error:
            yield Fault(file, "", error.reason)
            continue
        for name, own in anchors.items():
            witness, _, number = name.split(".", 2)
            if name not in statements and (number != stored.WHOLE or witness not in game.testimony):
                yield Fault(file, name, "there is no such statement: take out its line")
            elif text := cache.load(witness):
                for anchor in own:
                    remade = anchored(text, anchor.start, anchor.end)
                    if anchor != (remade._replace(runs="") if number == stored.WHOLE else remade):
                        yield Fault(file, name, "its anchor does not fit the text: anchor it again")
