"""The table: the position of one game, and the machinery that moves it on.

A game's method does what its rule says, and ends by saying what the table waits for and what
comes `then`: a player's decision (`ask`, `ask_card`), or cards (`deal_round`, `deal_to`, `turn`).

Every attribute is an immutable value, or always a flat list or dict of such values. That is what
lets `copy` be quick and share nothing that can change.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Generic, NoReturn, Self, TypeVar, cast

from rules_engine.core.actions import CARD_ACTIONS, Action, Bar, Chance, quickly
from rules_engine.core.cards import FULL_PACK, Card, Cards, cards_in
from rules_engine.core.errors import IllegalActionError
from rules_engine.core.events import Chose, Dealt, Event, GameWon, Lapsed, Noted, Scored, Turned
from rules_engine.core.game import Options, applies
from rules_engine.core.layout import Badge, Pool, Zone
from rules_engine.core.refusals import refusal
from rules_engine.core.setup import Setup
from rules_engine.core.start import check_keys, seated_sides, starting_pools, starting_scores

OptionsT = TypeVar("OptionsT", bound=Options)

_CHANGING: dict[type, list[str]] = {}  # For each kind of table, the names of its lists and dicts.


class _GameOverError(Exception):
    """Unwinds a game's methods when a side has won, so that none of them need check."""


class Table(ABC, Generic[OptionsT]):
    """One game in progress. Seats are numbered from the first deal's eldest."""

    # What never changes. Kept apart, it leaves few enough attributes for Python's quickest access.
    __slots__ = ("__dict__", "options", "players", "rule_ids", "setup", "side_of", "sides")

    POOLS: ClassVar[tuple[Pool, ...]] = ()
    START_KEYS: ClassVar[tuple[str, ...]] = ("scores", "pools", "sides")
    SECRET_VERBS: ClassVar[tuple[str, ...]] = ("discard", "exchange", "take")
    STOCK_NAME: ClassVar[str] = "stock"

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.options = cast(OptionsT, setup.options)
        self.players = setup.players
        self.rule_ids = setup.game.rule_ids
        check_keys(self)
        self.side_of = seated_sides(self)
        self.sides = tuple(
            tuple(name for name, its in zip(self.players, self.side_of, strict=True) if its == side)
            for side in range(max(self.side_of) + 1)
        )
        self.scores = starting_scores(self)
        self.pools = starting_pools(self)
        self.winners: tuple[str, ...] = ()
        self.deals = 0
        self.seats = tuple(range(len(self.players)))  # In order of play: eldest first.
        self.next_eldest = 0

        # What the table waits for: a seat's decision, a chance, or with neither the next deal.
        self.seat: int | None = None
        self.legal: tuple[Action, ...] = ()
        self.bars: tuple[Bar, ...] = ()
        self.chance: Chance | None = None
        self.asking = ""  # The id of the rule that asks.
        self.then: Any = None  # Unbound, so that a copy goes on with itself and not its parent.
        self.after_round: Any = None
        self.clear()

    # What a game supplies

    @abstractmethod
    def begin_deal(self) -> None:
        """Take any stakes and ask for the first cards."""

    def clear(self) -> None:
        """Gather the cards. A game extends this with whatever else lasts one deal."""
        self.stock = self.pack()
        self.hands: list[Cards] = [0] * len(self.players)
        self.discards: list[Cards] = [0] * len(self.players)
        self.shown: Cards = 0  # Cards in hands, discards or stock that everyone has seen there.
        self.turned: tuple[Card, ...] = ()
        self.log: list[Event] = []

    @applies("pack")
    def pack(self) -> Cards:
        return FULL_PACK

    def target(self) -> int | None:
        """The score that wins, or `None` in a game of counters."""
        return None

    def seatings(self) -> Sequence[tuple[int, ...]]:
        """The ways that sides may sit, as a side's number for each seat. The first is usual."""
        return [tuple(range(len(self.players)))]

    def known_to(self, seat: int) -> Cards:
        """The cards off the table whose place this seat can see."""
        return self.shown | self.hands[seat] | self.discards[seat]

    def confides_in(self, seat: int, other: int) -> bool:
        """Whether `other` sees what `seat` is dealt and lays aside."""
        return seat == other

    def zones(self) -> Iterable[Zone]:
        """What lies in the middle of the table, apart from the trick."""
        if self.turned:
            yield Zone("turn-up", self.turned[-1:])
        yield Zone(self.STOCK_NAME, cards_in(self.stock), "counted")

    def seat_zones(self, seat: int) -> Iterable[Zone]:
        """What lies before a player, apart from his hand."""
        if self.discards[seat]:
            yield Zone("discards", cards_in(self.discards[seat]), "counted")

    def badges(self) -> Iterable[Badge]:
        """What a reader should know of the deal as a whole."""
        return ()

    def seat_badges(self, seat: int) -> Iterable[Badge]:
        """What a reader should know of one player. In a view, his cards may be unseen."""
        return ()

    # What a game's methods call

    @property
    def eldest(self) -> int:
        return self.seats[0]

    @property
    def dealer(self) -> int:
        return self.seats[-1]

    def left_to_speak(self, seat: int) -> tuple[int, ...]:
        """The seats after this one, up to the dealer."""
        return self.seats[self.seats.index(seat) + 1 :]

    def ask(
        self,
        seat: int,
        choices: Iterable[Action],
        rule: str,
        then: Callable[[int, Action], None],
        bars: tuple[Bar, ...] = (),
    ) -> None:
        """Wait for the seat to take one of the choices that no bar withholds."""
        for bar in bars:
            if bar.actions:
                choices = [choice for choice in choices if choice not in bar.actions]
        self.seat, self.legal, self.bars = seat, tuple(choices), bars
        self.asking, self.then = self.rule_ids[rule], cast(Any, then).__func__

    def ask_card(
        self,
        seat: int,
        verb: str,
        cards: Cards,
        rule: str,
        then: Callable[[int, Action], None],
        bars: tuple[Bar, ...] = (),
        others: tuple[Action, ...] = (),
    ) -> None:
        """Wait for the seat to choose one of the cards, or one of the other actions."""
        self.ask(seat, CARD_ACTIONS[verb](cards) + others, rule, then, bars)

    def deal_round(
        self,
        size: int,
        rule: str,
        then: Callable[[], None],
        other_sizes: tuple[int, ...] = (),
    ) -> None:
        """Wait for as many cards to be dealt to each player in turn."""
        self.after_round = cast(Any, then).__func__
        chance = Chance("deal", rule, self.seats[0], (size, *other_sizes), 0, False)
        self.wait_for(chance, self._deal_on)

    def deal_to(self, seat: int, size: int, rule: str, then: Callable[[int], None]) -> None:
        """Wait for cards to be dealt to one player. `then` is given his seat."""
        self.after_round = cast(Any, then).__func__
        self.wait_for(Chance("deal", rule, seat, (size,), 0, False), self._dealt_to)

    def turn(self, rule: str, then: Callable[[Card], None]) -> None:
        """Wait for a card to be turned up. It leaves the stock and belongs to nobody."""
        self.after_round = cast(Any, then).__func__
        self.wait_for(Chance("turn", rule), self._turned)

    def wait_for(self, chance: Chance, then: Callable[[Chance, Action], None]) -> None:
        """Wait for any kind of chance; the three methods above are the usual ones."""
        self.chance, self.asking = chance, self.rule_ids[chance.rule]
        self.then = cast(Any, then).__func__

    def discard(self, seat: int, card: Card) -> None:
        self.hands[seat] ^= card
        self.discards[seat] |= card

    def note(self, rule: str, why: str, *details: object) -> None:
        self.log.append(Noted(self.rule_ids[rule], why, details))

    def lapse(self, rule: str, why: str, *details: object) -> None:
        self.log.append(Lapsed(self.rule_ids[rule], why, details))

    def score(self, seat: int, points: int, rule: str, why: str = "", *details: object) -> None:
        """Add points to the seat's side."""
        side = self.side_of[seat]
        self.scores[side] += points
        event = self.rule_ids[rule], self.sides[side], points, why, details
        self.log.append(quickly(Scored, event))

    def score_of(self, seat: int) -> int:
        return self.scores[self.side_of[seat]]

    def win(self, seat: int, rule: str, why: str = "", *details: object) -> NoReturn:
        """End the game at once in favour of the seat's side."""
        self.winners, self.asking = self.sides[self.side_of[seat]], self.rule_ids[rule]
        self.log.append(GameWon(self.asking, self.winners, why, details))
        raise _GameOverError

    def end_deal(self, next_dealer: int | None = None) -> None:
        """End the deal, leaving the cards as they lie. Eldest deals next, unless another does."""
        dealer = self.eldest if next_dealer is None else next_dealer
        self.next_eldest = (dealer + 1) % len(self.players)

    # What drives a table

    @property
    def between_deals(self) -> bool:
        return self.seat is None and self.chance is None and not self.winners

    def open_deal(self) -> None:
        """Between deals, gather the cards and begin the next. This starts a new `log`."""
        players = len(self.players)
        self.seats = (*range(self.next_eldest, players), *range(self.next_eldest))
        self.deals += 1
        self.clear()
        self.begin_deal()

    def check(self, seat: int | None, action: Action) -> IllegalActionError | None:
        """Why the rules refuse this action, if they do. `seat` acts, or is dealt the cards."""
        table = self
        if self.between_deals:
            table = self.copy()
            table.open_deal()
        return refusal(table, seat, action)

    def apply(self, seat: int | None, action: Action) -> None:
        """Apply any action, or raise `IllegalActionError` and change nothing."""
        if error := self.check(seat, action):
            raise error
        if self.between_deals:
            self.open_deal()
        if self.chance:
            self.befall(action)
        else:
            self.decide(self.legal[self.legal.index(action)])

    def decide(self, action: Action) -> None:
        """Apply an action taken from `legal`."""
        seat, then = self.seat, self.then
        assert seat is not None
        self.seat, self.legal, self.bars = None, (), ()
        self.log.append(quickly(Chose, (self.asking, self.players[seat], action)))
        try:
            then(self, seat, action)
        except _GameOverError:
            return

    def befall(self, action: Action) -> None:
        """Apply an action that answers `chance`."""
        chance, then, self.chance = self.chance, self.then, None
        assert chance is not None
        if chance.seat is None:
            self.log.append(quickly(Turned, (self.asking, action.verb, action.value)))
        else:
            self._receive(chance.seat, action.cards, chance.face_up)
        try:
            then(self, chance, action)
        except _GameOverError:
            return

    @property
    def round_due(self) -> bool:
        """Whether `chance` is the first of a round, in which everyone is dealt as many cards."""
        return self.then is Table._deal_on and cast(Chance, self.chance).seat == self.seats[0]

    def befall_round(self, cards: tuple[Card, ...]) -> None:
        """Deal the whole round that is due. It is quicker than a `befall` for each player."""
        self.chance, size = None, len(cards) // len(self.seats)
        for seat in self.seats:
            self._receive(seat, cards[:size], False)
            cards = cards[size:]
        try:
            self.after_round(self)
        except _GameOverError:
            return

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.setup, twin.options, twin.players = self.setup, self.options, self.players
        twin.rule_ids, twin.side_of, twin.sides = self.rule_ids, self.side_of, self.sides
        twin.__dict__ = attributes = {**self.__dict__}  # Reads faster than one from `copy()`.
        for name in _CHANGING.get(type(self)) or self._find_changing():
            attributes[name] = attributes[name].copy()
        return twin

    def _find_changing(self) -> list[str]:
        names = [name for name, value in vars(self).items() if type(value) in (list, dict)]
        _CHANGING[type(self)] = names
        return names

    def _receive(self, seat: int, cards: tuple[Card, ...], face_up: bool) -> None:
        dealt = sum(cards)
        self.hands[seat] |= dealt
        self.stock &= ~dealt
        self.log.append(quickly(Dealt, (self.asking, self.players[seat], cards, face_up)))

    def _deal_on(self, chance: Chance, action: Action) -> None:
        if chance.seat != self.seats[-1]:
            seat = self.seats[self.seats.index(chance.seat) + 1]
            self.chance = Chance("deal", chance.rule, seat, (len(action.cards),), 0, False)
        else:
            self.after_round(self)

    def _dealt_to(self, chance: Chance, action: Action) -> None:
        self.after_round(self, chance.seat)

    def _turned(self, chance: Chance, action: Action) -> None:
        self.stock &= ~action.card
        self.turned += (action.card,)
        self.after_round(self, action.card)
