"""The auction: players bid points for the right to make trumps."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import cache
from typing import ClassVar

from rules_engine.core.actions import PASS, Action, Bar
from rules_engine.core.errors import SetupError
from rules_engine.core.game import applies
from rules_engine.core.layout import Badge
from rules_engine.core.setup import Setup
from rules_engine.games.high_low_jack.parts.family import Award, FamilyOptionsT, HighLowJack


@cache
def bids(lowest: int, highest: int) -> tuple[Action, ...]:
    return tuple(Action("bid", number) for number in range(lowest, highest + 1))


class Auction(HighLowJack[FamilyOptionsT]):
    START_KEYS: ClassVar[tuple[str, ...]] = (*HighLowJack.START_KEYS, "bidder", "bid")

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        start, top = setup.start, self.top_bid()
        if start.bidder is None and start.bid is None:
            return
        if start.bidder is None:
            reason = f'bid needs a bidder: add bidder = "{self.players[0]}"'
            raise SetupError(reason, "start", "bid")
        setup.seat_of(start.bidder, "start", "bidder")
        if start.bid is None:
            raise SetupError(f"bidder needs a bid: add bid = 1 to {top}", "start", "bidder")
        if not 1 <= start.bid <= top:
            raise SetupError(f"the bid cannot be {start.bid}: use 1 to {top}", "start", "bid")
        if start.phase is None:
            raise SetupError('a bid needs a phase: add phase = "play"', "start", "bid")

    def clear(self) -> None:
        super().clear()
        self.bidder: int | None = None  # Who has bid highest, and in the end who must make it.
        self.bid = 0
        self.to_bid: tuple[int, ...] = ()  # Those who have a say left, the next to speak first.
        self.passed: tuple[int, ...] = ()
        start = self.setup.start
        if self.taken_up_in_play and start.bidder and start.bid:
            self.bidder, self.bid = self.setup.seat_of(start.bidder), start.bid

    # What a game supplies

    @abstractmethod
    def top_bid(self) -> int:
        """All the points that a deal can hold."""

    @property
    @abstractmethod
    def maker(self) -> int:
        """Who makes trumps: the bidder, or someone else if all have passed."""

    @abstractmethod
    def bidding_done(self) -> None:
        """Go on from the last bid or pass to the making of trumps."""

    @abstractmethod
    def settle(self, awards: list[Award]) -> None:
        """Score the count, as the bid allows."""

    def may_bid_again(self) -> bool:
        """Whether a player who is overbid has another say."""
        return False

    def lowest_bid(self, seat: int) -> int:
        return self.bid + 1

    def bid_bars(self) -> tuple[Bar, ...]:
        return ()

    # The bidding

    def open_bidding(self, seats: tuple[int, ...]) -> None:
        self.to_bid = seats
        self.ask_for_bid()

    @applies("bid")
    def ask_for_bid(self) -> None:
        """Each in turn bids higher, or passes for good, until nobody can challenge the best bid."""
        if self.to_bid and self.to_bid[0] != self.bidder:
            seat = self.to_bid[0]
            choices = (PASS, *bids(self.lowest_bid(seat), self.top_bid()))
            self.ask(seat, choices, "bid", self.bids_or_passes, self.bid_bars())
        else:
            self.to_bid = self.passed = ()
            self.bidding_done()

    def bids_or_passes(self, seat: int, action: Action) -> None:
        self.to_bid = self.to_bid[1:]
        if action == PASS:
            self.passed += (seat,)
        else:
            self.bidder, self.bid = seat, action.number
            if self.may_bid_again():
                self.to_bid += (seat,)
        self.ask_for_bid()

    def seat_badges(self, seat: int) -> Iterable[Badge]:
        yield from super().seat_badges(seat)
        if seat == self.bidder:
            yield Badge(f"bid {self.bid}")
        elif seat in self.passed:
            yield Badge("passed")

    # The reckoning

    def tricks_done(self) -> None:
        self.settle(list(self.count()))
        self.end_deal()

    def is_makers(self, award: Award) -> bool:
        return award.seat is not None and self.side_of[award.seat] == self.side_of[self.maker]

    def made(self, awards: Iterable[Award]) -> int:
        """How many of these points belong to the side that made trumps."""
        return sum(award.points for award in awards if self.is_makers(award))

    @applies("contract")
    def makes_bid(self, made: int) -> bool:
        """A bid is made by taking at least that many points. With no bid there is no failing."""
        if self.bid:
            verdict = "made" if made >= self.bid else "lost"
            name = self.players[self.maker]
            self.note(
                "contract", "{}'s bid of {} is {}, with {} taken", name, self.bid, verdict, made
            )
        return made >= self.bid
