"""Finds the broken links between the statements and the texts."""

from collections.abc import Collection, Iterator
from pathlib import Path

from rules_engine.corpus.faults import Fault
from rules_engine.corpus.model import Corpus, Game, Statement
from rules_engine.texts import cache, stored
from rules_engine.texts.anchors import anchored
from rules_engine.texts.catalogue import catalogue


def anchor_faults(corpus: Corpus, root: Path) -> Iterator[Fault]:
    """Anchors and statements must have each other, and anchors must hold in any cached text."""
    for game in corpus.games.values():
        file, statements = stored.file_of(game.id), game.statements
        try:
            anchors = stored.read_game(root, game.id)
        except stored.AnchorsError as error:
            yield Fault(file, "", error.reason)
            continue
        for statement in _unanchored(game, anchors):
            reason = "its witness has a text, but it has no anchor: use `eldest texts anchor`"
            yield Fault(file, statement.id, reason)
        for name, own in anchors.items():
            witness, _, number = name.split(".", 2)
            if name not in statements and (number != stored.WHOLE or witness not in game.testimony):
                yield Fault(file, name, "there is no such statement: take out its line")
            elif text := cache.load(witness):
                for anchor in own:
                    remade = anchored(text, anchor.start, anchor.end)
                    if anchor != (remade._replace(runs="") if number == stored.WHOLE else remade):
                        yield Fault(file, name, "its anchor does not fit the text: anchor it again")


def _unanchored(game: Game, anchors: Collection[str]) -> Iterator[Statement]:
    """A public text is held whole. Of any other, we have only the places already anchored."""
    statements = game.statements.values()
    in_hand = {(each.witness, each.locator) for each in statements if each.id in anchors}
    for each in statements:
        has_text = each.witness in catalogue() or (each.witness, each.locator) in in_hand
        if has_text and each.id not in anchors:
            yield each
