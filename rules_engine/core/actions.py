"""Actions: what a player decides, and what falls to chance."""

from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from rules_engine.core.cards import SUITS, Card, Cards, Suit, per_card

Takes: TypeAlias = Literal["nothing", "card", "cards", "suit", "number"]

quickly = tuple.__new__
"""`quickly(Action, (verb, value))` makes a named tuple in half the usual time, for hot paths."""

CHANCE_VERBS: dict[str, Takes] = {"deal": "cards", "turn": "card", "show": "card"}
PLAYER_VERBS: dict[str, Takes] = {
    "play": "card",
    "stand": "nothing",
    "beg": "nothing",
    "give": "nothing",
    "run": "nothing",
    "discard": "card",
    "take": "card",
    "raise": "number",
    "call": "nothing",
    "fold": "nothing",
    "exchange": "card",
    "keep": "nothing",
    "trump": "suit",
    "stay": "nothing",
    "pass": "nothing",
    "bid": "number",
    "sell": "nothing",
    "refuse": "nothing",
}


class Action(NamedTuple):
    """One thing done, without the name of who does it. `str(action)` is `"play AH"`.

    Attributes:
        verb: The record's verb: `"play"`, `"beg"`, `"deal"`.
        value: The card, suit or number that the verb takes, the cards of a `deal`, or `None`.
    """

    verb: str
    value: Card | Suit | int | tuple[Card, ...] | None = None

    @property
    def card(self) -> Card:
        if not isinstance(self.value, Card):
            raise TypeError(f"'{self}' does not name one card")
        return self.value

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card that the action names."""
        value = self.value
        return value if isinstance(value, tuple) else (value,) if isinstance(value, Card) else ()

    @property
    def suit(self) -> Suit:
        if not isinstance(self.value, Suit):
            raise TypeError(f"'{self}' does not name a suit")
        return self.value

    @property
    def number(self) -> int:
        if type(self.value) is not int:
            raise TypeError(f"'{self}' does not name a number")
        return self.value

    def __str__(self) -> str:
        if isinstance(self.value, tuple):
            return " ".join([self.verb, *map(str, self.value)])
        return self.verb if self.value is None else f"{self.verb} {self.value}"


CARD_ACTIONS = {
    verb: per_card(partial(Action, verb)) for verb, takes in PLAYER_VERBS.items() if takes == "card"
}
"""For each verb that takes a card, what lists its actions for a set of cards."""

KEEP, PASS = Action("keep"), Action("pass")
NAME_A_SUIT = tuple(Action("trump", suit) for suit in SUITS)


class Bar(NamedTuple):
    """A rule's reason for withholding some actions from the player to act.

    `reason` may name `{player}`. Without `actions`, it speaks for the cards that he holds and is
    not offered.
    """

    rule: str
    reason: str
    actions: tuple[Action, ...] = ()

    def against(self, verb: str, cards: Cards) -> "Bar":
        """The same reason, withholding these cards."""
        return Bar(self.rule, self.reason, CARD_ACTIONS[verb](cards))


@dataclass(slots=True)
class Chance:
    """Cards that are due to be dealt, turned or shown. Never changed; not frozen, for speed."""

    verb: str
    rule: str
    seat: int | None = None
    sizes: tuple[int, ...] = (1,)  # How many cards; the first is usual, the rest are accepted.
    source: Cards = 0  # Where they come from, if not the whole stock. Everyone may know it.
    face_up: bool = True
