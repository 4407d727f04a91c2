"""What the wording takes from the engine, so that no figure is typed twice."""

from typing import Any

from rules_engine.core.cards import ACE_HIGH, RANKS, size
from rules_engine.core.editions import Edition, Reading
from rules_engine.core.game import Game
from rules_engine.core.phrases import listed, numbers
from rules_engine.core.table import Table
from rules_engine.corpus.model import Pack
from rules_engine.records.versions import spelt

SEATING = ("players", "direction")
"""What an edition settles beside its options. A statement may support a value of these too."""


def parsed_reading(engine: Game, key: str) -> tuple[str, Reading] | None:
    """The option and value that `option=value` names, if the engine has them."""
    name, _, value = key.partition("=")
    if name not in engine.options:
        return None
    if readings := engine.options[name].readings:
        return next(((name, each) for each in readings if spelt(each) == value), None)
    return (name, int(value)) if value.isascii() and value.isdigit() else None


def choices(edition: Edition) -> dict[str, str]:
    """The edition's value for each option, and for `players` and `direction`."""
    seating = {"players": numbers(edition.players), "direction": edition.direction}
    return seating | {name: spelt(value) for name, value in edition.readings.items()}


def _table(engine: Game, edition: Edition, players: int) -> Table[Any]:
    return engine.new_table([f"P{seat}" for seat in range(players)], edition.id)


def packs(engine: Game, edition: Edition) -> tuple[Pack, ...]:
    """The pack for each number of players."""
    players: dict[int, list[int]] = {}
    for number in edition.players:
        table = _table(engine, edition, number)
        players.setdefault(table.pack(), []).append(number)
    ranking = getattr(table, "RANKING", ACE_HIGH)
    return tuple(
        Pack(
            players=tuple(numbers),
            size=size(pack),
            ranking="".join(code for code in ranking if RANKS[code].cards & pack),
        )
        for pack, numbers in players.items()
    )


def figures(engine: Game, edition: Edition) -> dict[str, str]:
    """What each `{name}` in the wording stands for, unless a reading is worded for it."""
    sizes = packs(engine, edition)
    pack = listed(f"{each.size} cards for {numbers(each.players)} players" for each in sizes)
    longest = max((each.ranking for each in sizes), key=len)
    table = _table(engine, edition, edition.players[0])
    hand = {"hand": str(table.hand_size())} if table.hand_size() else {}
    return (
        hand
        | {
            "left": "left" if edition.direction == "clockwise" else "right",
            "pack": pack if len(sizes) > 1 else f"{sizes[0].size} cards",
            "ranking": " ".join(longest).replace("T", "10"),
        }
        | choices(edition)
    )
