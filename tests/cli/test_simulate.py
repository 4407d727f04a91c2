"""The keys and flags that scripts depend on. The figures are tested with the simulation."""

import json

import pytest

import rules_engine
from rules_engine.cli import main

RUN = {"edition", "options", "deals", "decisions", "figures"}
GROUPS = {"seats", "players", "wins", "pools", "rules", "lapses", "actions"}


@pytest.fixture
def report(capsys):
    def run(flags):
        assert main(["simulate", "pitch", "--deals=2", "--seed=5", "--json", *flags.split()]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_json_says_how_to_repeat_it(report):
    found = report("--players 3 --agents Sensible")
    assert {key: found[key] for key in found.keys() - RUN} == {
        "release": rules_engine.__version__,
        "game": "pitch",
        "players": 3,
        "agents": ["sensible"] * 3,
        "seed": 5,
        "sitting": 24,
    }
    assert found["decisions"] == 2 * 3 * 6
    assert set(found["figures"]) == GROUPS


@pytest.mark.parametrize(
    ("against", "edition", "options"),
    [
        ("tied_game=non-dealer", "foster-1914", {"target": 5, "tied_game": "non-dealer"}),
        ("cassell", "cassell", {"target": 9, "tied_game": "non-dealer"}),
        ("cassell --against tied_game=nobody", "cassell", {"target": 9, "tied_game": "nobody"}),
    ],
)
def test_against_takes_a_version_as_compare_does(report, against, edition, options):
    found = report(f"--option target=5 --against {against}")
    assert (found["against"]["edition"], found["against"]["options"]) == (edition, options)
    assert (set(found["against"]), set(found["difference"])) == (RUN, GROUPS)
