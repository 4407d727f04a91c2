import subprocess
import sys

from eldest_site.runtime.bundles import split
from eldest_site.runtime.modules import engine_sources
from rules_engine.games import own_games

CORE, BUNDLES = split(engine_sources(), engine_sources())

# Each game is dealt, and its rules of thumb and odds imported, from its own bundle alone.
ALONE = """
import importlib, random, sys
import rules_engine.games as games
from rules_engine import State

for wanted in sys.argv[1:]:
    for name in [name for name in sys.modules if name.startswith("rules_engine.games.")]:
        del sys.modules[name]
    games.__path__[:] = [f"{wanted}/rules_engine/games"]
    games.has_arrived(wanted)
    game = games.find_game(wanted)
    state = State(game, "A B C D E F G H I".split()[: game.edition().players[0]])
    state.deal(random.Random(1))
    importlib.import_module(game.table.RULES_OF_THUMB.partition(":")[0])
    importlib.import_module(game.table.ODDS or "sys")
    print(state.game)
"""


def test_the_core_holds_no_game_and_a_bundle_no_stranger():
    assert [path for path in CORE if "/games/" in path] == ["rules_engine/games/__init__.py"]
    assert {path.split("/")[2] for path in BUNDLES["guimbarde"]} == {"guimbarde"}
    assert not [path for path in BUNDLES["pitch"] if "cinch" in path or "all_fours" in path]


def test_each_bundle_is_enough_for_its_game(tmp_path):
    for game, files in BUNDLES.items():
        for path, code in files.items():
            (tmp_path / game / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / game / path).write_bytes(code)
    played = subprocess.check_output([sys.executable, "-c", ALONE, *BUNDLES], cwd=tmp_path)
    assert played.decode().split() == [game.id for game in own_games()]
