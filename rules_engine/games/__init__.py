"""The games. Nothing lists them: a module named for one, or its package's `game`, defines `GAME`.

Another package adds a game with an entry point in the group `eldest_hand.games`.
"""

import sys
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from warnings import warn

from rules_engine.core.errors import SetupError
from rules_engine.core.game import Game
from rules_engine.core.phrases import listed, quoted

ENTRY_POINTS = "eldest_hand.games"

ABSENT: set[str] = set()
"""The games whose code a browser has not yet fetched."""


class GameAbsentError(Exception):
    """Asks a browser to fetch the game whose id it carries, and to try again."""


def has_arrived(game: str) -> None:
    ABSENT.discard(game)
    _candidates.cache_clear()
    own_games.cache_clear()


@cache
def _candidates() -> tuple[tuple[str, str], ...]:
    """Each module here, after the id of the game that it would be named for."""
    names = (each.name for each in walk_packages(__path__, f"{__name__}.") if not each.ispkg)
    return tuple(
        (name.removesuffix(".game").rpartition(".")[2].replace("_", "-"), name) for name in names
    )


def _own(wanted: str) -> Game | None:
    """It imports no other game, so that a browser starts sooner."""
    modules = (import_module(name) for game, name in _candidates() if game == wanted)
    return next((module.GAME for module in modules if hasattr(module, "GAME")), None)


@cache
def own_games() -> tuple[Game, ...]:
    """The games of this edition, in order of id."""
    return tuple(filter(None, map(_own, sorted({game for game, _ in _candidates()}))))


@cache
def _installed() -> dict[str, Game]:
    if sys.platform == "emscripten":
        return {}
    from importlib.metadata import entry_points  # It is slow to import, and seldom wanted.

    games = {game.id: game for game in own_games()}
    for entry in entry_points(group=ENTRY_POINTS):
        try:
            game = entry.load()
        except Exception as error:
            fault = f"cannot be loaded ({error})"
        else:
            if isinstance(game, Game) and games.setdefault(game.id, game) is game:
                continue
            fault = "has another game's id" if isinstance(game, Game) else "is not a Game"
        # One broken package must not stop every other game.
        warn(f"the game {entry.value} {fault}: mend or uninstall its package", stacklevel=2)
    return games


def all_games() -> tuple[Game, ...]:
    """Every game that the engine plays, those of other installed packages too, in order of id."""
    return tuple(sorted(_installed().values() or own_games(), key=lambda game: game.id))


def find_game(game: str | Game) -> Game:
    """The game with this id. A `Game` is returned as it is.

    Raises:
        SetupError: If there is none.
    """
    return game if isinstance(game, Game) else _with_id(str(game))


@cache
def _with_id(game: str) -> Game:
    if game.lower() in ABSENT:
        raise GameAbsentError(game.lower())
    if found := _own(game.lower()) or _installed().get(game.lower()):
        return found
    games = listed(sorted({*ABSENT, *(each.id for each in all_games())}), "or")
    raise SetupError(f"there is no game {quoted(game)}: use {games}", "game")
