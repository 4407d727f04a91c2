"""Finds the broken links between the statements and the texts."""

from collections.abc import Collection, Iterator
from pathlib import Path

from rules_engine.corpus.faults import Fault
from rules_engine.corpus.model import Corpus, Game
from rules_engine.texts import cache, sharing, stored
from rules_engine.texts.anchors import anchored
from rules_engine.texts.catalogue import catalogue


def anchor_faults(corpus: Corpus, root: Path) -> Iterator[Fault]:
    """Anchors and statements must have each other, and anchors must hold in any cached text."""
    for game in corpus.every_game.values():
        try:
            anchors = stored.read_game(root, game.id)
            measures = sharing.read_game(root, game.id)
        except stored.AnchorsError as error:
            yield Fault(error.file, "", error.reason)
            continue
        yield from _unanchored(game, anchors)
        faults = [*_unowned(game, anchors)] or [*_adrift(game, anchors)]
        yield from faults
        if not faults and sharing.measured(anchors) not in (None, measures):
            yield Fault(sharing.file_of(game.id), "", "is out of date: run `eldest texts measure`")


def _unanchored(game: Game, anchors: Collection[str]) -> Iterator[Fault]:
    """A public text is held whole. Of any other, we have only the places already anchored."""
    statements = game.statements.values()
    in_hand = {(each.witness, each.locator) for each in statements if each.id in anchors}
    for each in statements:
        has_text = each.witness in catalogue() or (each.witness, each.locator) in in_hand
        if has_text and each.id not in anchors:
            reason = "its witness has a text, but it has no anchor: use `eldest texts anchor`"
            yield Fault(stored.file_of(game.id), each.id, reason)


def _unowned(game: Game, anchors: stored.Anchors) -> Iterator[Fault]:
    statements = game.statements
    for name in anchors:
        witness, _, key = name.split(".", 2)
        if step := stored.step_of(key):
            deal = game.deals.get(step[0])
            kind, known = "step of a deal", deal is not None and step[1] <= len(deal.actions)
        else:
            kind, known = "statement", name in statements or key == stored.WHOLE
        if not known or witness not in game.testimony:
            yield Fault(
                stored.file_of(game.id), name, f"there is no such {kind}: take out its line"
            )


def _adrift(game: Game, anchors: stored.Anchors) -> Iterator[Fault]:
    for name, own in anchors.items():
        if text := cache.load(name.partition(".")[0]):
            remade = [anchored(text, anchor.start, anchor.end) for anchor in own]
            if not stored.is_statement(name):
                remade = [anchor._replace(runs="") for anchor in remade]
            if remade != list(own):
                reason = "its anchor does not fit the text: anchor it again"
                yield Fault(stored.file_of(game.id), name, reason)
