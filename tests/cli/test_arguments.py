"""Arguments as people type them, and answers that cannot be misread."""

import subprocess
import sys

import pytest

from rules_engine.cli import main


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("simulate pitch --seed 1 --deals 10,000", "figures alone"),
        ("odds all-fours --option low", "NAME=VALUE"),
        ("odds all-fours --play 2", "unrecognized arguments: --play"),
    ],
)
def test_a_malformed_argument(command, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(command.split())
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flag", "message"), [("--players=100", "not 100"), ("--opponents=x", "random, sensible")]
)
def test_a_game_that_cannot_be_seated(flag, message, capsys):
    assert main(["play", "pitch", flag]) == 2
    assert message in capsys.readouterr().err


def test_a_command_does_not_wait_for_what_only_others_need():
    script = "import sys, rules_engine.cli as cli; cli._parser(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "rules_engine.cli.commands.play" in modules
    assert not {"rules_engine.analysis", "rules_engine.corpus", "eldest_site"} & set(modules)


def test_agents_may_have_a_space_after_the_comma(capsys):
    assert main(["simulate", "pitch", "--agents", "random, random", "--deals=1", "--seed=1"]) == 0
    assert "2 players\n1 deal and 12 decisions" in capsys.readouterr().out


def test_check_given_a_record_points_to_replay(capsys):
    assert main(["check", "deal.toml"]) == 2
    assert "eldest replay" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("game", "name", "whose"),
    [
        ("all-fours", "turned-jack", "first card"),
        ("guimbarde", "point", "someone"),
        ("guinguette", "guinguette", "someone"),
        ("guinguette", "cabaret", "a given hand"),
        ("romestecq", "triche", "a given hand"),
    ],
)
def test_odds_say_whether_a_chance_is_the_tables_or_one_hands(game, name, whose, capsys):
    assert main(["odds", game]) == 0
    above = capsys.readouterr().out.partition(f"\n  {name} ")[0]
    assert whose in above.rpartition("The chance that")[2]


def test_romestecqs_odds_give_the_hands_without_a_meld_and_those_counted_twice(capsys):
    assert main(["odds", "romestecq"]) == 0
    out = capsys.readouterr().out
    assert "129,024 of the 376,992" in out  # Five ranks of the nine, each in any suit.
    assert "The 1,728 hands" in out  # 9 × 4 triches, each with 8 × 6 pairs.
