"""The results that are kept in `made/`: a CSV file for each figure, and a plot for each study."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from rules_engine.files import write_whole

MADE = Path(__file__).with_name("made")


class Row(NamedTuple):
    """One number, with its 95% interval and the way to get it again."""

    series: str
    label: str
    mean: float
    low: float
    high: float
    exact: float | None
    deals: int
    seed: int
    command: str


def as_csv(table: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(table)
    # With the mark, a spreadsheet reads the suit signs and accents as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def write_table(name: str, table: Iterable[Sequence[object]]) -> None:
    write_whole(MADE / f"{name}.csv", as_csv(table))


def read_table(name: str) -> list[list[str]]:
    with (MADE / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def read_rows(name: str) -> list[Row]:
    return [
        Row(
            series,
            label,
            float(mean),
            float(low),
            float(high),
            float(exact) if exact else None,
            int(deals),
            int(seed),
            command,
        )
        for series, label, mean, low, high, exact, deals, seed, command in read_table(name)[1:]
    ]
