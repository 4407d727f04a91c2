"""Play a game in the terminal, against computer players or other people."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from random import randrange

from rules_engine.cli.arguments import (
    GAME_HELP,
    PLAYERS_DEFAULT,
    add_edition,
    warned_of,
    whole_number,
)
from rules_engine.cli.terminal.saving import Resumed
from rules_engine.core.errors import SetupError
from rules_engine.core.phrases import listed, quoted
from rules_engine.core.setup import example_players
from rules_engine.games import find_game
from rules_engine.records.names import Names
from rules_engine.records.reader import parse_record, read_bytes
from rules_engine.records.record import Record
from rules_engine.records.text import plain_text
from rules_engine.state import State


def add_arguments(parser: argparse.ArgumentParser) -> None:
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument("game", nargs="?", metavar="GAME", help=GAME_HELP)
    start.add_argument("--resume", dest="file", metavar="FILE", help="play on from a record")
    add_edition(parser)
    add = parser.add_argument
    add(
        "--players",
        metavar="N",
        help=f"how many {PLAYERS_DEFAULT}, or their names with commas between, eldest first",
    )
    add(
        "--seat",
        metavar="N",
        action="append",
        help="a person's seat, by number or name (default: 1); may be repeated",
    )
    add(
        "--opponents",
        metavar="A",
        type=str.lower,
        default="search",
        help="who plays the other seats: random, sensible or search (default)",
    )
    add("--seed", metavar="S", type=whole_number, help="the same seed, the same cards")
    add("--save", metavar="FILE", help="keep the record in this file")


def run(args: argparse.Namespace) -> None:
    from rules_engine.cli.terminal.game import play_on

    resumed = None if args.file is None else _resumed(args)
    record = resumed.record if resumed else _new_game(args)
    people = [_seated(record.players, seat) for seat in args.seat or ["1"]]
    seed = randrange(1_000_000) if args.seed is None else args.seed
    play_on(record, people, args.opponents, seed, resumed=resumed, save=args.save)


def _new_game(args: argparse.Namespace) -> Record:
    edition = find_game(args.game).edition(args.edition)
    if args.players and not re.fullmatch("[0-9]{1,9}", args.players):
        names: Sequence[str] = [name.strip() for name in args.players.split(",")]
    else:
        names = example_players(edition, int(args.players) if args.players else None)
    return State(args.game, names, edition=args.edition, options=dict(args.option)).record()


def _resumed(args: argparse.Namespace) -> Resumed:
    if args.edition or args.option or args.players:
        raise SetupError("a record has its own edition, options and players: leave those out")
    data = read_bytes(args.file)
    return Resumed(Path(args.file), plain_text(data), warned_of(parse_record(data), args.file))


def _seated(players: tuple[str, ...], seat: str) -> str:
    numbered = {str(number): name for number, name in enumerate(players, 1)}
    if player := numbered.get(seat) or Names(players).find(seat):
        return player
    cure = f"use 1 to {len(players)}, or {listed(players, 'or')}"
    raise SetupError(f"there is no seat {quoted(seat)}: {cure}")
