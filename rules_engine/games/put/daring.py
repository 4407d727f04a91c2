"""How daring to be at each score: when to put, when to bluff and when to see.

The answers come from a simpler game that can be solved by algebra. In it each hand is one number,
its strength, spread evenly from 0 to 1, and the stronger hand wins. One player may put. He does so
on his best hands and his worst, with just so many bluffs that seeing him is a toss-up; and he is
seen just so often that bluffing is one too.
"""

from functools import cache
from typing import NamedTuple

from rules_engine.games.put.game import TARGET


class Plan(NamedTuple):
    """For one who may put, and his opponent. The first three are strengths of hand."""

    bluff_below: float
    put_above: float
    see_above: float
    worth: float  # His chance of the game, before he looks at his cards.


@cache
def plan(mine: int, theirs: int, eldest: bool, eldest_only: bool) -> Plan:
    """The plan for a player with `mine` points. `eldest_only` is whether the dealer is barred."""
    up = _chance(mine + 1, theirs, not eldest, eldest_only)
    down = _chance(mine, theirs + 1, not eldest, eldest_only)
    if mine + 1 == TARGET:  # To refuse him is to lose, so a put only adds to his risk.
        return Plan(0, 1, 0, (up + down) / 2)
    if down < up * (1 - up):  # He has so little to lose that he puts on anything.
        return Plan(1, 0, 1 - up, up - up * up / 2)
    see_above, rest = down / up, 1 - up + down
    honest = max(1 - see_above / rest, 0)
    bluffs = honest * (1 - up) / up
    worth = (up + down + honest * honest * rest - bluffs * bluffs * (up - down)) / 2
    return Plan(bluffs, 1 - honest, see_above, worth)


def _chance(mine: int, theirs: int, eldest: bool, eldest_only: bool) -> float:
    """His chance of the game before a deal. Where both may put, the one behind is taken to."""
    if TARGET in (mine, theirs):
        return float(mine == TARGET)
    if mine == theirs and not eldest_only:
        return 0.5
    if eldest if eldest_only else mine < theirs:
        return plan(mine, theirs, eldest, eldest_only).worth
    return 1 - plan(theirs, mine, not eldest, eldest_only).worth
