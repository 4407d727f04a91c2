"""List the games, with their editions and options."""

import argparse

from rules_engine.cli.narration import readings_in_words
from rules_engine.core.editions import as_typed
from rules_engine.core.game import Game
from rules_engine.core.phrases import listed, numbers
from rules_engine.games import all_games, find_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="list only this game")


def run(args: argparse.Namespace) -> None:
    games = [find_game(args.game)] if args.game else all_games()
    print("\n\n".join(map(_described, games)))


def _described(game: Game) -> str:
    base = game.editions[0]
    width = max(len(name) for name in [*game.options, *(each.id for each in game.editions)])
    lines = [f"{game.id}: {game.name}", "  editions"]
    for edition in game.editions:
        changes = readings_in_words(edition.readings, unless_in=base.readings)
        facts = [f"{numbers(edition.players)} players", edition.direction]
        facts.append("the base edition" if edition is base else ", ".join(changes))
        lines.append(f"    {edition.id:{width}}  {'; '.join(filter(None, facts))}")
    if game.options:
        lines.append("  options")
    for name, option in game.options.items():
        readings = listed(map(as_typed, option.readings), "or") or "a whole number"
        lines.append(f"    {name:{width}}  {readings} (base: {as_typed(base.readings[name])})")
    return "\n".join(lines)
