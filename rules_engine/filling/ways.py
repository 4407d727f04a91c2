"""Gathers the ways to fill in one deal: all of them if they are few, and otherwise a sample."""

from collections.abc import Iterable, Mapping
from math import prod
from random import Random

from rules_engine.core.cards import Card, Cards, cards_in, set_of, size
from rules_engine.core.dealer import pick
from rules_engine.core.errors import IllegalActionError
from rules_engine.filling.linking import PlainFaultError
from rules_engine.filling.script import AnyTable, Script, Way, replayed
from rules_engine.filling.search import Search

MOST_TRIES = 3_000
"""How often a deal is played in search of a first way, before the search is given up."""
MOST_WAYS = 400
"""A deal with more ways than this is sampled."""

_FIRST_SPELL = 200
_TRIES_FOR_ALL = 600
_TRIES_AFRESH = 120
_EXCHANGES = 100
_FIRST_EXCHANGES = 50
_FEW = 12  # If the first exchanges find no more ways than this, it is worth trying for all.
_TRIES_A_PROOF = 70
_TRIES_FOR_PROOFS = 250


class Ways:
    """The ways found for the deal that begins at step `start`.

    Attributes:
        are_all: Whether there is no other.

    Raises:
        IllegalActionError: If none is found, with the line that none gets past.
    """

    def __init__(self, script: Script, opening: AnyTable, start: int, rng: Random) -> None:
        self.script, self.opening, self.start, self.rng = script, opening, start, rng
        self._found: dict[object, Way] = {}
        self._tries_for_proofs = _TRIES_FOR_PROOFS
        search, first = self._first()
        self.add(first)
        self._unknown = [it for it in first.cards if size(script.written[it]) > 1]
        if self._room(first) <= 2 * MOST_WAYS or self._walk(_FIRST_EXCHANGES) <= _FEW:
            for way in search.ways(search.tries + _TRIES_FOR_ALL):
                self.add(way)
                if len(self._found) > MOST_WAYS:
                    break
        self.are_all = search.is_done
        if not self.are_all:
            self._sample()

    @property
    def found(self) -> list[Way]:
        return list(self._found.values())

    def add(self, way: Way) -> bool:
        """Keep a way if it is new. The order of the cards in a `deal` line makes no difference."""
        moves = (mark.move for mark in way.marks)
        key = id(way.opening), *(set_of(way.cards[it] for it in move.mentions) for move in moves)
        return self._found.setdefault(key, way) is way

    def rule_out(self, barred: Mapping[int, Cards]) -> bool:
        """Whether it is proved that in every way, one of these mentions is a card barred to it."""
        search = Search(self.script, self.opening, self.start, self.rng, barred)
        way = next(search.ways(min(_TRIES_A_PROOF, self._tries_for_proofs)), None)
        self._tries_for_proofs -= search.tries
        if way:
            self.add(way)
        return way is None and search.is_done

    def _search(self) -> Search:
        return Search(self.script, self.opening, self.start, self.rng)

    def _first(self) -> tuple[Search, Way]:
        """One search runs on, and might end in a proof. Between its spells, others start afresh."""
        main, tries = self._search(), 0
        furthest = main.furthest
        while tries < MOST_TRIES and not main.is_done:
            for search in (main, self._search()):
                before = search.tries
                if way := next(search.ways(before + min(_FIRST_SPELL, MOST_TRIES - tries)), None):
                    return search, way
                tries += search.tries - before
                furthest = max(search.furthest, furthest, key=lambda each: each[0])
                if search.is_done:
                    raise self._refusal(*search.furthest, is_proved=True)
        raise self._refusal(*furthest, is_proved=False)

    def _refusal(
        self, place: int, error: IllegalActionError, *, is_proved: bool
    ) -> IllegalActionError:
        steps = self.script.steps[self.start : place + 1]
        reason = error.reason
        if any(it.has_unknown_cards for it in steps) and not isinstance(error, PlainFaultError):
            written = set_of(steps[-1].action.cards)
            supplied = any(card.sign in reason for card in cards_in(self.opening.pack() & ~written))
            opening = (
                "no way of filling in the unknown cards allows this"
                if is_proved
                else f"the search stopped at its limit of {MOST_TRIES:,} tries, and had found "
                "no way of filling in the unknown cards that allows this"
            )
            reason = opening if supplied else f"{opening} (in the last one tried, {reason})"
        refusal = IllegalActionError(reason, error.rule)
        refusal.line = steps[-1].line
        return refusal

    def _room(self, way: Way) -> int:
        """Roughly how many ways the notation allows, before the rules have their say."""
        named = set_of(card for it, card in way.cards.items() if it not in self._unknown)
        left = self.opening.pack() & ~named
        choices = {way.cards[it]: size(self.script.written[it] & left) for it in self._unknown}
        return prod(3 if card.bit & named else count for card, count in choices.items())

    def _sample(self) -> None:
        tries = 0
        while tries < _TRIES_AFRESH:
            search = self._search()
            if way := next(search.ways(_FIRST_SPELL), None):
                self.add(way)
            tries += search.tries + 4
        self._walk(_EXCHANGES)

    def _walk(self, exchanges: int) -> int:
        """Wander from way to way, exchanging two cards at a time. Returns how many were new."""
        new, way = 0, pick(self.rng, self.found)
        for count in range(exchanges if self._unknown else 0):
            if count % 25 == 24:
                way = pick(self.rng, self.found)
            cards = self._exchanged(way)
            if cards and (other := replayed(self.script, self.opening, way, cards)):
                new += self.add(other)
                way = other if other.end == way.end else way
        return new

    def _exchanged(self, way: Way) -> dict[int, Card] | None:
        """Two cards change places throughout or, if both were named when dealt, in the play."""
        script, cards = self.script, way.cards

        def fit(mentions: Iterable[int]) -> bool:
            return all(script.written[it] & swap[cards[it]].bit for it in mentions)

        for _ in range(20):
            mention = pick(self.rng, self._unknown)
            one = cards[mention]
            if others := cards_in(script.written[mention] & self.opening.pack() & ~one.bit):
                other = pick(self.rng, others)
                swap = {one: other, other: one}
                everywhere = [it for it, card in cards.items() if card in swap]
                dealt = [
                    it for it in everywhere if script.moves[script.place_of[it]].verb == "deal"
                ]
                in_play = [it for it in everywhere if it not in dealt]
                together = len(dealt) == 2 and len({script.place_of[it] for it in dealt}) == 1
                if (changed := in_play if together else everywhere) and fit(changed):
                    return {**cards, **{it: swap[cards[it]] for it in changed}}
        return None
