"""The corpus, its anchors and whichever texts are in the cache, brought together for one build."""

from functools import cached_property
from pathlib import Path

from eldest_site.pages import addresses
from rules_engine.annotation.annotator import Annotator
from rules_engine.corpus.annotating import index
from rules_engine.corpus.model import Corpus, Deal, Statement
from rules_engine.corpus.reader import DATA
from rules_engine.texts import cache, passages, stored
from rules_engine.texts.anchors import Anchor
from rules_engine.texts.catalogue import catalogue


class Library:
    """Anchors in a witness with no public text are left out: its words are never built in."""

    def __init__(self, corpus: Corpus, root: Path = DATA) -> None:
        self.corpus, self.root, self.catalogue = corpus, root, catalogue()
        self.anchors = {
            (witness, game): own
            for (witness, game), own in passages.by_testimony(stored.read_all(root)).items()
            if witness in self.catalogue
            and game in corpus.every_game
            and witness in corpus.every_game[game].testimony
        }
        """By witness and game, and then by number."""
        witnesses = {witness for witness, _ in self.anchors}
        self.texts = {witness: text for witness in witnesses if (text := cache.load(witness))}

    @cached_property
    def annotator(self) -> Annotator:
        return Annotator(index(self.corpus))

    def of(self, statement: Statement) -> tuple[Anchor, ...]:
        return self.anchors.get((statement.witness, statement.game), {}).get(statement.number, ())

    def has_original(self, statement: Statement) -> bool:
        return statement.witness in self.texts and bool(self.of(statement))

    def is_quotable(self, statement: Statement) -> bool:
        """Words that need a caution are shown only on the page that gives it."""
        return self.has_original(statement) and not any(
            self.catalogue[statement.witness].cautions_in(anchor.start, anchor.end)
            for anchor in self.of(statement)
        )

    def in_passage(self, statement: Statement) -> str:
        """Its address on the page that shows its passage."""
        return f"{addresses.passage(statement.witness, statement.game)}#{statement.anchor}"

    def in_public_copy(self, statement: Statement) -> str:
        """The very page, or nothing if it has no public text."""
        anchors = self.of(statement)
        return self.catalogue[statement.witness].address(anchors[0].fragment) if anchors else ""

    def opening(self, witness: str, game: str) -> str:
        """The page of the public copy on which a testimony begins."""
        own = self.anchors[witness, game]
        anchors = own.get(stored.WHOLE) or [anchor for each in own.values() for anchor in each]
        first = min(anchors, key=lambda anchor: anchor.start)
        return self.catalogue[witness].address(first.fragment)

    def steps(self, deal: Deal) -> list[tuple[int, str, tuple[Anchor, ...]]]:
        """Each step that a witness describes, in order, with that witness and the anchors."""
        return sorted(
            (step[1], witness, anchors)
            for (witness, game), own in self.anchors.items()
            if game == deal.game
            for key, anchors in own.items()
            if (step := stored.step_of(key)) and step[0] == deal.id
        )


_latest: list[Library] = []


def library(corpus: Corpus) -> Library:
    """One for each corpus, since every build reads that afresh and must read the anchors too."""
    if not _latest or _latest[0].corpus is not corpus:
        _latest[:] = [Library(corpus)]
    return _latest[0]
