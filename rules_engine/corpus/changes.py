"""What differs between two releases. The command line, the data page and `make release` use it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rules_engine.corpus.wordings import Entry, Wordings


class Part(NamedTuple):
    """Some words that differ. One side is empty if they were added or removed."""

    name: str
    before: str
    after: str


class Change(NamedTuple):
    kind: Literal["added", "removed", "changed"]
    id: str
    title: str
    addresses: tuple[str, ...]
    """In the newer release or, if it is removed, in the older."""
    editions: tuple[str, ...]
    """For a rule, the titles of those in which it differs in this way."""
    parts: tuple[Part, ...]

    @property
    def heading(self) -> str:
        return f"{self.title} ({self.kind})"


def changes(old: Wordings, new: Wordings) -> list[Change]:
    """The differences as a reader wants them, in the newer release's order.

    A rule that differs alike in several editions is given once, and a game, edition or testimony
    that is added or removed stands for all that it holds.
    """
    found: dict[object, Change] = {}
    for entry, change in _differences(old, new):
        if entry.within and not (entry.within in old.entries and entry.within in new.entries):
            continue
        alike = change.kind, change.id, change.title, change.parts
        if first := found.get(alike):
            change = first._replace(editions=first.editions + change.editions)
        found[alike] = change
    return list(found.values())


def fates(old: Wordings, new: Wordings) -> dict[str, list[str] | None]:
    """For each of the older release's addresses that differs, the parts that do. `None` if gone."""
    return {
        address: None if change.kind == "removed" else [part.name for part in change.parts]
        for _, change in _differences(old, new)
        if change.kind != "added"
        for address in change.addresses
    }


def summary(old: Wordings, new: Wordings, found: list[Change]) -> str:
    count = f"{len(found) or 'No'} difference{'s' * (len(found) != 1)}"
    return f"{count} from {old.release} to {new.release}."


def _differences(old: Wordings, new: Wordings) -> Iterator[tuple[Entry, Change]]:
    for key in new.entries | old.entries:
        was, now = old.entries.get(key), new.entries.get(key)
        entry = now or old.entries[key]
        before, after = was.parts if was else {}, now.parts if now else {}
        parts = tuple(
            Part(name, before.get(name, ""), after.get(name, ""))
            for name in after | before
            if before.get(name) != after.get(name)
        )
        if parts or not (was and now):
            editions = (entry.edition,) if entry.edition else ()
            what = entry.id, entry.title, entry.addresses, editions, parts
            yield entry, Change("changed" if was and now else "added" if now else "removed", *what)
