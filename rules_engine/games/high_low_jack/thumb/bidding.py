"""Auctions for the right to make trumps, and the making of them."""

from typing import Any, cast

from rules_engine.core.actions import Action
from rules_engine.core.verbs import BID, PASS
from rules_engine.games.high_low_jack.family import Family
from rules_engine.games.high_low_jack.parts.auction import Auction
from rules_engine.games.high_low_jack.parts.selling import REFUSE, SELL
from rules_engine.games.high_low_jack.thumb.hands import TOP_TRUMPS, Prospect, best_prospect

# A bid stays this many standard deviations below what the hand should make. It is more where the
# points of a failed bid go to a single opposing side.
CAUTION = 0.1
CAUTION_IN_PAIRS = 0.8
OVER_PARTNER = 2  # How much better a hand must be to take the bid from a partner.
SELLERS_SHARE = 0.5  # Of an average share of the points, what a seller still makes.


def most_to_bid(table: Family, prospect: Prospect) -> int:
    """Nothing without the ace of the suit, or trumps as good."""
    if prospect.power < TOP_TRUMPS[0]:
        return 0
    caution = CAUTION_IN_PAIRS if len(table.sides) == 2 else CAUTION
    return int(prospect.ours - caution * prospect.spread + 0.5)


def auction_at(table: Family) -> Auction:
    """Every game that asks for a bid keeps its auction under this name."""
    return cast(Auction, cast(Any, table).auction)


def bid(table: Family, seat: int) -> Action:
    """As little as will do where there is another say, or nobody can answer; else the limit."""
    auction, limit = auction_at(table), most_to_bid(table, best_prospect(table, seat))
    if auction.bidder is not None and table.side_of[auction.bidder] == table.side_of[seat]:
        limit -= OVER_PARTNER
    affordable = _bids_up_to(table, limit)
    last = auction.to_bid == (seat,)
    if not affordable or (last and auction.bidder is None and auction.maker == seat):
        return PASS()
    return affordable[0 if last or auction.repeated else -1]


def worth_trying(table: Family, seat: int) -> list[Action]:
    """None once partners are bidding, since a search's samples ignore what bids have shown."""
    limit = most_to_bid(table, best_prospect(table, seat))
    if not limit or (auction_at(table).bid and len(table.sides) < len(table.players)):
        return []
    bids = _bids_up_to(table, limit + 1)
    return [PASS(), *bids[:1], *bids[-3:]]


def _bids_up_to(table: Family, limit: int) -> list[Action]:
    return [action for action in table.legal if action.verb == BID and action.number <= limit]


def sell_or_refuse(table: Family, seat: int) -> Action:
    """Refuse only with a hand that should make the bid, and more than selling would bring."""
    offer, prospect = auction_at(table).bid, best_prospect(table, seat)
    by_selling = offer + SELLERS_SHARE * (prospect.ours + prospect.theirs) / len(table.players)
    can_do_better = most_to_bid(table, prospect) >= offer and prospect.ours > by_selling
    return REFUSE() if can_do_better else SELL()
