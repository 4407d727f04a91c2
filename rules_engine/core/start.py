"""Checks a record's `[start]` against its game, and reads the opening position from it."""

from collections.abc import Collection, Sequence

from rules_engine.core.errors import SetupError
from rules_engine.core.phrases import listed, quoted
from rules_engine.core.setup import Setup


def check_keys(setup: Setup, known: Collection[str]) -> None:
    for key in setup.start.given():
        if key not in known:
            reason = f"{setup.name} cannot start with {key}: take it out of [start]"
            raise SetupError(reason, "start", key)


def seated_sides(setup: Setup, seatings: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """The number of each seat's side."""
    if not setup.start.sides:
        return seatings[0]
    given = sorted(
        sorted(setup.seat_of(name, "start", "sides") for name in side) for side in setup.start.sides
    )
    for seating in seatings:
        if given == sorted(members(seating)):
            return seating
    usual = [[setup.players[seat] for seat in side] for side in members(seatings[0])]
    reason = (
        f"these sides do not fit the way that {setup.name} is seated: "
        f"reorder the players, or use sides = {usual}"
    )
    raise SetupError(reason, "start", "sides")


def members(seating: tuple[int, ...]) -> list[list[int]]:
    """The seats of each side."""
    sides: list[list[int]] = [[] for _ in range(max(seating) + 1)]
    for seat, side in enumerate(seating):
        sides[side].append(seat)
    return sides


def starting_scores(setup: Setup, side_of: tuple[int, ...], target: int | None) -> list[int]:
    """The score of each side."""
    scores: dict[int, int] = {}
    for name, score in setup.start.scores.items():
        key = ("start", "scores", name)
        side = side_of[setup.seat_of(name, *key)]
        if scores.setdefault(side, score) != score:
            partners = listed(setup.players[seat] for seat in members(side_of)[side])
            raise SetupError(f"the scores of {partners} disagree: give one for the side", *key)
        if target is not None and score >= target:
            reason = f"{name}'s score of {score} has already won: start below {target}"
            raise SetupError(reason, *key)
    return [scores.get(side, 0) for side in range(max(side_of) + 1)]


def starting_pools(setup: Setup, names: Sequence[str]) -> dict[str, int]:
    pools = dict.fromkeys(names, 0)
    for name, counters in setup.start.pools.items():
        key = ("start", "pools", name)
        if name not in pools:
            cure = f"use {listed(pools, 'or')}" if pools else "it has none, so take pools out"
            raise SetupError(f"{setup.name} has no pool {quoted(name)}: {cure}", *key)
        if counters < 0:
            raise SetupError(f"the {name} pool cannot hold {counters}: use 0 or more", *key)
        pools[name] = counters
    return pools
