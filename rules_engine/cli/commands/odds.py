"""Give the exact odds of what is dealt."""

import argparse
from itertools import groupby

from rules_engine.cli.arguments import add_game
from rules_engine.core.setup import example_players
from rules_engine.games import find_game
from rules_engine.state import State


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser)


def run(args: argparse.Namespace) -> None:
    from rules_engine.analysis.odds import exact_odds, odds_of, remarks

    game = find_game(args.game)
    players = example_players(game.edition(args.edition), args.players)
    state = State(game.id, players, edition=args.edition, options=dict(args.option))
    odds = exact_odds(state)
    print(f"{game.name}, edition {state.edition}, {len(players)} players")
    for event, names in groupby(odds, odds_of(game.table, game.id).meaning):
        print(f"The chance that {event}:")
        for name in names:
            print(f"  {name:14} {float(odds[name]):8.3%}  {odds[name]}")
    for remark in remarks(state):
        print(remark)
