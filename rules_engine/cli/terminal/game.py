"""One game at the keyboard, from seating the players to saving what is left unfinished."""

from collections.abc import Collection

from rules_engine.analysis.players import AGENTS
from rules_engine.analysis.session import Session, taken_back
from rules_engine.cli.narration import heading
from rules_engine.cli.shell import command_line, printable
from rules_engine.cli.terminal.dialogue import Dialogue
from rules_engine.cli.terminal.saving import Resumed, SaveFile
from rules_engine.cli.terminal.signals import ending_with
from rules_engine.core.errors import EldestError, SetupError
from rules_engine.core.phrases import listed, quoted
from rules_engine.records.record import Record
from rules_engine.records.writer import format_record


def play_on(
    record: Record,
    people: Collection[str],
    opponents: str,
    seed: int,
    *,
    resumed: Resumed | None,
    save: str | None,
) -> None:
    """`resumed` is the file that the record came from, and `save` names the one to keep it in."""
    if opponents not in AGENTS:
        raise SetupError(f"there is no agent {quoted(opponents)}: use {listed(AGENTS, 'or')}")
    computers = {name: AGENTS[opponents] for name in record.players if name not in people}
    session = Session(record, computers, seed)
    file = SaveFile(resumed)
    if save:
        file.save(record, save)

    print(f"{heading(record)}, seed {seed}")
    if computers:
        print(f"The computer ({opponents}) plays for {listed(computers)}.")
    if len(session.state.sides) < len(record.players):
        print(" against ".join(map(listed, session.state.sides)) + ".")
    print("Type help for the commands.")
    flags = [f"--seat={record.players.index(name) + 1}" for name in session.people]
    flags += [f"--opponents={opponents}", f"--seed={seed}"]
    with ending_with(lambda: _leave(session, record, file, flags)):
        Dialogue(session, file).run()


def _leave(session: Session, opened: Record, file: SaveFile, flags: list[str]) -> None:
    """Save a game that is left unfinished, however it was left, if anyone has played in it."""
    record, finished = session.record(), session.state.winners
    played = taken_back(record, session.people) != taken_back(opened, session.people)
    if not file.path and (finished or not played):
        return
    try:
        path = file.save(record)
    except EldestError as error:
        print(f"{printable(error)}. Here is its record:\n\n{format_record(record)}")
        return
    print(f"Saved in {printable(path)}.")
    if not finished:
        print(
            "To play on:", printable(command_line(["eldest", "play", f"--resume={path}", *flags]))
        )
