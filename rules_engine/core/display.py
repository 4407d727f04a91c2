"""The words in which a game says what lies on its table, so that any game can be drawn."""

from typing import Literal, NamedTuple

from rules_engine.core.cards import Card


class Pile(NamedTuple):
    """Cards as a table draws them: spread out, with any unseen ones face down, or only counted.

    A game without tricks may lay one of the table's piles `in_the_middle`, where it is drawn large.
    """

    label: str
    cards: tuple[Card, ...]
    counted: bool = False
    in_the_middle: bool = False


class Board(NamedTuple):
    """A board on which the score is pegged. The usual one is a cribbage board.

    Attributes:
        row: How many holes there are in each of a side's two rows.
        group: How many stand together, for ease of counting.
    """

    row: int = 30
    group: int = 5


class Badge(NamedTuple):
    """A few words beside a seat or the table, such as a bid or the state of a meld."""

    text: str
    tone: Literal["plain", "good", "warning", "bad"] = "plain"


class Pool(NamedTuple):
    """A place for stakes: its key in records, and its picture, a vessel marked with cards."""

    name: str
    cards: tuple[Card, ...] = ()
    vessel: Literal["box", "basket", "heap"] = "box"


class Tally(NamedTuple):
    """A number that a game keeps beside the score, such as games won or a running count.

    Attributes:
        name: Its key in `tallies`, and what a table calls it.
        each: Whether each side has one of its own. Otherwise there is one for the table.
        lasts: How long before it goes back to nothing: a `"deal"`, a `"game"` or the `"match"`.
    """

    name: str
    each: bool = True
    lasts: Literal["deal", "game", "match"] = "match"
