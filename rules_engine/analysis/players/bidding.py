"""Auctions for the right to make trumps, and the making of them."""

from typing import Any

from rules_engine.analysis.players import card_play
from rules_engine.analysis.players.hands import TOP_TRUMPS, Prospect, best_prospect
from rules_engine.analysis.players.worth import Family
from rules_engine.core.actions import PASS, Action
from rules_engine.core.cards import Suit
from rules_engine.games.high_low_jack.parts.auction import Auction
from rules_engine.games.high_low_jack.parts.selling import REFUSE, SELL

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


def bid(table: Auction[Any], seat: int) -> Action:
    """As little as will do where there is another say, or nobody can answer; else the limit."""
    limit = most_to_bid(table, best_prospect(table, seat))
    if table.bidder is not None and table.side_of[table.bidder] == table.side_of[seat]:
        limit -= OVER_PARTNER
    affordable = [action for action in table.legal if action != PASS and action.number <= limit]
    last = table.to_bid == (seat,)
    if not affordable or (last and table.bidder is None and table.maker == seat):
        return PASS
    return affordable[0 if last or table.may_bid_again() else -1]


def sell_or_refuse(table: Auction[Any], seat: int) -> Action:
    """Refuse only with a hand that should make the bid, and more than selling would bring."""
    prospect = best_prospect(table, seat)
    by_selling = table.bid + SELLERS_SHARE * (prospect.ours + prospect.theirs) / len(table.players)
    return (
        REFUSE if most_to_bid(table, prospect) >= table.bid and prospect.ours > by_selling else SELL
    )


def name_trumps(table: Family, seat: int) -> Action:
    return Action("trump", best_prospect(table, seat).trump)


def pitch(table: Family, seat: int) -> Action:
    """The best lead of the best suit."""
    return pitch_in(table, seat, best_prospect(table, seat).trump)


def pitch_in(table: Family, seat: int, trump: Suit) -> Action:
    table = table.copy()
    table.set_trump(trump)
    table.legal = tuple(action for action in table.legal if action.card & trump)
    return card_play.play(table, seat)
