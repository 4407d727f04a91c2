"""Drops the matches that only show an author saying much the same of another game."""

from collections import Counter
from collections.abc import Collection

from rules_engine.texts.finding import Match

_LEAST_PART = 0.25


def game_of(match: Match) -> str:
    return match.statement.split(".")[1]


def without_echoes(matches: list[Match], named: Collection[str], length: int) -> list[Match]:
    """Wording that differs is believed if the text names its game, or is largely about it."""
    covered: Counter[str] = Counter()
    for match in matches:
        covered[game_of(match)] += match.end - match.start
    likely = {*named, *(game for game, size in covered.items() if size >= _LEAST_PART * length)}
    return [match for match in matches if match.share == 1 or game_of(match) in likely]
