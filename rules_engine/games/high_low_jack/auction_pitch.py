"""Auction Pitch, also Sell Out or Setback, with its variant Smudge."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from rules_engine.core.editions import Edition
from rules_engine.core.errors import SetupError
from rules_engine.core.game import Game
from rules_engine.core.marks import applies
from rules_engine.core.verbs import BID, PASS, PLAY
from rules_engine.games.high_low_jack.family import Award
from rules_engine.games.high_low_jack.parts.four_points import Owner, game_by_pips, high, jack, low
from rules_engine.games.high_low_jack.parts.pitching import Pitching
from rules_engine.games.high_low_jack.parts.selling import REFUSE, SELL, Selling, SellingOptions
from rules_engine.games.high_low_jack.sold_pitch import SoldPitch


@dataclass(frozen=True, kw_only=True)
class AuctionPitchOptions(SellingOptions):
    equal_bid: Literal["nobody", "dealer"] = "nobody"
    low: Owner = "holder"
    smudge: bool = False

    def check(self) -> None:
        super().check()
        if self.equal_bid == "dealer" and self.auction != "board":
            reason = (
                "the dealer cannot equal a bid while the pitch is sold, as that right is the "
                'seller’s: use auction = "board", or equal_bid = "nobody"'
            )
            raise SetupError(reason, "options", "equal_bid")


class AuctionPitch(SoldPitch[AuctionPitchOptions]):
    VERBS = (BID, PASS, SELL, REFUSE, PLAY)
    PARTS = (Selling, Pitching, high, low, jack, game_by_pips)

    @applies("bid")
    def new_auction(self) -> Selling:
        """Each bid must be higher than the last, up to 4, though some let the dealer equal it."""
        may_equal = self.dealer if self.options.equal_bid == "dealer" else None
        return Selling(
            self, 4, unbid=self.eldest, may_equal=may_equal, top_wins=self.options.smudge
        )

    def count(self) -> Iterable[Award]:
        """High, Low, Jack and Game, 1 each. A tie for Game goes to nobody."""
        yield high(self)
        yield low(self, to=self.options.low)
        yield jack(self)
        yield game_by_pips(self, tie="nobody")

    def tricks_done(self) -> None:
        awards, in_the_hole = list(self.count()), self.score_of(self.auction.maker) < 0
        if self.auction.settle_bid(awards):
            self.look_for_smudge(in_the_hole)
        self.auction.settle_the_rest(awards)
        self.end_deal()

    @applies("smudge")
    def look_for_smudge(self, in_the_hole: bool) -> None:
        """In Smudge, to bid four and make it wins the game, unless the bidder was in the hole."""
        bidder = self.auction.maker
        if self.options.smudge and self.auction.bid == 4:
            if not in_the_hole:
                self.win(bidder, "smudge", "by bidding four and making it")
            name = self.players[bidder]
            self.lapse("smudge", "{} was in the hole, so making four does not win the game", name)


FOSTER = AuctionPitchOptions(target=7)
BOARD = replace(FOSTER, auction="board")

GAME = Game(
    "auction-pitch",
    "Auction Pitch",
    AuctionPitch,
    editions=(
        Edition("foster-1914", range(4, 8), FOSTER),
        Edition("foster-1914-board", range(4, 8), BOARD),
        Edition("foster-1914-smudge", range(4, 8), replace(BOARD, smudge=True)),
    ),
)
