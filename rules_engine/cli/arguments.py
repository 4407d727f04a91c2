"""Arguments that several subcommands take."""

import argparse
import re
import sys

from rules_engine.cli.shell import printable
from rules_engine.core.editions import Reading
from rules_engine.core.errors import SetupError
from rules_engine.core.phrases import quoted
from rules_engine.records.reader import parse_record, read_record
from rules_engine.records.record import MOST_BYTES, Record, RecordError
from rules_engine.records.versions import parse_reading

GAME_HELP = "a game's id, from `eldest games`"
VERSION_HELP = "an edition, readings or both, with commas between: cotton-1674,low=captor"
PLAYERS_DEFAULT = "(default: as near four as the edition allows)"


def add_record_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")


def add_game(parser: argparse.ArgumentParser) -> None:
    """A game, its edition and readings, and a number of players."""
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    add_edition(parser)
    parser.add_argument(
        "--players", metavar="N", type=whole_number, help=f"how many {PLAYERS_DEFAULT}"
    )


def add_edition(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--edition", metavar="E", help="an edition's id (default: the base one)")
    parser.add_argument(
        "--option",
        metavar="NAME=VALUE",
        type=_reading,
        action="append",
        default=[],
        help="a reading that differs from the edition's; may be repeated",
    )


def record_from(file: str) -> Record:
    if file != "-":
        return warned_of(read_record(file), file)
    if not sys.stdin:
        raise RecordError("standard input is closed: name a file")
    return warned_of(parse_record(sys.stdin.buffer.read(MOST_BYTES + 1)), "standard input")


def warned_of(record: Record, file: str) -> Record:
    """The record, once its warnings have gone to standard error."""
    for warning in record.warnings:
        print(printable(f"eldest: {file}: warning: {warning}"), file=sys.stderr)
    return record


def whole_number(text: str) -> int:
    if not re.fullmatch("-?[0-9]{1,100}", text.strip()):
        cure = "write it in figures alone, such as 4 or 10000"
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number: {cure}")
    return int(text)


def _reading(text: str) -> tuple[str, Reading]:
    try:
        return parse_reading(text)
    except SetupError as error:
        raise argparse.ArgumentTypeError(error.reason) from None
