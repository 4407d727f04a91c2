"""What one seat can know of a table."""

from typing import Any, TypeVar

from rules_engine.core.actions import Action
from rules_engine.core.cards import UNSEEN, Card, Suit, cards_in, hide
from rules_engine.core.events import Chose, Dealt, Event
from rules_engine.core.game import Reading
from rules_engine.core.table import Table
from rules_engine.core.tricks import TrickTable

TableT = TypeVar("TableT", bound=Table[Any])


def as_seen(table: TableT, seat: int) -> TableT:
    """A copy of the table with every card that the seat cannot see replaced by `UNSEEN`.

    It can be read and drawn, but not played on. Games keep secrets only in `hands`, `discards`
    and `stock`, and work out the rest when it is wanted, so these are all that need hiding.
    """
    seen, known = table.copy(), table.known_to(seat)
    seen.hands = [hide(hand, known=known) for hand in table.hands]
    seen.discards = [hide(discards, known=known) for discards in table.discards]
    seen.stock = hide(table.stock, known=known)
    strangers = {
        name for other, name in enumerate(table.players) if not table.confides_in(other, seat)
    }
    seen.log = [_hidden(event, strangers, table.SECRET_VERBS) for event in table.log]
    if seat != table.seat:
        seen.legal, seen.bars = (), ()
    return seen


def _hidden(event: Event, strangers: set[str], secret_verbs: tuple[str, ...]) -> Event:
    if type(event) is Chose:
        if event.action.verb in secret_verbs and event.player in strangers:
            return Chose(event.rule, event.player, Action(event.action.verb, UNSEEN))
    elif type(event) is Dealt and event.player in strangers and not event.face_up:
        return Dealt(event.rule, event.player, (UNSEEN,) * len(event.cards))
    return event


class Position:
    """What can be read alike from a state and from a view of it."""

    _table: Table[Any]

    @property
    def game(self) -> str:
        """The game's id."""
        return self._table.setup.game.id

    @property
    def edition(self) -> str:
        """The edition's id."""
        return self._table.setup.edition.id

    @property
    def options(self) -> dict[str, Reading]:
        """The reading in force for every option."""
        return self._table.setup.in_force

    @property
    def players(self) -> tuple[str, ...]:
        """The players, in the first deal's order of play."""
        return self._table.players

    @property
    def sides(self) -> tuple[tuple[str, ...], ...]:
        """The players of each side. Someone who plays for himself is a side of one."""
        return self._table.sides

    @property
    def dealer(self) -> str:
        """Who dealt the cards that are on the table."""
        return self.players[self._table.dealer]

    @property
    def to_act(self) -> str | None:
        """Whose decision it is. `None` when cards are due, or the game is over."""
        seat = self._table.seat
        return None if seat is None else self.players[seat]

    @property
    def trump(self) -> Suit | None:
        """The trump suit, once there is one."""
        return self._table.trump if isinstance(self._table, TrickTable) else None

    @property
    def trick(self) -> dict[str, Card]:
        """The unfinished trick: each card by its player, the lead first."""
        table = self._table
        if not isinstance(table, TrickTable):
            return {}
        plays = zip(table.trick_seats, table.trick_so_far, strict=False)
        return {self.players[seat]: card for seat, card in plays}

    @property
    def scores(self) -> dict[str, int]:
        """By player: his side's points, or in a game of counters his start plus net winnings."""
        return {name: self._table.score_of(seat) for seat, name in enumerate(self.players)}

    @property
    def pools(self) -> dict[str, int]:
        """The counters in each pool."""
        return dict(self._table.pools)

    @property
    def winners(self) -> tuple[str, ...]:
        """Who has won the game. Always empty in a game of counters, which has no set end."""
        return self._table.winners

    def hand(self, player: str) -> tuple[Card, ...]:
        """A player's cards. In a view, each that cannot be seen is a card that prints as `??`."""
        return cards_in(self._table.hands[self._table.setup.seat_of(player)])

    def legal_actions(self) -> tuple[Action, ...]:
        """What the player to act may do. In a view, empty unless that is the view's player."""
        return self._table.legal


class View(Position):
    """A snapshot of what one player can know. Two are equal if he could not tell them apart."""

    def __init__(self, table: Table[Any], seat: int) -> None:
        self._table = as_seen(table, seat)
        self._seat = seat

    @property
    def player(self) -> str:
        """Whose view it is."""
        return self.players[self._seat]

    @property
    def events(self) -> tuple[Event, ...]:
        """What he has seen happen in this deal."""
        return tuple(self._table.log)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        ours, theirs = self._table, other._table
        return (self._seat, ours.setup, vars(ours)) == (other._seat, theirs.setup, vars(theirs))

    def __repr__(self) -> str:
        return f"<View of {self.game} for {self.player}>"


def unwrap(position: Position) -> Table[Any]:
    """The table behind a state or a view, for this project's own players and widgets."""
    return position._table
