"""The manual's game, installed as a package of its own, is a game like any other."""

import json
import os
import subprocess
import sys

import pytest
from uv import find_uv_bin

from tests.test_manual import PAGES, blocks

pytestmark = pytest.mark.installs

# Hearts are trumps. Ann wins two tricks, and Ben one and 2 for the trump in his nest.
RECORD = """
format = 1
game = "magpie"
players = ["Ann", "Ben"]
actions = '''
deal Ann AS KS TD TC
deal Ben QS JS AD TH
Ann hide TC
Ben hides ♥10
turn AH
Ann play AS
Ben play JS
Ann play KS
Ben play QS
Ann play TD
Ben play AD
'''
"""


def listing(language, title):
    return "\n".join(blocks(f'{language} title="{title}"', PAGES["docs/manual/engine.md"]))


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python where the package is installed, and its source is not."""
    source, site = tmp_path_factory.mktemp("magpie"), tmp_path_factory.mktemp("site")
    (source / "magpie.py").write_text(listing("python", "magpie.py"), encoding="utf-8")
    (source / "pyproject.toml").write_text(listing("toml", "magpie/pyproject.toml"))
    install = [find_uv_bin(), "pip", "install", "--python", sys.executable, "--target", site]
    subprocess.run([*install, source], check=True, capture_output=True)

    def run(*arguments, text=""):
        env = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, *arguments]
        done = subprocess.run(command, input=text, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    run.site = site
    return run


def test_the_manuals_script_passes_its_own_assertions(python):
    script = listing("python", "try_magpie.py")
    assert python("-c", f"{script}\nprint(state.game)") == "magpie\n"


def test_its_record_is_read_and_scored(python):
    result = json.loads(python("-m", "rules_engine.cli", "replay", "-", "--json", text=RECORD))
    assert result["scores"] == {"Ann": 2, "Ben": 3}
    assert result["events"][-1]["rule"] == "magpie.nest"


def test_it_is_played_at_the_keyboard_against_a_search(python, tmp_path):
    arguments = "play", "magpie", "--players=2", "--seat=2", "--opponents=search", "--seed=1"
    screen = python("-m", "rules_engine.cli", *arguments, text="hint\nquit\n")
    assert "Ann hides a card in the nest." in screen
    assert "The computer would hide" in screen


def test_it_is_simulated_in_other_processes(python):
    arguments = "simulate", "magpie", "--deals=48", "--seed=1", "--jobs=2", "--json"
    figures = json.loads(python("-m", "rules_engine.cli", *arguments))["figures"]
    assert figures["actions"]["hide"]["mean"] == 4


def test_the_widget_can_draw_it(python):
    script = (
        "import sys; from eldest_site.bridge import reading; print(reading.read(sys.stdin.read()))"
    )
    described = python("-c", script, text=RECORD)
    assert "{'label': 'nest', 'cards': 'TC', 'count': 1, 'middle': False}" in described
    assert "trumps hidden: 1" in described


def test_a_broken_package_is_named_and_stops_no_other(python):
    broken = python.site / "broken-1.dist-info"
    broken.mkdir()
    (broken / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (broken / "entry_points.txt").write_text("[eldest_hand.games]\nbroken = nowhere:GAME\n")
    script = """
import warnings, rules_engine
with warnings.catch_warnings(record=True) as caught:
    print(rules_engine.find_game("magpie").name, caught[0].message)
"""
    assert python("-c", script).startswith("Magpie the game nowhere:GAME cannot be loaded")
