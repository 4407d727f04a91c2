"""What Auction Pitch and Pedro share: each plays for himself, and bids for the right to pitch."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import TypeVar

from rules_engine.core.chance import Need
from rules_engine.core.display import Badge
from rules_engine.games.high_low_jack.family import HighLowJack
from rules_engine.games.high_low_jack.parts.auction import START_WITH_A_BID
from rules_engine.games.high_low_jack.parts.pitching import Pitching
from rules_engine.games.high_low_jack.parts.selling import Selling, SellingOptions

SellingOptionsT = TypeVar("SellingOptionsT", bound=SellingOptions, covariant=True)


class SoldPitch(HighLowJack[SellingOptionsT]):
    START_KEYS = START_WITH_A_BID

    @abstractmethod
    def new_auction(self) -> Selling:
        """The auction of one deal."""

    def clear(self) -> None:
        super().clear()
        self.auction = self.new_auction()

    def seatings(self) -> Sequence[tuple[int, ...]]:
        """Each plays for himself, even when there are four."""
        return [tuple(range(len(self.players)))]

    def make_trumps(self) -> None:
        self.auction.begin(self.options.auction)

    def first_leader(self) -> int:
        return self.auction.maker

    def take_up_play(self) -> None:
        Pitching(self).pitch(self.leader_at_start)

    def first_lead_needs(self) -> Need:
        return Pitching(self).needs(self.leader_at_start)

    def seat_badges(self, seat: int) -> Iterable[Badge]:
        return self.auction.badges(seat)
