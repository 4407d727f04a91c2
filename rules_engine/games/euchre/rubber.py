"""The rubber: what each game is worth, and when the last has been played."""

from typing import Any

from rules_engine.core.display import Tally
from rules_engine.core.marks import applies
from rules_engine.core.table import Table

TARGET = 5
FOR_THE_RUBBER = 2

GAMES, RUBBER_POINTS, LAP = Tally("games"), Tally("rubber points"), Tally("lap")


def games_worth(losers_score: int, with_laps: bool) -> tuple[int, str]:
    if with_laps:
        return (2, "double") if losers_score <= 0 else (1, "single")
    if losers_score <= 0:
        return 3, "treble"
    return (2, "double") if losers_score < 3 else (1, "single")


@applies("rubber")
def count_game(table: Table[Any], seat: int) -> None:
    """Two games win the rubber. With laps the third is always played, and a fourth if it laps."""
    with_laps, side = table.options.match == "rubber-with-laps", table.side_of[seat]
    games = table.tallies[GAMES.name]
    table.win_game(seat, "game")
    worth, name = games_worth(table.scores[1 - side], with_laps)
    table.tally(seat, RUBBER_POINTS.name, worth, "rubber", "for a {}", name)

    is_fourth = sum(games) >= 3  # It is played for its rubber points, and decides nothing.
    if not is_fourth:
        games[side] += 1
    lap = table.score_of(seat) - TARGET if with_laps and not is_fourth else 0
    if lap:
        table.tallies[LAP.name][side] = lap
    elif sum(games) >= 3 or (max(games) >= 2 and not with_laps):
        winner = table.side_of.index(games.index(max(games)))
        table.tally(winner, RUBBER_POINTS.name, FOR_THE_RUBBER, "rubber", "for the rubber")
        table.win(winner, "rubber", prize="rubber")


@applies("lap")
def bring_in_lap(table: Table[Any]) -> None:
    """Points that were not needed to win one game start the next."""
    laps = table.tallies[LAP.name]
    for side, lap in enumerate(laps):
        if lap:
            laps[side] = 0
            table.score(table.side_of.index(side), lap, "lap", "as a lap from the last game")
