"""Turns what a book prints, tricks in columns and no hands, into the steps of the clean form."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import Any

from rules_engine.core import referee
from rules_engine.core.actions import CHANCE_VERBS, Action
from rules_engine.core.cards import Card
from rules_engine.core.errors import IllegalActionError
from rules_engine.core.phrases import listed
from rules_engine.core.table import Table
from rules_engine.core.tricks import TrickTable
from rules_engine.core.verbs import PLAY
from rules_engine.games import find_game
from rules_engine.records.record import TRICK, Record, Step
from rules_engine.records.unknown import ANY_CARD, Unknown


def opening_table(record: Record) -> Table[Any]:
    game = find_game(record.game)
    return game.new_table(record.players, record.edition, record.options, record.start)


def plays_of(step: Step, table: Table[Any]) -> list[Step]:
    """The cards of a `trick` step, each with its player, in the order in which they fall."""
    *plays, last = (
        Step(table.players[seat], Action("play", step.action.cards[column]), line=step.line)
        for seat, column in order_of_play(step, table)
    )
    return [*plays, replace(last, note=step.note)]


def order_of_play(step: Step, table: Table[Any]) -> list[tuple[int, int]]:
    """Each seat that plays to a `trick` step, from the leader on, and the column of his card.

    Raises:
        IllegalActionError: If no trick is about to be led, or not by so many players.
    """
    cards = step.action.cards
    if not isinstance(table, TrickTable) or not any(it.verb == PLAY for it in table.legal):
        error = referee.refusal(table, table.seat, PLAY(cards[0]))
        error = error or IllegalActionError("this game has no tricks", table.asking)
    elif table.trick_so_far:
        reason = "a trick is under way: finish it with a line for each card"
        error = IllegalActionError(reason, table.asking)
    elif len(cards) != len(table.playing):
        names = listed(table.players[seat] for seat in sorted(table.playing))
        reason = f"this trick needs {len(table.playing)} cards, for {names}, not {len(cards)}"
        error = IllegalActionError(reason, table.asking)
    else:
        columns, place = sorted(table.playing), table.playing.index(table.seat)
        return [
            (seat, columns.index(seat)) for seat in table.playing[place:] + table.playing[:place]
        ]
    error.line = step.line
    raise error


def laid_out(record: Record) -> Record:
    """The record with its hands written in, and its tricks card by card.

    Only the play can say who leads. So a trick stays whole if it comes after an illegal step, or
    after an unknown card.
    """
    steps = record.steps
    if record.start.phase and steps and steps[0].action.verb not in CHANCE_VERBS:
        steps = (*_hands_played(record), *steps)
    if any(step.action.verb == TRICK for step in steps):
        steps = _card_by_card(steps, opening_table(record))
    return record if steps is record.steps else replace(record, steps=steps)


def _hands_played(record: Record) -> Iterator[Step]:
    """A `deal` to each player of the cards that he goes on to play."""
    table = opening_table(record)
    table.open_deal()
    if not table.chance or table.chance.seat is None:
        return
    hands: dict[str | None, list[Card]] = {table.players[seat]: [] for seat in table.chance.seats}
    left = table.pack()
    for step in takewhile(lambda each: each.action.verb != "deal", record.steps):
        if step.action.verb in (PLAY, TRICK):
            players = [step.player] if step.player else hands
            for player, card in zip(players, step.action.cards, strict=False):
                # A card that cannot be his is left out, so that its own line is the one refused.
                possible = isinstance(card, Unknown) or card.bit & left
                hands.get(player, []).append(card if possible else ANY_CARD)
                left &= ~card.bit
    longest = max(map(len, hands.values()))
    size = min((each for each in table.chance.sizes if each >= longest), default=0)
    size = size or max(table.chance.sizes)
    for player, cards in hands.items():
        # The record may stop before he has played to the last trick.
        held = (*cards, *[ANY_CARD] * size)[:size]
        yield Step(player, Action("deal", held), line=record.steps[0].line)


def _card_by_card(steps: tuple[Step, ...], table: Table[Any]) -> tuple[Step, ...]:
    done: list[Step] = []
    read = 0
    with suppress(IllegalActionError):
        for step in takewhile(lambda each: not each.has_unknown_cards, steps):
            plays = plays_of(step, table) if step.action.verb == TRICK else [step]
            done += plays
            read += 1
            for play in plays:
                seat = table.players.index(play.player) if play.player else None
                referee.apply(table, seat, play.action)
    return (*done, *steps[read:])
