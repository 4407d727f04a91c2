"""Play many deals between computer players, and report what happened."""

import argparse
import sys

from rules_engine.cli.arguments import VERSION_HELP, add_game, whole_number
from rules_engine.games import find_game
from rules_engine.records.versions import parse_version


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    add = parser.add_argument
    add(
        "--agents",
        metavar="A",
        default="random",
        help="random (default), sensible or search; or one for each player, parted by commas",
    )
    add("--deals", metavar="N", type=whole_number, required=True, help="how many to play")
    add(
        "--seed",
        metavar="S",
        type=whole_number,
        required=True,
        help="the same seed, the same figures",
    )
    add(
        "--sitting",
        metavar="N",
        type=whole_number,
        help="clear scores and pools after so many deals (default: 24)",
    )
    add(
        "--against",
        metavar="VERSION",
        action="append",
        default=[],
        help=f"{VERSION_HELP}. The same cards are played under it too, and the difference given",
    )
    add(
        "--jobs",
        metavar="N",
        type=whole_number,
        default=1,
        help="how many processes to use (default: 1)",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON object")
    form.add_argument("--csv", action="store_true", help="print one row for each figure")


def run(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from rules_engine.analysis.simulation import SITTING, simulate
    from rules_engine.cli import reports

    sitting = SITTING if args.sitting is None else args.sitting
    agents = [name.strip().lower() for name in args.agents.split(",")]
    against = parse_version(find_game(args.game), ",".join(args.against))
    with tqdm(total=args.deals, unit=" deals", leave=False, disable=None) as bar:
        result = simulate(
            args.game,
            deals=args.deals,
            seed=args.seed,
            edition=args.edition,
            options=dict(args.option),
            players=args.players,
            agents=agents if len(agents) > 1 else agents[0],
            against_edition=against.edition,
            against_options=against.options,
            sitting=sitting,
            jobs=args.jobs,
            progress=bar.update,
        )
    method = reports.Method(agents, args.seed, sitting)
    if args.csv:
        sys.stdout.write(reports.as_csv(result, method))
    else:
        print((reports.as_json if args.json else reports.as_text)(result, method))
