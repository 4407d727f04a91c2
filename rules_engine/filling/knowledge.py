"""What a record settles about each card of one deal.

A card is said to be more than its notation only if that holds in every way. With a sample, that
takes a proof: a search for a way in which it is otherwise, run to its end.
"""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import and_, or_

from rules_engine.core.cards import Card, Cards, cards_in, set_of, size
from rules_engine.filling.script import AnyTable, Move, Script, Way
from rules_engine.filling.ways import Ways
from rules_engine.records.unknown import could_be, notation_for

Labels = dict[Card, Cards]
"""For each card that one way brings into the deal, what a reader knows that it could be."""


class Knowledge:
    """What is known of the cards. `prover` is needed if the ways are only a sample."""

    def __init__(self, script: Script, ways: Sequence[Way], prover: Ways | None) -> None:
        self.script, self._ways, self._prover = script, list(ways), prover
        self._read = len(prover.found) if prover else 0
        self._pack = ways[0].opening.pack()
        self.could_be = {mention: script.written[mention] for mention in ways[0].cards}
        self.doubtful: Cards = 0  # Those that no way has put elsewhere, though one might.
        self._certain: dict[int, Cards] = {}  # The cards of each `deal` line that are in every way.
        self._deals = [mark.move for mark in ways[0].marks if mark.move.verb == "deal"]
        dealt = {mention for move in self._deals for mention in move.mentions}
        for mention, written in self.could_be.items():
            if size(written) > 1 and mention not in dealt:
                self._settle_card(mention)
        for move in self._deals:
            self._settle_deal(move)

    def labels(self, way: Way) -> Labels:
        labels: Labels = {}
        for mention, card in way.cards.items():
            certain = card.bit & self._certain.get(self.script.place_of[mention], 0)
            labels[card] = labels.get(card, -1) & (certain or self.could_be[mention])
        return labels

    def _seen(self, mentions: Sequence[int]) -> list[Cards]:
        """What these mentions are in each way, with any that a failed proof has added."""
        if self._prover:
            new, self._read = self._prover.found[self._read :], len(self._prover.found)
            self._ways += [way for way in new if way.end == self._ways[0].end]
        return [sum([way.cards[it].bit for it in mentions]) for way in self._ways]

    def _settle_card(self, mention: int) -> None:
        written = self.could_be[mention]
        while True:
            seen = reduce(or_, self._seen([mention]))
            claim = could_be(notation_for(seen)) & written
            if not self._prover:
                self.could_be[mention] = seen
            elif written & self._pack & ~claim:
                if self._prover.rule_out({mention: claim}):
                    self.could_be[mention] = claim
                elif reduce(or_, self._seen([mention])) != seen:
                    continue
                elif size(seen) == 1:
                    self.doubtful |= seen
            return

    def _settle_deal(self, move: Move) -> None:
        unknown = [it for it in move.mentions if size(self.could_be[it]) > 1]
        if not unknown:
            return
        seen = self._seen(unknown)
        certain = reduce(and_, seen)
        if self._prover:
            named = set_of(
                it for it, could in self.labels(self._ways[0]).items() if it.bit == could
            )
            for card in cards_in(certain & ~named):
                if not reduce(and_, self._seen(unknown)) & card.bit:
                    certain ^= card.bit
                elif not self._prover.rule_out(dict.fromkeys(unknown, card.bit)):
                    certain ^= card.bit
                    self.doubtful |= reduce(and_, self._seen(unknown)) & card.bit
            certain &= ~named
        else:
            for mention in unknown:
                self.could_be[mention] &= reduce(or_, seen) & ~certain
        self._certain[move.place] = certain


def as_known(holdings: Sequence[Sequence[Card]], labels: Sequence[Labels]) -> tuple[Card, ...]:
    """The cards in one place, from what each way has there, in notation that fits them all."""
    counts = [
        Counter(notation_for(known.get(card, card.bit)) for card in cards)
        for cards, known in zip(holdings, labels, strict=True)
    ]
    common = reduce(and_, counts)
    rest = [could_be(card) for count in counts for card in count - common]
    left = min(map(len, holdings)) - common.total()
    return (*common.elements(), *[notation_for(reduce(or_, rest, 0))] * left)


def in_order(cards: Sequence[Card], table: AnyTable) -> tuple[Card, ...]:
    """As a player would hold them, with an unknown card of a suit after the rest of that suit."""
    places = {card: at for at, card in enumerate(table.as_held(table.pack()))}
    suits = {card.suit: at + 0.5 for card, at in places.items()}
    return tuple(sorted(cards, key=lambda it: (places.get(it, suits.get(it.suit, 99)), it.code)))
