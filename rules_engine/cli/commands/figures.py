"""Remake the site's figures: their simulations, CSV files and plots."""

import argparse
import os

from rules_engine.cli.arguments import whole_number
from rules_engine.core.errors import EldestError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every figure")
    parser.add_argument(
        "--jobs",
        metavar="N",
        type=whole_number,
        default=os.cpu_count() or 1,
        help="default: every core",
    )


def run(args: argparse.Namespace) -> None:
    try:
        from eldest_site.figures.making import remake
    except ModuleNotFoundError as error:
        cure = 'install it with pip install -e ".[figures]" in a checkout'
        raise EldestError(f"the figures need {error.name}: {cure}") from None
    remake(args.names, args.jobs)
