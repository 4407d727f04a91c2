"""Show which rules, statements and terms differ between two releases, from their exports."""

import argparse
import os
from pathlib import Path

from rules_engine.cli.shell import printable
from rules_engine.core.errors import EldestError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", type=Path, help="an export, or its corpus.json")
    parser.add_argument(
        "new", metavar="NEW", type=Path, nargs="?", help="another; this release if left out"
    )


def run(args: argparse.Namespace) -> None:
    from rules_engine.corpus.changes import changes, summary
    from rules_engine.corpus.loader import load
    from rules_engine.corpus.wordings import read_wordings

    old = read_wordings(_export(args.old), str(args.old))
    new = read_wordings(_export(args.new) if args.new else load().model_dump_json(), str(args.new))
    found = changes(old, new)
    lines, site = [summary(old, new, found)], os.environ.get("ELDEST_SITE_URL", "").rstrip("/")
    for change in found:
        release = (old if change.kind == "removed" else new).release
        address = "/".join(filter(None, [site, release, change.addresses[0]]))
        lines += ["", change.heading, f"  {change.id}, at {address}"]
        if change.editions:
            lines.append(f"  In {'; '.join(change.editions)}")
        for name, before, after in change.parts:
            sides = ("-", before), ("+", after)
            lines += [f"  {sign} {name}: {words}" for sign, words in sides if words]
    # An export is someone else's file, and must not be able to drive the terminal.
    print(printable("\n".join(lines)))


def _export(path: Path) -> bytes:
    from rules_engine.corpus.export import JSON

    file = path / JSON if path.is_dir() else path
    try:
        return file.read_bytes()
    except OSError as error:
        cure = f"use the {JSON} that `eldest export` writes"
        raise EldestError(f"{file} cannot be read ({error.strerror}): {cure}") from None
