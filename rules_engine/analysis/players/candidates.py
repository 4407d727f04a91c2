"""Which actions are worth a search's time, beside the one that the rule of thumb prefers."""

from rules_engine.analysis.players.bidding import most_to_bid, pitch_in
from rules_engine.analysis.players.card_play import merits
from rules_engine.analysis.players.discarding import usefulness
from rules_engine.analysis.players.hands import best_prospect
from rules_engine.analysis.players.outlook import AnyTable, Tricks, outstanding
from rules_engine.analysis.players.stakes import stakes
from rules_engine.core.actions import Action
from rules_engine.core.cards import SUITS
from rules_engine.core.tricks import TrickTable
from rules_engine.games.high_low_jack.parts.auction import Auction
from rules_engine.games.high_low_jack.parts.drawing import Drawing
from rules_engine.games.high_low_jack.parts.family import HighLowJack

MOST_CARDS = 5


def rivals(table: AnyTable, seat: int, habit: Action) -> list[Action]:
    verbs = [action.verb for action in table.legal]
    if len(verbs) == 1 or (isinstance(table, Drawing) and verbs[0] in ("discard", "take")):
        return []  # At the draw there is nothing to weigh: trumps are kept and the rest go.
    if "raise" in verbs or ("bid" in verbs and _partners_are_bidding(table)):
        return []  # These turn on what others' bets and bids have shown, which samples ignore.
    if "play" in verbs and isinstance(table, TrickTable):
        actions = _plays(table, seat, habit)
    elif "bid" in verbs and isinstance(table, HighLowJack):
        limit = most_to_bid(table, best_prospect(table, seat))
        bids = [each for each in table.legal if each.verb == "bid" and each.number <= limit + 1]
        actions = [table.legal[0], *bids[:1], *bids[-3:]] if limit else []
    else:
        cards = [action for action in table.legal if action.cards]
        cards.sort(key=lambda action: usefulness(table, action.card))
        actions = cards[:3] + [action for action in table.legal if not action.cards]
    return [action for action in dict.fromkeys(actions) if action != habit]


def _partners_are_bidding(table: AnyTable) -> bool:
    return isinstance(table, Auction) and table.bid > 0 and len(table.sides) < len(table.players)


def _plays(table: Tricks, seat: int, habit: Action) -> list[Action]:
    """The best sound plays, with one of each run of equal cards."""
    if isinstance(table, HighLowJack) and not table.trump:
        held = [suit for suit in SUITS if suit & table.hands[seat]]
        same_suit = [action for action in table.legal if action.card & habit.card.suit]
        return [pitch_in(table, seat, suit) for suit in held] + same_suit[:1] + same_suit[-1:]
    out = outstanding(table, seat)
    at_stake, order = stakes(table, seat, out), table.order
    ranked = sorted(merits(table, seat), reverse=True)
    others = out | sum(table.trick)
    kinds: dict[object, Action] = {}
    for sound, _, action in ranked:
        card = action.card
        worth = at_stake.cards[card], at_stake.extras.get(card)
        # A lead is never a gift: to lead a doomed prize may be the least bad plan.
        if sound or not ranked[0][0] or not table.trick_so_far:
            kinds.setdefault((order.suit_of[card], order.beaters[card] & others, worth), action)
    return list(kinds.values())[:MOST_CARDS]
