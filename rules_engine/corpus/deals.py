"""Replays a game's deals, to learn at which steps each rule is given."""

from rules_engine.core.errors import EldestError
from rules_engine.corpus.faults import CorpusError
from rules_engine.corpus.model import Deal
from rules_engine.corpus.reader import Folder
from rules_engine.records.reader import parse_record
from rules_engine.records.text import plain_text
from rules_engine.state import settle


def replayed(folder: Folder) -> dict[str, Deal]:
    """The listed deals, in order. Raises `CorpusError` if any does not replay."""
    deals, faults = {}, []
    for name in folder.game.deals:
        try:
            deals[name] = _deal(folder, name)
        except EldestError as error:
            faults.append(folder.fault(f"deals/{name}", name, f"does not replay: {error}"))
    if faults:
        raise CorpusError(faults)
    return deals


def _deal(folder: Folder, name: str) -> Deal:
    record = parse_record(folder.deals[name])
    if record.game != folder.id:
        raise EldestError(f"it is a record of {record.game}: move it, or mend its `game`")
    settled = settle(record).steps
    steps: dict[str, list[int]] = {}
    for number, each in enumerate(settled, 1):
        for rule in dict.fromkeys(event.rule for event in each.events):
            steps.setdefault(rule, []).append(number)
    return Deal(
        id=name,
        game=record.game,
        edition=record.edition,
        title=record.title,
        note=record.note,
        record=plain_text(folder.deals[name]),
        actions=tuple(str(each.step) for each in settled),
        steps={rule: tuple(numbers) for rule, numbers in steps.items()},
    )
