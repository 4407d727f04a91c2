"""Events: what happened, as data. An event's sentence is made only when it is asked for.

Every event has `rule`, the id of the rule behind it, and `text`, whose wording may change. Where
there is a `why`, it is a template that `details` fill.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from rules_engine.core.actions import Action, Verb
from rules_engine.core.cards import Card
from rules_engine.core.phrases import filled, listed, spoken

from_fields = tuple.__new__
"""`from_fields(Chose, (rule, player, action))` makes an event in half the time of `Chose(...)`."""


def _subject(players: tuple[str, ...], verb: str) -> str:
    return f"{players[0]} {verb}s" if len(players) == 1 else f"{listed(players)} {verb}"


def _sentence(opening: str, why: str, details: tuple[object, ...]) -> str:
    return f"{opening} {filled(why, details)}." if why else f"{opening}."


def _the_pool(name: str) -> str:
    """A game with only one may call it just `pool`."""
    return "the pool" if name == "pool" else f"the {name.replace('_', '-')} pool"


def _each_pay(players: tuple[str, ...], verb: str) -> str:
    return _subject(players, verb if len(players) == 1 else f"each {verb}")


class Dealt(NamedTuple):
    """`cards` passed from the pack to `player`."""

    rule: str
    player: str
    cards: tuple[Card, ...]
    face_up: bool = False

    @property
    def text(self) -> str:
        return f"{self.player} is dealt {spoken(self.cards)}."


class Turned(NamedTuple):
    """`card` was turned up for trumps (`verb` is `"turn"`) or came into view (`"show"`)."""

    rule: str
    verb: str
    card: Card

    @property
    def text(self) -> str:
        if self.verb == "turn":
            return f"The card turned is {self.card.sign}."
        return f"The stock shows {self.card.sign}."


class Chose(NamedTuple):
    """`player` took `action`."""

    rule: str
    player: str
    action: Action

    @property
    def text(self) -> str:
        verb, value = self.action
        if not isinstance(verb, Verb):
            verb = Verb(verb, "nothing" if value is None else "card")
        return f"{self.player} {filled(verb.told, [value])}."


class TrickWon(NamedTuple):
    """`player` won the trick of `cards` with `card`."""

    rule: str
    player: str
    card: Card
    cards: tuple[Card, ...]

    @property
    def text(self) -> str:
        return f"{self.player} wins the trick with {self.card.sign}."


class Staked(NamedTuple):
    """Each of `players` paid `amount` into each of `pools`."""

    rule: str
    players: tuple[str, ...]
    pools: tuple[str, ...]
    amount: int
    why: str = ""
    details: tuple[object, ...] = ()

    @property
    def text(self) -> str:
        names = listed(pool.replace("_", "-") for pool in self.pools)
        pools = _the_pool(names) if len(self.pools) == 1 else f"each of the {names} pools"
        opening = f"{_each_pay(self.players, 'put')} {self.amount} into {pools}"
        return _sentence(opening, self.why, self.details)


class PoolWon(NamedTuple):
    """`player` took `amount` from `pool`."""

    rule: str
    player: str
    pool: str
    amount: int
    why: str = ""
    details: tuple[object, ...] = ()

    @property
    def text(self) -> str:
        opening = f"{self.player} takes {self.amount} from {_the_pool(self.pool)}"
        return _sentence(opening, self.why, self.details)


class Moved(NamedTuple):
    """`amount` passed from the pool `source` to the pool `target`."""

    rule: str
    amount: int
    source: str
    target: str
    why: str = ""
    details: tuple[object, ...] = ()

    @property
    def text(self) -> str:
        pools = f"the {self.source} pool to the {self.target} pool".replace("_", "-")
        return _sentence(f"A pot of {self.amount} moves from {pools}", self.why, self.details)


class Paid(NamedTuple):
    """Each of `payers` paid `amount` to `player`."""

    rule: str
    payers: tuple[str, ...]
    player: str
    amount: int
    why: str = ""
    details: tuple[object, ...] = ()

    @property
    def text(self) -> str:
        opening = f"{_each_pay(self.payers, 'pay')} {self.amount} to {self.player}"
        return _sentence(opening, self.why, self.details)


class Scored(NamedTuple):
    """The side of `players` scored `points`, or lost them if negative."""

    rule: str
    players: tuple[str, ...]
    points: int
    why: str = ""
    details: tuple[object, ...] = ()

    @property
    def text(self) -> str:
        doing = _subject(self.players, "lose" if self.points < 0 else "score")
        return _sentence(f"{doing} {abs(self.points)}", self.why, self.details)


class Tallied(NamedTuple):
    """`amount` was added to the `tally` of the side of `players`."""

    rule: str
    players: tuple[str, ...]
    tally: str
    amount: int
    why: str = ""
    details: tuple[object, ...] = ()

    @property
    def text(self) -> str:
        opening = f"{_subject(self.players, 'add')} {self.amount} to the tally of {self.tally}"
        return _sentence(opening, self.why, self.details)


class GameWon(NamedTuple):
    """The side of `players` won the game, or another `prize` such as the rubber."""

    rule: str
    players: tuple[str, ...]
    why: str = ""
    details: tuple[object, ...] = ()
    prize: str = "game"

    @property
    def text(self) -> str:
        opening = f"{_subject(self.players, 'win')} the {self.prize}"
        return _sentence(opening, self.why, self.details)


class Noted(NamedTuple):
    """A rule took effect without moving a card, a counter or a point."""

    rule: str
    why: str
    details: tuple[object, ...] = ()

    @property
    def text(self) -> str:
        return f"{filled(self.why, self.details)}."


class Lapsed(NamedTuple):
    """What a rule had to give went to nobody."""

    rule: str
    why: str
    details: tuple[object, ...] = ()

    @property
    def text(self) -> str:
        return f"{filled(self.why, self.details)}."


Event: TypeAlias = (
    Dealt
    | Turned
    | Chose
    | TrickWon
    | Staked
    | PoolWon
    | Moved
    | Paid
    | Scored
    | Tallied
    | GameWon
    | Noted
    | Lapsed
)


def effect(event: Event | None, players: Sequence[str]) -> object:
    """An event without its wording: Low is the same point whether it was held or won."""
    if event is None:
        return None
    if isinstance(event, Noted):
        return event.rule, [detail for detail in event.details if detail in players]
    facts = [value for name, value in event._asdict().items() if name not in ("why", "details")]
    return type(event), facts
