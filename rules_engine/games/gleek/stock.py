"""Bidding for the stock, paying for it, and the buyer's exchange."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rules_engine.core.actions import Action, Verb
from rules_engine.core.cards import size
from rules_engine.core.display import Badge
from rules_engine.core.marks import applies
from rules_engine.core.table import Part
from rules_engine.core.verbs import DISCARD, PASS
from rules_engine.core.zones import DISCARDS, HAND

if TYPE_CHECKING:
    from rules_engine.games.gleek.game import Gleek  # noqa: F401  # Named in quotes below.

BID = Verb("bid", "number", told="bids {} for the stock")
FIRST_BID, BOUGHT = 12, 7


class Buying(Part["Gleek"]):
    """From the turn-up until the buyer has twelve cards again. The vying comes next."""

    bidders: tuple[int, ...] = ()  # Those who have not passed, the next to speak first.
    price = 0
    buyer: int | None = None  # The highest bidder so far.

    @applies("bidding")
    def begin(self) -> None:
        """Eldest must open at twelve."""
        self.bidders = self.table.seats
        self.table.ask(self.table.eldest, (BID(FIRST_BID),), "bidding", then=self.bid_or_pass)

    @applies("bidding")
    def bid_or_pass(self, seat: int, action: Action) -> None:
        """Each in turn bids one more or passes for good, until one bidder is left."""
        self.bidders = self.bidders[1:]
        if action.verb == BID:
            self.bidders += (seat,)
            self.price, self.buyer = action.number, seat
        if len(self.bidders) > 1:
            choices = BID(self.price + 1), PASS()
            self.table.ask(self.bidders[0], choices, "bidding", then=self.bid_or_pass)
        else:
            self.pay(self.bidders[0])
            self.exchange()

    @applies("price")
    def pay(self, buyer: int) -> None:
        """The other two share the price. An odd penny goes to the elder of them, or the box."""
        table = self.table
        half, odd = divmod(self.price, 2)
        sellers = [seat for seat in table.seats if seat != buyer]
        for seller in sellers:
            table.collect(seller, half, (buyer,), "price", "for the stock")
        if odd and table.options.odd_penny == "box":
            table.stake((buyer,), odd, ("box",), "price", "as the odd penny")
        elif odd:
            table.collect(sellers[0], odd, (buyer,), "price", "as the odd penny")

    @applies("exchange")
    def exchange(self) -> None:
        """The buyer discards seven cards and takes in the stock, in one order or the other."""
        table, (buyer,) = self.table, self.bidders
        has_discarded = size(table.cards(DISCARDS, buyer)) == BOUGHT
        if table.stock and (has_discarded or table.options.exchange == "take-first"):
            table.deal_to(buyer, BOUGHT, "exchange", then=self.exchange)
        elif not has_discarded:
            table.ask(buyer, DISCARD.any_of(table.hands[buyer]), "exchange", then=self.discard)
        else:
            table.vying.begin()

    def discard(self, seat: int, action: Action) -> None:
        self.table.move(action.card.bit, HAND, DISCARDS, seat)
        self.exchange()

    def badges(self, seat: int) -> Iterable[Badge]:
        if len(self.bidders) > 1:
            if seat == self.buyer:
                yield Badge(f"bids {self.price}")
            elif seat not in self.bidders:
                yield Badge("passed")
        elif seat == self.buyer and (left := BOUGHT - size(self.table.cards(DISCARDS, seat))):
            yield Badge(f"{left} to discard", "warning")
