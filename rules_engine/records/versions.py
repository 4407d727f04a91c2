"""An edition and readings in one word, as commands and addresses give them.

`cotton-1674,low=captor` is the usual form. An address has `low:captor`, which needs no escaping.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules_engine.core.editions import Reading
from rules_engine.core.errors import SetupError
from rules_engine.core.game import Game
from rules_engine.core.phrases import quoted
from rules_engine.games import find_game
from rules_engine.records.record import Record

_SIGN = re.compile("[=:]")


@dataclass(frozen=True)
class Version:
    """A way to read a record. `Version()` is the record as it is written.

    Attributes:
        edition: Takes the place of the record's edition, and of the record's own readings.
        options: Readings to change.
    """

    edition: str | None = None
    options: Mapping[str, Reading] = field(default_factory=dict)

    def of(self, record: Record) -> Record:
        """The record in this version. Raises `SetupError` if its game has no such version."""
        game = find_game(record.game)
        edition = game.edition(self.edition or record.edition)
        readings = {**({} if self.edition else record.options), **self.options}
        game.choose(edition, readings)
        changed = {name: each for name, each in readings.items() if each != edition.readings[name]}
        return replace(record, edition=edition.id, options=changed)


def parse_version(game: Game, text: str) -> Version:
    """At most one edition, and any readings, with commas between.

    The readings are checked when they are used, since some can only be judged together.
    """
    editions, readings = [], []
    for part in filter(None, map(str.strip, text.split(","))):
        if _SIGN.search(part) or part.lower() in game.options:
            readings.append(parse_reading(part))
        else:
            editions.append(game.edition(part).id)
    if len(editions) > 1:
        raise SetupError(f"{editions[0]} and {editions[1]} are both editions: keep one of them")
    return Version(editions[0] if editions else None, dict(readings))


def parse_reading(text: str) -> tuple[str, Reading]:
    """An option's name and value, from `low=captor` or, as in a record, `low = "captor"`."""
    name, *value = (part.strip().lower() for part in _SIGN.split(text, maxsplit=1))
    if not value:
        raise SetupError(f"write {quoted(text)} as NAME=VALUE, such as low=captor")
    word = value[0].strip("\"'")
    if re.fullmatch("[0-9]{1,9}", word):
        return name, int(word)
    return name, {"true": True, "false": False}.get(word, word)


def spelt(reading: Reading) -> str:
    """A reading as it stands after the sign."""
    return str(reading).lower() if isinstance(reading, bool) else str(reading)
