"""What every game of the family has: a deal, a way to make trumps, tricks, and a count to game."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from rules_engine.core.actions import Bar
from rules_engine.core.cards import Cards
from rules_engine.core.errors import SetupError
from rules_engine.core.game import Options, applies
from rules_engine.core.setup import Setup
from rules_engine.core.tricks import FOLLOW_TRUMPS, Duty, TrickTable

FOLLOW_OR_TRUMP = (Bar("follow", "{player} holds the suit led, and must follow it or trump"),)


@dataclass(frozen=True, kw_only=True)
class FamilyOptions(Options):
    target: int

    def check(self) -> None:
        if self.target < 1:
            raise SetupError("option target cannot be 0: use 1 or more", "options", "target")


FamilyOptionsT = TypeVar("FamilyOptionsT", bound=FamilyOptions)


@dataclass(slots=True)
class Award:
    """Points that the count gives to a seat's side. With no seat, `why` says why nobody scores."""

    seat: int | None
    points: int
    rule: str
    why: str
    details: tuple[object, ...] = ()


class HighLowJack(TrickTable[FamilyOptionsT]):
    HAND: ClassVar[int] = 6
    START_KEYS: ClassVar[tuple[str, ...]] = (*TrickTable.START_KEYS, "phase", "trump")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        start = setup.start
        if start.phase not in (None, "play"):
            raise SetupError('phase can only be "play": use that or none', "start", "phase")
        if start.phase and not start.trump:
            raise SetupError('phase = "play" needs trumps: add trump = "H"', "start", "phase")
        if start.trump and not start.phase:
            raise SetupError('trump needs a phase: add phase = "play"', "start", "trump")

    def target(self) -> int:
        return self.options.target

    def seatings(self) -> Sequence[tuple[int, ...]]:
        """With four players, alternate seats are partners; otherwise each plays for himself."""
        return [(0, 1, 0, 1)] if len(self.players) == 4 else super().seatings()

    @property
    def taken_up_in_play(self) -> bool:
        """Whether this deal comes from a record that begins at the first lead."""
        return self.deals == 1 and self.setup.start.phase is not None

    @applies("deal")
    def begin_deal(self) -> None:
        """Each player is dealt a hand, eldest first."""
        if self.taken_up_in_play:
            size, *other_sizes = self.sizes_at_first_lead()
            self.deal_round(size, "deal", self.take_up_play, tuple(other_sizes))
        else:
            self.deal_round(self.hand_size(), "deal", then=self.make_trumps)

    def hand_size(self) -> int:
        """How many cards each player is dealt at first."""
        return self.HAND

    def sizes_at_first_lead(self) -> Sequence[int]:
        """How many cards a hand may hold when play begins, the usual number first."""
        return [self.hand_size()]

    def take_up_play(self) -> None:
        """Begin at the first lead, with trumps as the record gives them."""
        self.set_trump(self.setup.start.trump)
        self.lead(self.eldest)

    @abstractmethod
    def make_trumps(self) -> None:
        """Settle trumps, and go on to the first lead."""

    @applies("follow")
    def duty(self, hand: Cards, led: Cards) -> Duty:
        """Follow a trump lead if able. To a plain lead, follow or trump at will."""
        if not hand & led:
            return hand, ()
        trumps = self.order.trumps
        return hand & (led | trumps), FOLLOW_TRUMPS if led == trumps else FOLLOW_OR_TRUMP

    @abstractmethod
    def count(self) -> Iterable[Award]:
        """What is scored after the last trick, in the order in which it counts."""

    def counting_cards(self) -> Cards:
        """Tricks themselves score nothing. Each part that counts cards adds its own."""
        return 0

    def tricks_done(self) -> None:
        for award in self.count():
            self.mark(award)
        self.end_deal()

    @applies("target")
    def mark(self, award: Award) -> None:
        """Score an award. A side wins the moment it reaches the target, and nothing more counts."""
        if award.seat is None:
            self.lapse(award.rule, award.why, *award.details)
            return
        self.score(award.seat, award.points, award.rule, award.why, *award.details)
        if self.score_of(award.seat) >= self.options.target:
            self.win(award.seat, "target", "by reaching {}", self.options.target)
