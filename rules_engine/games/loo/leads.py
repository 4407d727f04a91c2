"""What a player is bound to lead."""

from rules_engine.core.actions import Bar
from rules_engine.core.cards import Cards, card_of, set_of, size
from rules_engine.core.marks import applies
from rules_engine.core.tricks import Duty, TrickTable
from rules_engine.core.zones import PLAYED, TURN_UP
from rules_engine.games.loo.options import LooOptions

# A refusal is heard by the leader alone, so it may speak of his cards.
ACE = (Bar("lead", "{player} holds the ace of trumps, and must lead it"),)
KING = (Bar("lead", "the ace is turned up, so {player} must lead the king of trumps"),)
HIGHEST = (Bar("lead", "{player} holds more than one trump, and must lead the highest"),)
ONE_OF_TWO = (Bar("lead", "{player} holds more than one trump, and must lead one"),)
ANY_TRUMP = (Bar("lead", "{player} holds a trump, and must lead one"),)
AFTER_TRICK = (Bar("lead", "{player} has won a trick and holds a trump, so must lead one"),)


@applies("lead")
def duty_to_lead(table: TrickTable[LooOptions], hand: Cards) -> Duty:
    """The top trump, if he has it; one of two trumps; and a trump after a trick."""
    rule, trumps, first = table.options.lead, hand & table.order.trumps, not table.trick
    if rule == "free" or not trumps or not table.trump:
        return hand, ()
    ace, king = (card_of(rank, table.trump).bit for rank in "AK")
    if first or rule != "any-trump":
        if trumps & ace:
            return ace, ACE
        if trumps & king and table.cards(TURN_UP) & ace:
            return king, KING
    if size(trumps) > 1 and rule == "highest":
        return best_and_equals(table, trumps, gone=0), HIGHEST
    if size(trumps) > 1 and rule == "one-of-two" and len(table.playing) == 2:
        gone = trumps | table.cards(TURN_UP) | table.cards(PLAYED)
        return best_and_equals(table, trumps, gone), HIGHEST
    if not first:
        return trumps, AFTER_TRICK
    if rule == "any-trump":
        return trumps, ANY_TRUMP
    return (trumps, ONE_OF_TWO) if size(trumps) > 1 else (hand, ())


def best_and_equals(table: TrickTable[LooOptions], trumps: Cards, gone: Cards) -> Cards:
    """The best of these trumps, and any that only cards in `gone` part from it."""
    above, beaters = table.order.above(trumps), table.order.beaters
    ranked = table.order.ranked_trumps
    return trumps & set_of(each for each in ranked if not beaters[each] & ~above & ~gone)
