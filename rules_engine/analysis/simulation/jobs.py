"""Shares a simulation's sittings between processes."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeAlias

from rules_engine.analysis.simulation.sittings import Plan, play_sitting
from rules_engine.analysis.simulation.tally import Key
from rules_engine.core.errors import SetupError

Played: TypeAlias = tuple[int, list[Counter[Key]]]
"""A sitting's number of deals, and its totals under each plan."""

_DEALS_A_BATCH = 48


def play_sittings(plans: list[Plan], deals: int, sitting: int, jobs: int) -> Iterator[Played]:
    """Every sitting in order. Only a few are ever held at once."""
    sittings = enumerate(min(sitting, deals - done) for done in range(0, deals, sitting))
    if jobs == 1:
        return _play(plans, sittings)
    batches = iter(lambda: list(islice(sittings, 1 + _DEALS_A_BATCH // sitting)), [])
    return _in_processes(plans, batches, jobs)


def _play(plans: list[Plan], sittings: Iterable[tuple[int, int]]) -> Iterator[Played]:
    for number, deals in sittings:
        yield deals, play_sitting(plans, number, deals)


def _play_batch(plans: list[Plan], sittings: list[tuple[int, int]]) -> list[Played]:
    return list(_play(plans, sittings))


def _in_processes(
    plans: list[Plan], batches: Iterator[list[tuple[int, int]]], jobs: int
) -> Iterator[Played]:
    # Imported here because the browser has no processes.
    import pickle
    import signal
    from concurrent.futures import ProcessPoolExecutor

    try:
        pickle.dumps(plans)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise SetupError(
            f"an agent or measure cannot be sent to another process ({error}): "
            "define it at the top level of a module, or use one job"
        ) from None
    # Only this process answers Ctrl-C, so that the user sees one line and not a page of traces.
    deaf = signal.SIGINT, signal.SIG_IGN
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=deaf)
    try:
        running = deque(pool.submit(_play_batch, plans, each) for each in islice(batches, 2 * jobs))
        while running:
            yield from running.popleft().result()
            running.extend(pool.submit(_play_batch, plans, each) for each in islice(batches, 1))
    finally:
        pool.shutdown(cancel_futures=True)
