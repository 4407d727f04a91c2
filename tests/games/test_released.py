"""What release 1.0 observed in its own records, the engine still observes."""

import json
from itertools import groupby
from pathlib import Path

import pytest

from rules_engine import parse_record
from tests.released.observe import digest

SAMPLE = Path(__file__).parents[1] / "released" / "1.0.jsonl"
PLAYED = [json.loads(line) for line in SAMPLE.read_text(encoding="utf-8").splitlines()]


def game_of(line):
    return line[1].split('game = "')[1].partition('"')[0]


BY_GAME = {game: list(lines) for game, lines in groupby(sorted(PLAYED, key=game_of), game_of)}


@pytest.mark.parametrize("game", BY_GAME)
def test_scores_legal_actions_views_and_rule_ids_are_as_released(game):
    for observed, record in BY_GAME[game]:
        assert digest(parse_record(record)) == observed, record
