"""Pam, and the flushes that win without play."""

from collections.abc import Sequence

from rules_engine.core.cards import ACE_HIGH, SUITS, Cards, Suit, card, cards_in, size
from rules_engine.core.marks import applies
from rules_engine.core.tricks import TrickTable
from rules_engine.games.loo.options import LooOptions

PAM = card("JC")


def pam_in(table: TrickTable[LooOptions], cards: Cards) -> Cards:
    return cards & PAM.bit if table.options.pam else 0


@applies("flush")
def flush_suit(table: TrickTable[LooOptions], hand: Cards) -> Suit | None:
    """The suit of a hand that counts as a flush. Pam goes with any suit."""
    if table.options.flush != "none" and size(hand) == table.hand_size():
        rest = hand ^ pam_in(table, hand)
        for suit in SUITS:
            if not rest & ~suit.cards and (table.options.flush != "trumps" or suit == table.trump):
                return suit
    return None


@applies("rival-flush")
def winning_flush(table: TrickTable[LooOptions], holders: Sequence[int]) -> int:
    """The elder hand wins; or else a flush in trumps, and then the one with the better cards."""

    def height(seat: int) -> tuple[bool, bool, list[int]]:
        hand = table.hands[seat]
        pam = pam_in(table, hand)
        ranks = [-ACE_HIGH.index(each.rank) for each in cards_in(hand ^ pam)]
        return flush_suit(table, hand) == table.trump, bool(pam), ranks

    return max(holders, key=height) if table.options.rival_flush == "best" else holders[0]
