"""The pitch at auction: sold by eldest or bid for to the board, with a set-back for failing."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules_engine.core.actions import Action, Bar, Verb
from rules_engine.core.marks import applies
from rules_engine.games.high_low_jack.family import Award, FamilyOptions
from rules_engine.games.high_low_jack.parts.auction import Auction, bids
from rules_engine.games.high_low_jack.parts.pitching import Pitching

SELL, REFUSE = Verb("sell"), Verb("refuse", told="refuses to sell")

Form: TypeAlias = Literal["selling", "club-selling", "board"]


@dataclass(frozen=True, kw_only=True)
class SellingOptions(FamilyOptions):
    auction: Form = "selling"


class Selling(Auction):
    @applies("bid")
    def begin(self, form: Form) -> None:
        """Eldest hears the others' bids or, when they are made to the board, speaks first."""
        seats = self.table.seats
        if form == "board":
            self.open(seats, then=self.pitch)
        else:
            self.open(seats[1:], self.ask_seller, self.bid_limit() if form == "selling" else ())

    @property
    def seller_to_go(self) -> int:
        return self.table.target() - self.table.score_of(self.table.eldest)

    @applies("bid-limit")
    def bid_limit(self) -> tuple[Bar, ...]:
        """Nobody may bid enough to put the seller out, except under the club rule."""
        too_high = bids(self.seller_to_go, self.top)
        reason = "{player} may not bid enough to give the seller the game"
        return (Bar("bid-limit", reason, too_high),) if too_high else ()

    def ask_seller(self) -> None:
        if self.bidder is None:
            self.pitch()
        else:
            self.table.ask(self.table.eldest, (SELL(), REFUSE()), "sell", then=self.seller_answers)

    @applies("sell", "bid-limit")
    def seller_answers(self, seller: int, action: Action) -> None:
        """Eldest scores the bid and gives up the pitch, or keeps it and must make as many."""
        table = self.table
        if action.verb == REFUSE:
            self.bidder = seller
            table.note("sell", "{} must now make {}", table.players[seller], self.bid)
        elif self.bid < self.seller_to_go:
            table.score(seller, self.bid, "sell", "for selling the pitch")
        else:
            why = "for selling the pitch, stopping one short of the game"
            table.score(seller, self.seller_to_go - 1, "bid-limit", why)
        self.pitch()

    @applies("no-bid")
    def pitch(self) -> None:
        """Whoever holds the bid pitches. If nobody has bid, eldest does, with nothing to make."""
        table = self.table
        if self.bidder is None:
            why = "Nobody has bid, so {} pitches with nothing to make"
            table.note("no-bid", why, table.players[self.maker])
        Pitching(table).pitch(self.maker)

    @applies("contract", "set-back")
    def settle_bid(self, awards: list[Award]) -> bool:
        """The bidder counts first, or goes back by the amount bid. Returns whether he made it."""
        if not self.bid:
            return False
        own = list(filter(self.is_makers, awards))
        if not self.makes_bid(self.made(own)):
            self.table.score(self.maker, -self.bid, "set-back", "for failing in the bid")
            return False
        for award in own:
            self.table.mark(award)
        return True

    @applies("contract")
    def settle_the_rest(self, awards: list[Award]) -> None:
        """The others score what they made, in order."""
        for award in awards:
            if not (self.bid and self.is_makers(award)):
                self.table.mark(award)
