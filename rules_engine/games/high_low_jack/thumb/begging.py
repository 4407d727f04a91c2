"""Whether to accept the turn-up, and how to answer a beg."""

from typing import Any, cast

from rules_engine.core.actions import Action
from rules_engine.core.cards import SUITS, Suit
from rules_engine.core.zones import TURN_UP
from rules_engine.games.high_low_jack.family import Family
from rules_engine.games.high_low_jack.parts.begging import BEG, GIVE, RUN, STAND, Terms
from rules_engine.games.high_low_jack.thumb.hands import prospect
from rules_engine.games.high_low_jack.thumb.worth import to_go, worth_of

GIFT = 0.6  # What the turned suit must be worth to the dealer, in points, for him to give one.
RUN_EVENS_OUT = 0.6  # How much of a hand's lead in a suit is left after three more cards each.
NEARLY_OUT = 1.5  # What it costs, in points, to leave an opponent needing only one.


def stand_or_beg(table: Family, seat: int) -> Action:
    """Beg unless this suit is better than the others, one of which a run would bring."""
    if _is_sure_of_the_game(table, seat):
        return STAND()
    return STAND() if _preference(table, seat) + _richer_turn_ups(table) > 0 else BEG()


def give_or_run(table: Family, seat: int) -> Action:
    """Give a point only to keep a suit that is worth more, and never the winning point."""
    nearest = min(to_go(table, other) for other in table.seats[: len(table.sides) - 1])
    if nearest == 1:
        return RUN()
    if _is_sure_of_the_game(table, seat):
        return GIVE()
    price = GIFT + _richer_turn_ups(table) + (NEARLY_OUT if nearest == 2 else 0)
    return GIVE() if _preference(table, seat) > price else RUN()


def _is_sure_of_the_game(table: Family, seat: int) -> bool:
    """He needs only High, which counts first, and holds the best trump that is not turned up."""
    assert table.trump
    best = table.order.best(~table.cards(TURN_UP))
    holds_high = best is not None and table.holder_of(best.bit) == seat
    return holds_high and to_go(table, seat) <= worth_of(table, table.trump).high


def _richer_turn_ups(table: Family) -> float:
    """What a new turn-up is worth to the dealer on average, beyond the usual chance of a jack."""
    terms = cast(Terms, cast(Any, table).terms())  # Every game with begging has them.
    return (sum(terms.turn_ups.values()) - 1) / 13


def _preference(table: Family, seat: int) -> float:
    """How many points better the turned suit is for the seat than a run."""

    def lead(trump: Suit) -> float:
        hope = prospect(table, seat, trump)
        return hope.ours - hope.theirs / (len(table.sides) - 1)

    assert table.trump
    first, second, third = (lead(suit) for suit in SUITS if suit is not table.trump)
    return lead(table.trump) - RUN_EVENS_OUT * (first + second + third) / 3
