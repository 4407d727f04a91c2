"""What holds for every computer player in every game."""

import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from rules_engine import all_games, find_game
from rules_engine.analysis.players import AGENTS
from rules_engine.analysis.players.search import Search
from rules_engine.core.position import table_of
from rules_engine.thumb import preferred
from tests.analysis.players.positions import EDITIONS, decisions, seated
from tests.games.test_properties import first_that_allows, opening
from tests.games.worked import played


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_the_rules_of_thumb_use_nothing_that_a_view_hides(game, edition):
    for agent, size in (("sensible", max), ("random", min)):
        for state in decisions(seated(game, edition, size), agent, seed=1):
            action = AGENTS["sensible"](state.view(state.to_act), Random())
            assert action == preferred(table_of(state))
            assert action in state.legal_actions()


OTHER_READINGS = [
    (game.id, option.name, reading)
    for game in all_games()
    for option in game.options.values()
    for reading in option.readings
    if reading != game.edition().readings[option.name]
    and all(reading != edition.readings[option.name] for edition in game.editions)
]


@pytest.mark.parametrize(("game", "option", "reading"), OTHER_READINGS)
def test_sensible_plays_a_deal_under_every_reading_that_no_edition_has(game, option, reading):
    state = opening(first_that_allows(find_game(game), ((option, reading),)))
    assert sum(1 for _ in decisions(state, "sensible", seed=1))
    assert state.winners or state.between_deals


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_search_takes_a_legal_action_and_repeats_it_for_a_seed(game):
    views = [state.view(state.to_act) for state in decisions(seated(game), "sensible", seed=4)]
    choices = [view for view in views if len(view.legal_actions()) > 1]
    for view in (choices[0], choices[-2]):
        action = Search(80)(view, Random(1))
        assert action in view.legal_actions()
        assert action == Search(80)(view, Random(1))


def test_choices_do_not_depend_on_hashing():
    script = """
from rules_engine import State, format_record
from rules_engine.analysis.players.search import Search
from rules_engine.analysis.session import Session
record = State("guinguette", ["Ann", "Ben", "Cy"]).record()
session = Session(record, dict.fromkeys(record.players, Search(80)), 1)
session.deal()
session.advance()
print(format_record(session.record()))
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}, text=True
        )
        for seed in "12"
    )
    assert "trump" in first
    assert first == second


def test_random_takes_each_action_about_as_often():
    deal = "deal Ann AS KS QS JS TS 9S; deal Ben 2H 2C 3C 4C 5C 6C"
    view, rng = played("pitch", "Ann Ben", deal).view("Ann"), Random(1)
    counts = Counter(AGENTS["random"](view, rng) for _ in range(600))
    assert set(counts) == set(view.legal_actions())
    assert all(64 < count < 136 for count in counts.values())  # 100, and four standard errors.


def test_search_uses_a_void_that_the_rules_of_thumb_overlook():
    # Ben has neither a trump nor a spade, so the ten wins Game if it is led now. If Ann leads the
    # diamond, he will probably win it, and then lead a card on which she must throw the ten.
    actions = """
        deal Ann AH 2H 9S 8S TS 3D; deal Ben 2C 3C 4C 5C AD KD
        Ann play AH; Ben play 2C; Ann play 2H; Ben play 3C
        Ann play 9S; Ben play 4C; Ann play 8S; Ben play 5C
    """
    view = played("pitch", "Ann Ben", actions).view("Ann")
    assert str(AGENTS["sensible"](view, Random(1))) == "play 3D"
    assert str(Search(60)(view, Random(1))) == "play TS"
