"""The printed examples that disagree with their own books, and the checks on their entries."""

from collections.abc import Iterator

from rules_engine.corpus.faults import Fault
from rules_engine.corpus.model import Erratum, Game
from rules_engine.corpus.reader import Folder


def errata(folder: Folder) -> tuple[Erratum, ...]:
    """In the order of their file."""
    return tuple(
        Erratum(
            id=f"{folder.id}.{name}",
            game=folder.id,
            locator=entry.at,
            rule=f"{folder.id}.{entry.rule}",
            **entry.model_dump(exclude={"at", "rule"}),
        )
        for name, entry in folder.errata.items()
    )


def errata_faults(folder: Folder, game: Game) -> Iterator[Fault]:
    for erratum in game.errata:
        yield from (folder.fault("errata", erratum.id, it) for it in _reasons(erratum, game))


def _reasons(erratum: Erratum, game: Game) -> Iterator[str]:
    if bool(erratum.reads) != bool(erratum.should_read):
        yield "give both `reads` and `should_read`, or neither"
    if bool(erratum.deal) == bool(erratum.no_table):
        yield "give either the `deal` that shows it, or in `no_table` the reason that none can"
    elif erratum.deal:
        last = len(game.deals[erratum.deal].actions)
        if not 1 <= (erratum.step or 0) <= last:
            yield f"give the `step` of {erratum.deal} that shows it, from 1 to {last}"
    elif erratum.step is not None or erratum.ours:
        yield "it has no deal: take out `step` and `ours`"
