"""Remakes the published figures."""

from collections.abc import Sequence

from tqdm import tqdm

from eldest_site.figures.plots import plot
from eldest_site.figures.results import MADE, Row, write_table
from eldest_site.figures.solved import SOLVED
from eldest_site.figures.stamps import write_stamp
from eldest_site.figures.studies import STUDIES
from eldest_site.figures.study import SEED, Pick, Run
from rules_engine import EldestError
from rules_engine.analysis import Simulation
from rules_engine.core.phrases import listed, quoted


def remake(names: Sequence[str], jobs: int) -> None:
    """Remake the figures with these names, or all of them. Each is saved as soon as it is done."""
    known = [*SOLVED, *STUDIES]
    for name in names:
        if name not in known:
            raise EldestError(f"there is no figure {quoted(name)}: use {listed(known, 'or')}")
    results: dict[Run, Simulation] = {}
    for name in names or known:
        if name in SOLVED:
            write_table(name, list(SOLVED[name][1]()))
        else:
            _remake_study(name, results, jobs)
        print(MADE / f"{name}.csv", flush=True)


def _remake_study(name: str, results: dict[Run, Simulation], jobs: int) -> None:
    study = STUDIES[name]
    runs = [run for run in study.runs if run not in results]
    deals = sum(run.deals for run in runs)
    with tqdm(total=deals, desc=name, unit=" deals", leave=False, disable=None) as bar:
        results |= {run: run.simulate(jobs=jobs, progress=bar.update) for run in runs}
    rows = [_row(name, pick, results[pick.run]) for pick in study.picks]
    write_table(name, [Row._fields, *rows])
    (MADE / f"{name}.svg").write_text(plot(study, rows), encoding="utf-8")
    write_stamp(study)


def _row(study: str, pick: Pick, result: Simulation) -> Row:
    mean, low, high = (round(number, 4) for number in pick.estimate(result))
    exact = None if (chance := pick.exact()) is None else round(chance, 4)
    # A measure is a Python function, which `eldest simulate` cannot be given.
    command = f"eldest figures {study}" if pick.group == "measures" else pick.run.command
    return Row(pick.series, pick.label, mean, low, high, exact, result.deals, SEED, command)
