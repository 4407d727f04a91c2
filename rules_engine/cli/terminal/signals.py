"""Lets a game be saved however its process is asked to end."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_ENDINGS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def ending_with(last: Callable[[], None]) -> Iterator[None]:
    """Call `last` when the block ends, even by a signal, and let no further signal cut it short.

    A terminal that is closed can end the input and then send two hang-ups.
    """
    ending = False

    def end(number: int, _: object) -> None:
        nonlocal ending
        if not ending:
            ending = True
            raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    ours = threading.current_thread() is threading.main_thread()
    heeded = [each for each in _ENDINGS if ours and signal.getsignal(each) != signal.SIG_IGN]
    before = {each: signal.signal(each, end) for each in heeded}
    try:
        yield
    finally:
        ending = True
        try:
            last()
        finally:
            for each, handler in before.items():
                signal.signal(each, handler)
