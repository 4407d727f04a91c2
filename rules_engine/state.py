"""A game in progress, as a program sees it: players by name, actions in, events out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Self

from rules_engine.core.actions import CHANCE_VERBS, Action
from rules_engine.core.dealer import Dealer
from rules_engine.core.errors import IllegalActionError
from rules_engine.core.events import Event
from rules_engine.core.game import Reading
from rules_engine.core.phrases import quoted
from rules_engine.core.setup import Setup, Start
from rules_engine.core.view import Position, View
from rules_engine.games import find_game
from rules_engine.records.lines import LineReader
from rules_engine.records.record import Record, RecordError, Step

_MOST_REDRAWS = 100


class State(Position):
    """A game in progress, over as many deals as it takes.

    Args:
        game: The game's id, such as `"all-fours"`.
        players: Their names in order of play: eldest first, dealer last.
        edition: An edition's id. Without one, the game's base edition.
        options: Readings that differ from the edition's, such as `{"low": "captor"}`.
        start: Where to take up the game, if not at its beginning.

    Raises:
        SetupError: If these cannot be played together.
    """

    def __init__(
        self,
        game: str,
        players: Sequence[str],
        *,
        edition: str | None = None,
        options: Mapping[str, Reading] | None = None,
        start: Start | None = None,
    ) -> None:
        self._table = Setup.of(find_game(game), players, edition, options, start).table()
        self._reader = LineReader(self.players)
        self._steps: list[Step] = []
        self._events: list[Event] = []

    @classmethod
    def opening(cls, record: Record) -> Self:
        """The state before a record's first step."""
        return cls(
            record.game,
            record.players,
            edition=record.edition,
            options=record.options,
            start=record.start,
        )

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, in order."""
        return tuple(self._events)

    def apply(self, action: Action | Step | str) -> list[Event]:
        """Apply an action in place, and return what happened.

        Args:
            action: One of `legal_actions()`, a record's step, or one action in the record's
                notation: `"Ann play AH"`, `"turn 8H"`.

        Raises:
            IllegalActionError: If the rules refuse it. The state is then unchanged.
            RecordError: If the text is not one action.
        """
        step, table = self._as_step(action), self._table
        seat = None if step.player is None else table.setup.seat_of(step.player)
        logged = 0 if table.between_deals else len(table.log)
        try:
            table.apply(seat, step.action)
        except IllegalActionError as error:
            error.line = step.line
            raise
        events = table.log[logged:]
        self._steps.append(step)
        self._events += events
        return events

    def deal(self, rng: Random) -> list[Event]:
        """Deal and turn whatever cards are due, at random, and return what happened.

        Between deals this begins the next. It stops when a player must decide or the deal is
        over, and does nothing if no cards are due.
        """
        dealer, table = Dealer(rng), self._table
        events: list[Event] = []
        redraws = 0
        if table.between_deals:
            # The first action of a deal is what opens it, so its cards are drawn on a copy.
            table = table.copy()
            table.open_deal()
        while chance := table.chance:
            player = None if chance.seat is None else self.players[chance.seat]
            try:
                events += self.apply(Step(player, dealer.draw(table, chance)))
            except IllegalActionError:
                # A start that names trumps refuses a hand from which none can be pitched.
                redraws += 1
                if redraws > _MOST_REDRAWS:
                    raise
            else:
                table = self._table
        return events

    def view(self, player: str) -> View:
        """What this player can know."""
        return View(self._table, self._table.setup.seat_of(player))

    def copy(self) -> Self:
        """A state that can be played on without changing this one."""
        twin = object.__new__(type(self))
        twin._reader = self._reader
        twin._table = self._table.copy()
        twin._steps, twin._events = self._steps.copy(), self._events.copy()
        return twin

    __copy__ = copy

    def record(self, *, title: str = "") -> Record:
        """The record of everything applied so far."""
        setup = self._table.setup
        return Record(
            game=self.game,
            edition=self.edition,
            players=self.players,
            steps=tuple(self._steps),
            title=title,
            options=setup.readings,
            start=setup.start,
        )

    def __repr__(self) -> str:
        return f"<State of {self.game} ({self.edition}) after {len(self._steps)} steps>"

    def _as_step(self, action: Action | Step | str) -> Step:
        if isinstance(action, Step):
            return action
        if isinstance(action, Action):
            return Step(None if action.verb in CHANCE_VERBS else self.to_act, action)
        text, _, note = action.partition("#")
        steps = self._reader.steps(text)
        if len(steps) != 1 or "\n" in action.strip():
            raise RecordError(f"{quoted(action)} is not one action: apply one at a time")
        return replace(steps[0], note=note.strip())


def replay(record: Record) -> State:
    """Apply all of a record's steps, and return the state at its end.

    Raises:
        IllegalActionError: At the first step that the rules refuse, with its `line`.
    """
    state = State.opening(record)
    for step in record.steps:
        state.apply(step)
    return state
