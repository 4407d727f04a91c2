"""Check the corpus: every link from witness to statement, rule, code and deal."""

import argparse
from pathlib import Path

from rules_engine.core.errors import EldestError
from rules_engine.core.phrases import listed, plural


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, metavar="DIR", help="a copy of the corpus's data folder"
    )


def run(args: argparse.Namespace) -> None:
    from rules_engine.corpus.check import checked
    from rules_engine.corpus.reader import DATA

    if args.folder and not args.folder.is_dir():
        cure = "name a copy of the corpus's data folder, or check a record with `eldest replay`"
        raise EldestError(f"{args.folder} is not a folder: {cure}")
    corpus = checked(args.folder or DATA)
    games = corpus.games.values()
    rules = {rule for game in games for each in game.editions.values() for rule in each.rules}
    counts = {
        "game": len(games),
        "rule": len(rules),
        "statement": sum(len(game.statements) for game in corpus.every_game.values()),
        "deal": sum(len(game.deals) for game in games),
        "term": len(corpus.terms),
    }
    print(f"No faults in {listed(plural(number, noun) for noun, number in counts.items())}.")
