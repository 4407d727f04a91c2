"""Do time and memory grow in line with a record's length?

    python tests/benchmarks/bench_records.py [SHAPE ...] [--runs N]

Each shape of record is made at a tenth of the limits and at the limits. The table gives the cost of
the long one, and its ratio to the short one's: 10 is in line, and 100 would be the square. Time is
the processor's, in the best of several runs. Memory is the peak that `tracemalloc` sees.
"""

import argparse
import os
import time
import tracemalloc
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from rules_engine import EldestError, State, format_record, read_record, replay
from rules_engine.cli import main as eldest
from rules_engine.records.record import MOST_ACTIONS, MOST_BYTES

HEAD = 'format = 1\ngame = "all-fours"\nplayers = ["Ann", "Ben"]\n'
ACTIONS = HEAD + "actions = '''\ndeal Ann AH 4H KS 9S TD 3C\n"


def played(game, share, choose=Random.choice, **setup):
    """A legal record that has this share of the most actions."""
    state, rng = State(game, ["A", "B", "C", "D"], **setup), Random(1)
    steps = int(MOST_ACTIONS * share)
    for _ in range(steps):
        if state.to_act:
            state.apply(choose(rng, state.legal_actions()))
        else:
            state.deal(rng)
    record = state.record()
    return format_record(replace(record, steps=record.steps[:steps]))


def preferring(*verbs):
    def choose(rng, legal):
        return rng.choice([action for action in legal if action.verb in verbs] or legal)

    return choose


def ending_in(line, share):
    return played("guimbarde", share).rsplit("\n", 3)[0] + f"\n{line}\n'''"


def padded(opening, unit, closing, share):
    """The unit, repeated until the record has this share of the most bytes."""
    room = int(MOST_BYTES * share) - len((opening + closing).encode())
    return opening + unit * (room // len(unit.encode())) + closing


SHAPES = {
    "points": partial(played, "all-fours", options={"target": 9999}),
    "counters": partial(played, "guimbarde"),
    "held-over-pots": partial(
        played,
        "guinguette",
        choose=preferring("call", "keep", "stay"),
        options={"held_over": "one-a-deal"},
    ),
    "one-long-deal": partial(played, "guinguette", choose=preferring("raise")),
    "last-line-illegal": partial(ending_in, "A beg"),
    "last-line-malformed": partial(ending_in, "A play XX"),
    "one-long-note": partial(padded, ACTIONS + "#", " très", "\n'''"),
    "one-long-action": partial(padded, ACTIONS + "deal Ben", " 2C", "\n'''"),
    "one-long-title": partial(padded, HEAD + 'actions = ""\ntitle = "', "a ", '"'),
    "many-notes": partial(padded, ACTIONS, "# A note.\n", "'''"),
    "many-comments": partial(padded, "", "# A comment.\n", ACTIONS + "'''"),
    "many-blank-lines": partial(padded, ACTIONS, "\n", "'''"),
    "many-escapes": partial(padded, HEAD + 'actions = """#', "\\u00e9", '"""'),
    "piled-accents": partial(padded, ACTIONS + "# e", "\u0301\u0323", "\n'''"),
}


def tasks(file):
    """What can be done with this record, short of any fault in it."""
    found = {"read": partial(read_record, file)}
    with suppress(EldestError):
        record = read_record(file)
        found |= {"replay": partial(replay, record), "write": partial(format_record, record)}
    return found | {
        "`eldest replay`": partial(eldest, ["replay", str(file)]),
        "`--json`": partial(eldest, ["replay", str(file), "--json"]),
    }


def seconds(task):
    start = time.process_time()
    with suppress(EldestError):
        task()
    return time.process_time() - start


def peak(task):
    tracemalloc.start()
    seconds(task)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most


def costs(text, runs):
    """The seconds and bytes that each task takes."""
    with TemporaryDirectory() as folder, Path(os.devnull).open("w") as nowhere:
        file = Path(folder, "record.toml")
        file.write_bytes(text.encode())
        with redirect_stdout(nowhere), redirect_stderr(nowhere):
            return {
                name: (min(seconds(task) for _ in range(runs)), peak(task))
                for name, task in tasks(file).items()
            }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=", ".join(SHAPES))
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    print("| shape | task | seconds | ratio | MB | ratio |")
    print("| --- | --- | --: | --: | --: | --: |")
    for shape in args.shapes or SHAPES:
        short, long = (costs(SHAPES[shape](share), args.runs) for share in (0.1, 1))
        for task, (taken, held) in long.items():
            ratios = taken / max(short[task][0], 1e-6), held / short[task][1]
            figures = f"{taken:.2f} | {ratios[0]:.1f} | {held / 1e6:.1f} | {ratios[1]:.1f}"
            print(f"| {shape} | {task} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
