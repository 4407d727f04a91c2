"""Compares two releases' exports, for the data page."""

from eldest_site.bridge.table import Json
from rules_engine.corpus.changes import changes, summary
from rules_engine.corpus.wordings import read_wordings


def differences(old: str, new: str, names: list[str]) -> Json:
    """`old` and `new` are each the text of a `corpus.json`, and `names` what to call them."""
    sides = read_wordings(old, names[0]), read_wordings(new, names[1])
    found = changes(*sides)
    return {
        "summary": summary(*sides, found),
        "changes": [change._asdict() for change in found],
    }
