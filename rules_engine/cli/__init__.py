"""The `eldest` command. Each module of `commands` is a subcommand of the same name."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pkgutil import iter_modules
from typing import NoReturn

from rules_engine.cli import commands
from rules_engine.cli.shell import printable
from rules_engine.core.errors import EldestError, IllegalActionError
from rules_engine.records.record import RecordError
from rules_engine.release import NUMBER


def main(argv: Sequence[str] | None = None) -> int:
    """Run a subcommand. The exit code is 1 for an illegal action and 2 for other bad input."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Suit signs must survive a pipe on Windows, whose default encoding lacks them.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = _parser().parse_args(argv)
    try:
        code = int(args.run(args) or 0)
        sys.stdout.flush()
    except EldestError as error:
        with suppress(OSError):
            sys.stdout.flush()  # In one pipe, the story so far comes before its fault.
        _complain(f"{_place(args, error)}{error}")
        return 1 if isinstance(error, IllegalActionError) else 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _drop_output()  # The reader has gone, as `head` does.
        return 141
    except ChildProcessError as error:
        _complain(str(error))
        return 2
    except OSError as error:
        # A traceback would exit with 1, which scripts take for an illegal action.
        _complain(f"cannot read or write: {error}")
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
        return 2
    return code


def _complain(message: str) -> None:
    with suppress(OSError):  # The terminal may have been closed.
        print(printable(f"eldest: {message}"), file=sys.stderr)


def _place(args: argparse.Namespace, error: EldestError) -> str:
    """The record's file, if the fault is in it and not in the arguments."""
    file = getattr(args, "file", None)
    in_record = isinstance(error, RecordError | IllegalActionError)
    return f"{file}: " if in_record and file and file != "-" else ""


def _drop_output() -> None:
    """Without this, Python complains again of what it cannot write as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="eldest",
        description="Historical card games whose rules can be run.",
        allow_abbrev=False,  # Or no flag could ever be added that begins like another.
    )
    parser.add_argument("--version", action="version", version=f"Eldest Hand {NUMBER}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for found in iter_modules(commands.__path__):
        command = import_module(f"{commands.__name__}.{found.name}")
        subparser = subparsers.add_parser(
            found.name, help=command.__doc__, description=command.__doc__, allow_abbrev=False
        )
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    return parser
