"""Find the terms, cards, games and rules in any passage."""

import argparse
import json
import sys
from pathlib import Path

from rules_engine.core.errors import EldestError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="plain text, HTML or TEI, or - for standard input"
    )
    parser.add_argument("--json", action="store_true", help="print W3C Web Annotations")


def run(args: argparse.Namespace) -> None:
    from rules_engine.annotation.opening import MOST_BYTES, opened
    from rules_engine.cli.annotations import report
    from rules_engine.corpus.annotating import annotator
    from rules_engine.corpus.loader import load
    from rules_engine.corpus.web_annotations import PREFIX, web_annotations

    piped = args.file == "-"
    try:
        text = opened(_content(args.file, MOST_BYTES + 1))
    except EldestError as error:
        name = "standard input" if piped else repr(args.file)
        raise EldestError(f"cannot annotate {name}: {error}") from None
    annotation = annotator().annotate(text.characters)
    if args.json:
        source = f"{PREFIX}:standard-input" if piped else Path(args.file).resolve().as_uri()
        print(json.dumps(web_annotations(load(), text.characters, annotation, source), indent=1))
    else:
        print(*report(load(), text, annotation), sep="\n")


def _content(name: str, most: int) -> bytes:
    if name == "-":
        if not sys.stdin:
            raise EldestError("it is closed: name a file")
        return sys.stdin.buffer.read(most)
    try:
        with Path(name).open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise EldestError(f"{error.strerror}: name a file that can be read") from None
