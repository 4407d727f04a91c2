"""Foster's game for four against OpenSpiel's, on deals from its pack of 24 cards.

To try more deals, give their number: `python -m tests.games.test_euchre_open_spiel 50000`.
"""

import sys
from collections import Counter
from random import Random

import pyspiel

from rules_engine import State

NAMES = ("Ann", "Ben", "Cy", "Di")
SUITS = "CDHS"
CARDS = [rank + suit for rank in "9TJQKA" for suit in SUITS]  # By OpenSpiel's numbers.
PASS, FIRST_SUIT, ALONE, TOGETHER = 24, 25, 29, 30
THEIRS = pyspiel.load_game("euchre", {"stick_the_dealer": False})


def number_of(action, turn_up):
    if action.cards:
        return CARDS.index(action.card)
    if action.verb in ("order", "trump"):
        return FIRST_SUIT + SUITS.index(action.value or turn_up[1])
    return {"pass": PASS, "alone": ALONE, "together": TOGETHER}[action.verb]


def dealt(rng):
    """The same cards at both tables, with Di as dealer."""
    *cards, turn_up = rng.sample(CARDS, 21)
    ours, theirs = State("euchre", NAMES), THEIRS.new_initial_state()
    theirs.apply_action(3)
    for card in (*cards, turn_up):  # It deals one at a time, beginning with the dealer.
        theirs.apply_action(CARDS.index(card))
    for seat, name in enumerate(NAMES):
        ours.apply(f"deal {name} {' '.join(cards[(seat + 1) % 4 :: 4])}")
    ours.apply(f"turn {turn_up}")
    return ours, theirs, turn_up


def compare_deal(rng):
    """Play a deal at random at both tables, and give the rule that settled it."""
    ours, theirs, turn_up = dealt(rng)
    keenness = rng.choice((0.1, 0.4))  # Left to chance, the second round would seldom come.

    def choose():
        assert ours.to_act == NAMES[theirs.current_player()]
        legal = {number_of(action, turn_up): action for action in ours.legal_actions()}
        assert sorted(legal) == theirs.legal_actions()
        number = PASS if PASS in legal and rng.random() > keenness else rng.choice(list(legal))
        ours.apply(legal[number])
        theirs.apply_action(number)

    while ours.to_act:
        # There the dealer always discards, and before the maker says whether he is alone.
        if theirs.legal_actions()[0] < PASS and ours.legal_actions()[0].verb == "together":
            maker, declared = ours.to_act, rng.choice(ours.legal_actions())
            ours.apply(declared)
            if ours.hand("Di"):
                choose()
            else:
                theirs.apply_action(theirs.legal_actions()[0])
            assert NAMES[theirs.current_player()] == maker
            theirs.apply_action(number_of(declared, turn_up))
        else:
            choose()
    assert theirs.is_terminal()
    assert list(ours.scores.values()) == [max(points, 0) for points in theirs.returns()]
    return ours.events[-1].rule


def compare_deals(number):
    rng = Random(1888)
    return Counter(compare_deal(rng) for _ in range(number))


def test_turns_choices_and_scores_agree():
    endings = ("void-deal", "point", "march", "lone-march", "euchre")
    assert set(compare_deals(400)) == {f"euchre.{rule}" for rule in endings}


if __name__ == "__main__":
    print(compare_deals(int(sys.argv[1])))
