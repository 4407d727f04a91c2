"""Fills in a record deal by deal, and gives each step as a reader of the record can know it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from random import Random
from typing import NamedTuple

from rules_engine.core import referee
from rules_engine.core.cards import Card
from rules_engine.core.dealer import pick
from rules_engine.core.errors import IllegalActionError
from rules_engine.core.events import Chose, Dealt, Event, Turned
from rules_engine.filling.knowledge import Knowledge, as_known, in_order
from rules_engine.filling.script import AnyTable, Mark, Move, Script, Way, replayed, standing
from rules_engine.filling.telling import common_events
from rules_engine.filling.ways import MOST_WAYS, Ways
from rules_engine.records.record import RecordError, Step
from rules_engine.records.tricks import opening_table
from rules_engine.records.unknown import could_be, notation_for

MOST_DEALS = 30
"""How many of a record's deals may have unknown cards."""

_MOST_OPENINGS = 24
_FEWEST_TABLES = 10


class Told(NamedTuple):
    """A step as it is written, what came of it, and how many moves of the deal are then made."""

    step: Step
    events: tuple[Event, ...]
    moves: int


class FilledDeal:
    """One deal, from each position in which the deals before it may have left the game."""

    def __init__(
        self, script: Script, openings: Sequence[AnyTable], start: int, rng: Random
    ) -> None:
        self.script = script
        first, others = _first_that_fits(script, openings, start, rng)
        self.is_sample = not first.are_all or len(others) > _MOST_OPENINGS
        ways = first.found
        for opening in others[:_MOST_OPENINGS]:
            if not self.is_sample and len(first.found) * len(openings) <= MOST_WAYS:
                try:
                    more = Ways(script, opening, start, rng)
                except IllegalActionError:
                    continue
                ways, self.is_sample = ways + more.found, not more.are_all
            else:
                self.is_sample = True
                some = (pick(rng, first.found) for _ in range(4))
                ways += filter(None, (replayed(script, opening, it, it.cards) for it in some))
        end = max(way.end for way in ways)
        self.is_sample |= any(way.end != end for way in ways)
        self.ways = [way for way in ways if way.end == end]
        if not first.are_all:
            self.knowledge = Knowledge(script, self.ways, first)
            kept = set(map(id, self.ways))  # A proof that fails has found another way.
            self.ways += [it for it in first.found if id(it) not in kept and it.end == end]

    def keep_ways_into(self, later: "FilledDeal") -> None:
        """Drop the ways after which the next deal could not have been played."""
        if not later.is_sample:
            openings = {standing(way.opening) for way in later.ways}
            self.ways = [way for way in self.ways if standing(way.table) in openings]

    @cached_property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.script, self.ways, None)

    @cached_property
    def labels(self) -> list[dict[Card, int]]:
        return [self.knowledge.labels(way) for way in self.ways]

    def told(self) -> Iterator[Told]:
        """A trick is told card by card, unless it is open who led to it."""
        done = 0
        for place, group in groupby(self.ways[0].marks, key=lambda mark: mark.move.place):
            count, written = len(list(group)), self.script.steps[place]
            if len({way.marks[done].move.seat for way in self.ways}) > 1:
                plays = sorted(mark.move for mark in self.ways[0].marks[done : done + count])
                first = self.ways[0].table.log[self.ways[0].marks[done].logged - 1 :]
                rule = next(it.rule for it in first if isinstance(it, Chose))
                steps = [self.script.step(move, self._known(move)) for move in plays]
                events = [Chose(rule, str(step.player), step.action) for step in steps]
                yield Told(written, (*events, *self._results(done, done + count)), done + count)
            else:
                for at in range(done, done + count):
                    yield self._told(at, written.note if at == done + count - 1 else "")
            done += count

    def _told(self, at: int, note: str) -> Told:
        way, script = self.ways[0], self.script
        move = way.marks[at].move
        events = _events(way, at, at + 1)
        act = next(it for it in events if isinstance(it, Chose | Dealt | Turned))
        known = self._known(move)
        if isinstance(act, Dealt):
            act = act._replace(cards=known)
        elif known and isinstance(act, Turned):
            act = act._replace(card=known[0])
        elif known and isinstance(act, Chose):
            act = act._replace(action=act.action._replace(value=known[0]))
        before = [_split(_events(each, at, at + 1))[0] for each in self.ways] if at == 0 else []
        told = *self._common(before), act, *self._results(at, at + 1)
        cards, first = script.steps[move.place].action.cards, script.moves[move.place].mentions
        step = script.step(move, [cards[it - first[0]] for it in move.mentions], note)
        return Told(step, told, at + 1)

    def _known(self, move: Move) -> tuple[Card, ...]:
        if move.verb != "deal":
            return tuple(notation_for(self.knowledge.could_be[it]) for it in move.mentions)
        if not self.script.steps[move.place].has_unknown_cards:
            return self.script.steps[move.place].action.cards
        ways, labels = zip(*self.witnesses, strict=True)
        hands = [[way.cards[it] for it in move.mentions] for way in ways]
        return in_order(as_known(hands, labels), self.ways[0].opening.afresh())

    def _results(self, start: int, stop: int) -> list[Event]:
        if not any(mark.standing for way in self.ways for mark in way.marks[start:stop]):
            return []
        return self._common([_split(_events(way, start, stop))[1] for way in self.ways])

    def _common(self, accounts: list[list[Event]]) -> list[Event]:
        if not any(accounts):
            return []
        unlike = {_hashable(events): at for at, events in enumerate(accounts)}.values()
        labels = [self.labels[at] for at in unlike]
        return common_events([accounts[at] for at in unlike], labels, self.knowledge.doubtful)

    @cached_property
    def witnesses(self) -> list[tuple[Way, dict[Card, int]]]:
        """A few ways that between them show every difference that a table would draw."""
        first, chosen = self.ways[0], []
        differing: set[object] = set()
        widest: dict[int, int] = {}
        spread = max(len(self.ways) // _FEWEST_TABLES, 1)
        for at, (way, labels) in enumerate(zip(self.ways, self.labels, strict=True)):
            new = set(_differences(first.marks, way.marks)) - differing
            pairs = enumerate(zip(standing(first.opening), standing(way.opening), strict=True))
            new |= {place for place, (one, other) in pairs if one != other} - differing
            wider = {
                mention: could_be(notation_for(labels[card] | widest.get(mention, 0)))
                for mention, card in way.cards.items()
                if labels[card] & ~widest.get(mention, 0)
                and self.script.moves[self.script.place_of[mention]].verb != "deal"
            }
            if new or wider or at % spread == 0:
                chosen.append((way, labels))
                differing |= new
                widest |= wider
        return chosen

    def tables(self) -> Iterator[list[AnyTable]]:
        """The witnesses' tables after each move. They are the same tables each time, moved on."""
        ways = [way for way, _ in self.witnesses]
        tables = [way.opening.copy() for way in ways]
        for at in range(len(ways[0].marks)):
            for way, table in zip(ways, tables, strict=True):
                move = way.marks[at].move
                action = self.script.action(move, [way.cards[it] for it in move.mentions])
                referee.apply(table, move.seat, action)
            yield tables

    def steps_of(self, way: Way) -> Iterator[Step]:
        for mark in way.marks:
            step = self.script.step(mark.move, [way.cards[it] for it in mark.move.mentions])
            yield replace(step, line=None)


def filled_deals(script: Script) -> list[FilledDeal]:
    """The same record is always filled in alike, so that a page and the browser agree."""
    rng, deals = Random(0), list[FilledDeal]()
    openings, start, unknown = [opening_table(script.record)], 0, 0
    while start < len(script.steps):
        deals.append(deal := FilledDeal(script, openings, start, rng))
        end = deal.ways[0].end
        unknown += any(step.has_unknown_cards for step in script.steps[start:end])
        if unknown > MOST_DEALS:
            reason = f"the record is over the limit of {MOST_DEALS} deals with unknown cards"
            raise RecordError(f"{reason}: split it", line=script.steps[start].line)
        openings = list({standing(way.table): way.table for way in deal.ways}.values())
        start = end
    for earlier, later in zip(deals[-2::-1], deals[::-1], strict=False):
        earlier.keep_ways_into(later)
    return deals


def _first_that_fits(
    script: Script, openings: Sequence[AnyTable], start: int, rng: Random
) -> tuple[Ways, Sequence[AnyTable]]:
    refusals = []
    in_turn = sorted(openings, key=lambda table: (bool(table.winners), max(table.scores)))
    for at, opening in enumerate(in_turn[:_MOST_OPENINGS]):
        try:
            return Ways(script, opening, start, rng), in_turn[at + 1 :]
        except IllegalActionError as refusal:
            refusals.append(refusal)
            if "its limit" in refusal.reason:
                break
    raise max(refusals, key=lambda refusal: refusal.line or 0)


def _events(way: Way, start: int, stop: int) -> list[Event]:
    return way.table.log[way.marks[start - 1].logged if start else 0 : way.marks[stop - 1].logged]


def _hashable(events: list[Event]) -> object:
    try:
        hash(key := tuple(events))
    except TypeError:  # A game may put what it likes among an event's details.
        return repr(events)
    return key


def _split(events: list[Event]) -> tuple[list[Event], list[Event]]:
    """Those before the first action, such as the stakes, and those that came of the actions."""
    acts = [at for at, event in enumerate(events) if isinstance(event, Chose | Dealt | Turned)]
    return events[: acts[0]], [
        it for at, it in enumerate(events) if at > acts[0] and at not in acts
    ]


def _differences(ours: Sequence[Mark], theirs: Sequence[Mark]) -> Iterator[object]:
    for at, (one, other) in enumerate(zip(ours, theirs, strict=True)):
        if one[2:] != other[2:]:
            figures = [(each.to_act, each.heads, *each.standing) for each in (one, other)]
            if len(figures[0]) != len(figures[1]):
                yield at, figures[1][2:] if other.standing else "nothing"
            pairs = enumerate(zip(*figures, strict=False))
            yield from ((at, place) for place, (a, b) in pairs if a != b)
