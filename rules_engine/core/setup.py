"""All that is settled before the first card: game, edition, readings, players and start."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from rules_engine.core.actions import CHANCE_VERBS
from rules_engine.core.cards import Suit
from rules_engine.core.copying import Fixed
from rules_engine.core.editions import Edition, Options, Reading, readings_of
from rules_engine.core.errors import SetupError
from rules_engine.core.phrases import listed, numbers, quoted

LONGEST_NAME = 64
EXAMPLE_NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")


@dataclass(frozen=True, kw_only=True)
class Start:
    """Where a record takes up the game: its `[start]` table.

    Attributes:
        scores: By player. One partner's score stands for the side.
        pools: Counters, by pool.
        sides: The partnerships, where the seats do not settle them.
        phase: `"play"` to begin at the first lead, in the High-Low-Jack family.
        trump: The trump suit, with `phase`.
        bidder: Who holds the bid, with `phase`.
        bid: The bid, with `phase`.
    """

    scores: Mapping[str, int] = field(default_factory=dict)
    pools: Mapping[str, int] = field(default_factory=dict)
    sides: tuple[tuple[str, ...], ...] = ()
    phase: str | None = None
    trump: Suit | None = None
    bidder: str | None = None
    bid: int | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.trump, Suit | None):
            reason = f'trump cannot be {quoted(self.trump)}: use a suit, such as parse_suit("H")'
            raise SetupError(reason, "start", "trump")
        for key in ("scores", "pools"):  # The caller may go on to change his own.
            object.__setattr__(self, key, dict(getattr(self, key)))

    def given(self) -> dict[str, Any]:
        """The keys that are set."""
        return {key: value for key, value in vars(self).items() if value or value == 0}


@dataclass(frozen=True)
class Setup(Fixed):
    """A checked choice of everything that a table needs. `Game.new_table` makes one."""

    game: str
    name: str
    edition: Edition
    options: Options
    players: tuple[str, ...]
    start: Start
    rule_ids: Mapping[str, str] = field(compare=False, repr=False)

    @property
    def in_force(self) -> dict[str, Reading]:
        """The reading of every option."""
        return readings_of(self.options)

    @property
    def readings(self) -> dict[str, Reading]:
        """The readings that differ from the edition's."""
        own = self.edition.readings
        return {name: value for name, value in self.in_force.items() if value != own[name]}

    def seat_of(self, name: str, *key: str) -> int:
        """The seat of the player with this name, in any letter case."""
        if name in self.players:
            return self.players.index(name)
        wanted = name_key(name) if isinstance(name, str) else None
        for seat, player in enumerate(self.players):
            if name_key(player) == wanted:
                return seat
        raise SetupError(f"{quoted(name)} is not playing: use {listed(self.players, 'or')}", *key)


def example_players(edition: Edition, players: int | None = None) -> Sequence[str]:
    """Names for so many players, or for as near four as the edition allows."""
    if players is None:
        players = min(edition.players, key=lambda allowed: abs(allowed - 4))
    if players not in edition.players:
        counts = numbers(edition.players)
        raise SetupError(f"the edition {edition.id} is for {counts} players, not {players}")
    return EXAMPLE_NAMES[:players]


def name_key(name: str) -> str:
    """What two spellings of one name have in common, whatever their case and accents' encoding."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", name).casefold())


@lru_cache(maxsize=64)
def checked_names(players: tuple[str, ...]) -> tuple[str, ...]:
    names = tuple(unicodedata.normalize("NFC", name) for name in players)
    seen: set[str] = set()
    for name in names:
        key = name_key(name)
        if key in CHANCE_VERBS:
            fault = "is a word of the notation: choose another"
        elif key in seen:
            fault = "is given to two players: make them differ by more than letter case"
        elif len(name) > LONGEST_NAME:
            fault = f"is too long: use at most {LONGEST_NAME} letters"
        elif name.split() != [name] or not name.replace("\u200c", "").isprintable():
            fault = "is not one word: write it without spaces or hidden characters"
        elif any(mark in name for mark in ("#", ",", "'''")):
            fault = "has a mark that the notation uses: leave out #, commas and '''"
        else:
            seen.add(key)
            continue
        raise SetupError(f"the name {quoted(name)} {fault}", "players")
    return names
