import errno
import json
import os
import subprocess
import sys

import pytest

from rules_engine.cli import main
from tests.records.example import EXAMPLE


@pytest.fixture
def replay(tmp_path, capsys):
    def run(text, *flags):
        file = tmp_path / "deal.toml"
        file.write_text(text, encoding="utf-8")
        return main(["replay", str(file), *flags]), *capsys.readouterr()

    return run


def test_json(replay):
    code, out, err = replay(EXAMPLE + "[start]\nscores = { Ben = 2 }", "--json")
    result = json.loads(out)
    events = result.pop("events")
    assert (code, err) == (0, "")
    assert sorted(result.pop("legal")) == [f"Zoé play {c}" for c in ["3C", "4H", "9S", "KS", "TD"]]
    assert result == {"scores": {"Zoé": 0, "Ben": 2}, "pools": {}, "to_act": "Zoé", "winners": []}
    rules = ["deal", "deal", "turn-up", "beg", "play", "play", "trick"]
    assert [event["rule"] for event in events] == [f"all-fours.{rule}" for rule in rules]
    assert (events[-1]["step"], "Zoé wins" in events[-1]["text"]) == (6, True)


def test_json_before_any_card_lists_empty_pools(replay):
    text = 'format = 1\ngame = "guimbarde"\nplayers = ["A", "B", "C"]\nactions = ""'
    result = json.loads(replay(text, "--json")[1])
    assert result["pools"] == {"guimbarde": 0, "roi": 0, "fou": 0, "mariage": 0, "point": 0}
    assert (result["to_act"], result["legal"], result["events"]) == (None, [], [])


def test_narration(replay):
    code, out, _ = replay(EXAMPLE)
    assert code == 0
    for part in ["The Jack is caught", "6  Ben plays ♥J", "[all-fours.trick]", "His only trump."]:
        assert part in out


def test_an_illegal_action_exits_1(replay):
    code, out, err = replay(EXAMPLE.replace("play JH", "play QS"), "--json")
    assert (code, out) == (1, "")
    assert "deal.toml: line 13: " in err
    assert "all-fours.follow" in err


def test_the_story_is_told_as_far_as_an_impossible_card(replay):
    code, out, err = replay(EXAMPLE.replace("turn 8H", "turn AH"))
    assert (code, "Ben is dealt" in out, "line 10" in err) == (1, True, True)


def test_a_malformed_or_missing_record_exits_2(replay, tmp_path, capsys):
    assert replay(EXAMPLE.replace("turn 8H", "turn 8"), "--json")[:2] == (2, "")
    assert main(["replay", str(tmp_path / "absent.toml")]) == 2
    assert "absent.toml" in capsys.readouterr().err


def test_standard_input_and_a_terminal_without_suit_signs():
    done = subprocess.run(
        [sys.executable, "-m", "rules_engine.cli", "replay", "-"],
        input=EXAMPLE.encode("utf-16"),
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert "Zoé plays ♥A" in done.stdout.decode()


def test_games_lists_editions_and_options(capsys):
    assert main(["games"]) == 0
    out = capsys.readouterr().out
    for part in ["guimbarde", "3 to 8 players", "cotton-1674", "target = 11", '"trump-ten"']:
        assert part in out
    assert main(["games", "no-such-game"]) == 2


def test_closed_standard_input_is_unreadable(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["replay", "-"]) == 2
    assert "standard input is closed" in capsys.readouterr().err


def test_a_full_disk_is_not_taken_for_an_illegal_action(replay, monkeypatch):
    def write(text):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(sys.stdout, "write", write)
    code, _, err = replay(EXAMPLE, "--json")
    assert (code, "No space left" in err) == (2, True)
