from random import Random

import pytest

from rules_engine import State
from rules_engine.analysis import card_values
from rules_engine.analysis.solver import for_solving
from rules_engine.analysis.solver.reckoning import lead_of
from rules_engine.core.cards import HEARTS
from rules_engine.core.position import table_of
from rules_engine.thumb import rules_of_thumb
from tests.games.test_properties import label, opening, setups
from tests.games.worked import played


def exhaustive(table, seat):
    """The plainest minimax: every legal action, with no key, bound or order."""
    if table.seat is None:
        return lead_of(table, seat)
    values = [exhaustive(after(table, action), seat) for action in table.legal]
    return max(values) if table.side_of[table.seat] == table.side_of[seat] else min(values)


def after(table, action):
    table = table.copy()
    table.decide(action)
    return table


def two_sided(setup):
    """And with cards that count, in which case every deal must sooner or later be solved."""
    table = table_of(opening(setup))
    return len(table.sides) == 2 and rules_of_thumb(table).counting_cards(table) is not None


@pytest.mark.parametrize("setup", list(filter(two_sided, setups())), ids=label)
def test_it_agrees_with_exhaustive_search_on_endings(setup):
    rng, solved = Random(label(setup)), 0
    most_left = {2: 8, 4: 11, 6: 13}[setup[2]]
    for _ in range(100):
        state = opening(setup)
        state.deal(rng)
        while state.to_act and solved < 3:
            left = sum(len(state.hand(player)) for player in state.players)
            if left == most_left - solved % 2 and (table := for_solving(state)):
                expected = {a.card: exhaustive(after(table, a), table.seat) for a in table.legal}
                assert card_values(state) == expected
                solved += 1
                break
            state.apply(rng.choice(state.legal_actions()))
            if not state.between_deals:
                state.deal(rng)
        if solved == 3:
            break
    assert solved == 3


def test_leading_the_ace_catches_a_lone_jack():
    # With the ace led, Ann makes all four. Any other card lets Ben win with the jack: 3 to 1.
    hands = "deal Ann AH 2H 2C 3C 4C 5C; deal Ben JH 2S 3S 4S 5S 6S"
    state = played("all-fours", "Ann Ben", hands, phase="play", trump=HEARTS, scores={"Ann": 6})
    before = state.record(), state.scores
    values = {str(card): value for card, value in card_values(state).items()}
    assert values == {"AH": 4, "2H": 2, "5C": 2, "4C": 2, "3C": 2, "2C": 2}
    assert (state.record(), state.scores) == before


@pytest.mark.parametrize(("gruge", "applies"), [(4, True), (5, False)])
def test_it_declines_a_meld_that_is_worth_more_when_lost(gruge, applies):
    hands = "deal Ann AS AH 9D 8C 7S; deal Ben KS QH JD TC 6S"
    state = played("romestecq", "Ann Ben", hands, options={"double_rome_gruge": gruge})
    assert (card_values(state) is not None) == applies


@pytest.mark.parametrize(
    ("scoring", "cys_trumps", "applies"),
    [
        ("eight-to-score", "2H TH", True),
        ("eight-to-score", "3H 4H", False),
        ("difference", "3H 4H", True),
    ],
)
def test_it_declines_a_count_in_which_a_tie_beats_a_majority(scoring, cys_trumps, applies):
    # Without Low and Game there are 12 points. At 6 all nobody scores, but 7 to 5 scores the 5.
    hands = f"""
        deal Ann AH 5H AS KS QS JS; deal Ben JH 5D TS 9S 8S 7S
        deal Cy {cys_trumps} 6S 4S 3S 2S; deal Di AC KC QC JC TC 9C
    """
    start = {"phase": "play", "trump": HEARTS, "bidder": "Ann", "bid": 6}
    state = played("cinch", "Ann Ben Cy Di", hands, options={"scoring": scoring}, **start)
    assert (for_solving(state) is not None) == applies


@pytest.mark.parametrize(
    ("game", "players"),
    [("guimbarde", 3), ("all-fours", 3), ("phat", 4), ("california-jack", 2)],
    ids=["counters", "three-sides", "thirteen-cards", "cards-to-draw"],
)
def test_where_it_does_not_apply(game, players):
    state = State(game, ["Ann", "Ben", "Cy", "Di"][:players])
    assert card_values(state) is None
    state.deal(Random(1))
    while state.legal_actions()[0].verb != "play":
        state.apply(state.legal_actions()[0])
    assert card_values(state) is None
