"""A record's steps as the filler reads them, and one playing of a deal with cards put in.

Each place where a record writes a card, named or not, is a *mention*, and has a number.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from rules_engine.core import referee
from rules_engine.core.actions import Action
from rules_engine.core.cards import Card, Cards
from rules_engine.core.errors import IllegalActionError
from rules_engine.core.table import Table
from rules_engine.records.record import TRICK, Record, Step
from rules_engine.records.tricks import order_of_play
from rules_engine.records.unknown import could_be

AnyTable: TypeAlias = Table[Any]

_action = lru_cache(maxsize=256)(Action)


class Move(NamedTuple):
    """One action of the step at `place`: all of it, or one card of a trick."""

    place: int
    seat: int | None
    verb: str
    mentions: Sequence[int]


class Script:
    """A record, with its mentions numbered."""

    def __init__(self, record: Record) -> None:
        self.record, self.steps = record, record.steps
        self.moves: list[Move] = []  # One for each step.
        self.written: list[Cards] = []  # What each mention could be, by its notation alone.
        self.place_of: list[int] = []
        for place, step in enumerate(record.steps):
            seat = None if step.player is None else record.players.index(step.player)
            cards, first = step.action.cards, len(self.written)
            self.moves.append(Move(place, seat, step.action.verb, range(first, first + len(cards))))
            self.written += map(could_be, cards)
            self.place_of += [place] * len(cards)

    def moves_at(self, place: int, table: AnyTable) -> Sequence[Move]:
        move = self.moves[place]
        if move.verb != TRICK or move.seat is not None:
            return (move,)
        return [
            Move(place, seat, "play", (move.mentions[column],))
            for seat, column in order_of_play(self.steps[place], table)
        ]

    def action(self, move: Move, cards: Sequence[Card]) -> Action:
        if not cards:
            return self.steps[move.place].action
        return _action(move.verb, tuple(cards) if move.verb == "deal" else cards[0])

    def step(self, move: Move, cards: Sequence[Card], note: str = "") -> Step:
        player = None if move.seat is None else self.record.players[move.seat]
        return Step(player, self.action(move, cards), note, self.steps[move.place].line)


class Mark(NamedTuple):
    """Where a move left the table. `standing` is empty if nothing came of the move."""

    move: Move
    logged: int
    to_act: int | None
    heads: int | None
    standing: tuple[object, ...]


class Way(NamedTuple):
    """One legal way to fill in a deal, played to its end or to the end of the record."""

    opening: AnyTable
    cards: Mapping[int, Card]  # By mention.
    marks: list[Mark]
    table: AnyTable

    @property
    def end(self) -> int:
        """The place of the first step that is not this deal's."""
        return self.marks[-1].move.place + 1


class RefusedError(Exception):
    """The rules refuse a move, with the cards that were put in. `table` is as it stood."""

    def __init__(self, move: Move, table: AnyTable, error: IllegalActionError) -> None:
        self.move, self.table, self.error = move, table, error


def play(
    script: Script,
    opening: AnyTable,
    start: int,
    card_for: Callable[[AnyTable, Move, int], Card],
) -> Way:
    """Play the deal whose first step is at `start`. The game's own referee judges each move."""
    table, cards, marks = opening.copy(), {}, []
    if table.between_deals:
        table.open_deal()
    log, logged = table.log, 0
    for place in range(start, len(script.moves)):
        move = script.moves[place]
        try:
            for move in script.moves_at(place, table):
                chosen = []
                for mention in move.mentions:
                    cards[mention] = card = card_for(table, move, mention)
                    chosen.append(card)
                action, legal = script.action(move, chosen), table.legal
                if move.seat == table.seat and action in legal:
                    table.decide(legal[legal.index(action)])
                else:
                    referee.apply(table, move.seat, action)
                now = standing(table) if len(log) > logged + 1 else ()
                logged = len(log)
                marks.append(Mark(move, logged, table.seat, getattr(table, "winner", None), now))
        except IllegalActionError as error:
            raise RefusedError(move, table, error) from None
        if table.between_deals:
            break
    return Way(opening, cards, marks, table)


def replayed(script: Script, opening: AnyTable, like: Way, cards: Mapping[int, Card]) -> Way | None:
    """The same deal with these cards or from this opening, if the rules allow it."""

    def card_for(table: AnyTable, move: Move, mention: int) -> Card:
        if mention not in cards:
            raise IllegalActionError("the deal runs on")
        return cards[mention]

    try:
        return play(script, opening, like.marks[0].move.place, card_for)
    except RefusedError:
        return None


def standing(table: AnyTable) -> tuple[object, ...]:
    """Each figure that a table shows, and whatever else the next deal starts from."""
    tallies = (number for numbers in table.tallies.values() for number in numbers)
    figures = *table.scores, *table.pools.values(), *tallies
    return (*figures, table.winners, table.next_eldest, table.game_is_won)
