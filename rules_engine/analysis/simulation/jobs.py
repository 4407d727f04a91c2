"""Shares a simulation's sittings between processes."""

import os
import signal
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from typing import TYPE_CHECKING, TypeAlias

from rules_engine.analysis.simulation.sittings import Plan, play_sitting
from rules_engine.analysis.simulation.tally import Key
from rules_engine.core.errors import SetupError

# Whatever concerns processes is imported where it is used, because the browser has none.
if TYPE_CHECKING:
    from multiprocessing import Process
    from multiprocessing.connection import Connection

Played: TypeAlias = tuple[int, list[Counter[Key]]]
"""A sitting's number of deals, and its totals under each plan."""

# More jobs than cores gain nothing, and thousands would exhaust the machine.
_MOST_JOBS = max(32, os.cpu_count() or 1)


def play_sittings(plans: list[Plan], deals: int, sitting: int, jobs: int) -> Iterator[Played]:
    """Every sitting in order. Only a few are ever held at once.

    Raises:
        ChildProcessError: If a worker is killed.
    """
    if jobs == 1:
        return _play(plans, deals, sitting, 0, 1)
    return _in_processes(plans, deals, sitting, jobs)


def _play(plans: list[Plan], deals: int, sitting: int, job: int, jobs: int) -> Iterator[Played]:
    """One job's share. The sittings are dealt round the jobs, one at a time."""
    for done in range(job * sitting, deals, jobs * sitting):
        size = min(sitting, deals - done)
        yield size, play_sitting(plans, done // sitting, size)


def _in_processes(plans: list[Plan], deals: int, sitting: int, jobs: int) -> Iterator[Played]:
    """This uses no `ProcessPoolExecutor`, which before Python 3.14 cannot stop a busy worker."""
    import pickle
    from multiprocessing import Pipe, Process

    try:
        pickle.dumps(plans)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise SetupError(
            f"an agent or measure cannot be sent to another process ({error}): "
            "define it at the top level of a module, or use one job"
        ) from None
    sittings = -(-deals // sitting)
    jobs = min(jobs, sittings, _MOST_JOBS)
    workers, pipes = [], []
    try:
        for job in range(jobs):
            ours, theirs = Pipe(duplex=False)
            share = plans, deals, sitting, job, jobs
            worker = Process(target=_work, args=(theirs, *share), daemon=True)
            worker.start()
            theirs.close()
            workers.append(worker)
            pipes.append(ours)
        for _, pipe in zip(range(sittings), cycle(pipes)):
            yield _receive(pipe, workers)
    finally:
        for worker in workers:
            worker.kill()
            worker.join()
        for pipe in pipes:
            pipe.close()


def _receive(pipe: "Connection", workers: "list[Process]") -> Played:
    """The next sitting from this pipe, unless any worker dies first."""
    while not any(worker.exitcode for worker in workers):
        if pipe.poll(0.2):
            try:
                result: Played | Exception = pipe.recv()
            except (EOFError, OSError):
                break
            if isinstance(result, Exception):
                raise result
            return result
    raise ChildProcessError(
        "a worker was stopped before it had finished, perhaps for want of memory: "
        "run it again with fewer jobs"
    )


def _work(
    pipe: "Connection", plans: list[Plan], deals: int, sitting: int, job: int, jobs: int
) -> None:
    from threading import Thread
    from traceback import format_exc

    # Only the parent answers Ctrl-C, so that the user does not get a page of traces.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    try:
        for played in _play(plans, deals, sitting, job, jobs):
            pipe.send(played)
    except BrokenPipeError:
        pass  # The parent has gone.
    except Exception as error:
        error.add_note(f"In a worker:\n{format_exc()}")
        pipe.send(error)


def _end_with_parent() -> None:
    """A parent that is killed has no chance to stop its workers."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
