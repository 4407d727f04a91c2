"""Replay a record, and tell what happened."""

import argparse
import json

from rules_engine.cli.arguments import add_record_file, record_from
from rules_engine.cli.narration import narrate
from rules_engine.records.record import Record, Step
from rules_engine.state import settle


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_file(parser)
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")


def run(args: argparse.Namespace) -> None:
    record = record_from(args.file)
    if args.json:
        print(json.dumps(_result(record), indent=2))
    else:
        for line in narrate(record):
            print(line)


def _result(record: Record) -> dict[str, object]:
    end = settle(record)
    events = [
        {"rule": event.rule, "text": event.text, "step": number}
        for number, step in enumerate(end.steps, 1)
        for event in step.events
    ]
    result: dict[str, object] = {
        "scores": end.scores,
        "pools": end.pools,
        "to_act": end.to_act,
        "legal": [str(Step(end.to_act, action)) for action in end.legal],
        "winners": end.winners,
        "events": events,
    }
    if record.has_unknown_cards:
        result |= {"open": [key for key in end.open if key in result], "sample": end.is_sample}
    return result
