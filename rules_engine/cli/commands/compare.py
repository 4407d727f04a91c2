"""Replay a record under two editions or readings, and show where they part."""

import argparse

from rules_engine.cli.arguments import VERSION_HELP, add_record_file, record_from
from rules_engine.core.errors import SetupError
from rules_engine.games import find_game
from rules_engine.records.versions import Version, parse_version


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_file(parser)
    parser.add_argument(
        "versions",
        nargs="*",
        metavar="VERSION",
        help=f"{VERSION_HELP}. One is compared with the record as written, and two with each "
        "other. With none, every other edition and reading is tried",
    )


def run(args: argparse.Namespace) -> None:
    from rules_engine.analysis.compare import compare
    from rules_engine.cli.comparisons import report, survey

    if len(args.versions) > 2:
        raise SetupError("two versions can be compared at most: join a version's parts with commas")
    record = record_from(args.file)
    if versions := [parse_version(find_game(record.game), text) for text in args.versions]:
        first, second = [Version(), *versions][-2:]
        lines = report(compare(record, first, second))
    else:
        lines = survey(record)
    print(*lines, sep="\n")
