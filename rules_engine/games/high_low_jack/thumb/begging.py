"""Whether to accept the turn-up, and how to answer a beg."""

from rules_engine.core.actions import Action
from rules_engine.core.cards import SUITS, Suit
from rules_engine.games.high_low_jack.family import Family
from rules_engine.games.high_low_jack.parts.begging import BEG, GIVE, RUN, STAND
from rules_engine.games.high_low_jack.thumb.hands import prospect

GIFT = 0.6  # What the turned suit must be worth to the dealer, in points, for him to give one.
RUN_EVENS_OUT = 0.6  # How much of a hand's lead in a suit is left after three more cards each.


def stand_or_beg(table: Family, seat: int) -> Action:
    """Beg unless this suit is better than the others, one of which a run would bring."""
    return STAND() if _preference(table, seat) > 0 else BEG()


def give_or_run(table: Family, seat: int) -> Action:
    """Give a point only to keep a suit that is worth more, and never the winning point."""
    rivals = [score for side, score in enumerate(table.scores) if side != table.side_of[seat]]
    if max(rivals) + 1 >= table.options.target:
        return RUN()
    return GIVE() if _preference(table, seat) > GIFT else RUN()


def _preference(table: Family, seat: int) -> float:
    """How many points better the turned suit is for the seat than a run."""

    def lead(trump: Suit) -> float:
        hope = prospect(table, seat, trump)
        return hope.ours - hope.theirs / (len(table.sides) - 1)

    assert table.trump
    first, second, third = (lead(suit) for suit in SUITS if suit is not table.trump)
    return lead(table.trump) - RUN_EVENS_OUT * (first + second + third) / 3
