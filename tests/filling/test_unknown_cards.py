"""What a record with unknown cards settles, what it leaves open, and that nothing else shows."""

import json
import re
import subprocess
import sys

import pytest

from eldest_site.bridge.reading import read
from rules_engine import (
    IllegalActionError,
    RecordError,
    format_record,
    parse_record,
    replay,
    settle,
)
from rules_engine.cli import main
from rules_engine.filling import ways

HEARTS = '[start]\nphase = "play"\ntrump = "H"\n'
FIRST_LINE = 5
# Ann's ace is High whatever else is dealt, but either small heart may be Low.
OPEN_LOW = "trick AH xH; trick xH KS"


def text(actions, tables=HEARTS, game="all-fours", players="Ann Ben"):
    head = f'format = 1\ngame = "{game}"\nplayers = {players.split()}\n'
    return head + "actions = '''\n" + actions.replace("; ", "\n") + "\n'''\n" + tables


def settled(*args, **more):
    return settle(parse_record(text(*args, **more)))


def story(settlement):
    return " ".join(event.text for event in settlement.events)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("?? ?h q? XH", "?? ?H Q? xH"),
        ("♠K 10 x ♥ x x ♦Ax?", "KS TS xS xH xH AD xD ?D"),
        ("♠ A K ?? Q? 10?", "AS KS ?? Q? T?"),
        ("x♥, x ♦, ♣?", "xH xD ?C"),
    ],
)
def test_the_notation(typed, clean):
    record = parse_record(text(f"deal Ann {typed}"))
    assert str(record.steps[0]) == f"deal Ann {clean}"
    assert parse_record(format_record(record)) == record


def test_a_small_card_needs_its_suit():
    with pytest.raises(RecordError, match="xH for a small heart"):
        parse_record(text("deal Ann AH x"))


def test_replay_points_to_settle():
    with pytest.raises(RecordError, match="settle"):
        replay(parse_record(text(OPEN_LOW)))


def test_a_score_is_open_only_if_it_depends_on_the_unknown_cards():
    end = settled(OPEN_LOW)
    assert (end.scores, end.open, end.is_sample) == ({"Ann": None, "Ben": None}, ("scores",), False)
    assert "for High, having held ♥A" in story(end)
    assert not re.search("♥[2-9]", story(end))
    assert settled("trick AH xH; trick KH xS").scores == {"Ann": 2, "Ben": 1}


def test_a_winner_can_be_open():
    end = settled(OPEN_LOW, HEARTS + "scores = { Ann = 4, Ben = 0 }")
    assert end.winners is None


def test_what_the_play_shows_of_a_card_is_told():
    # Ben later plays a spade, so he must have followed to the first, with no trump to win it.
    end = settled("Ann play AS; Ben play ??; Ann play KS; Ben play 2S")
    assert "Ben plays ♠?." in story(end)
    assert str(end.steps[3].step) == "Ben play ??"


def test_the_last_card_of_a_rank_is_settled():
    assert "Ben is dealt ♣Q" in story(settled("deal Ann QS QH QD; deal Ben Q? 2C 3C"))


def test_only_what_is_legal_in_every_way_is_listed():
    # Ben may always follow with his spade. He may trump, but his other card may be no trump.
    end = settled("deal Ann AS KS; deal Ben 2S ??; Ann play AS")
    assert (end.to_act, list(map(str, end.legal)), end.open) == ("Ben", ["play 2S"], ("legal",))


def test_a_trick_stays_whole_if_it_is_open_who_led():
    end = settled("trick xS xS; trick AD KD")
    assert [str(it.step) for it in end.steps[2:]] == ["Ann play xS", "Ben play xS", "trick AD KD"]
    assert "open who wins the trick" in story(end)


@pytest.mark.parametrize(
    ("actions", "line"),
    [
        ("deal Ann ?? ??; deal Ben ?? ??; trick AS 2C; trick KS 3S", 3),
        ("deal Ann Q? Q? Q?; deal Ben Q? Q? 2C", 1),
        ("deal Ann xS xS; deal Ben ?? ??; Ann play TS", 2),
        ("Ann play AH; Ben play ??; Ben play ??; Ann play ??", 2),
    ],
)
def test_a_record_that_no_deal_fits_is_refused_at_its_line(actions, line):
    with pytest.raises(IllegalActionError, match="no way of filling") as refusal:
        settled(actions)
    assert refusal.value.line == FIRST_LINE + line
    assert "limit" not in refusal.value.reason


def test_a_card_played_twice_is_refused_the_second_time():
    with pytest.raises(IllegalActionError, match=r"^line 7: ♠A has already been played"):
        settled("trick AS 2S; trick KS 3S; trick AS 4S")


def test_a_hopeless_search_stops_at_its_limit(monkeypatch):
    monkeypatch.setattr(ways, "MOST_TRIES", 300)
    hands = "deal Ann ?? ?? ?? ?? ?? ??; deal Ben ?? ?? ?? ?? ?? ??"
    with pytest.raises(IllegalActionError, match="limit of 300 tries") as refusal:
        settled(f"{hands}; turn 8H; Ben stand", "")
    assert refusal.value.line == FIRST_LINE + 3


def test_a_later_deal_goes_on_from_an_open_score():
    later = "deal Ben AS KS QS JS TS 9S; deal Ann 2C 3C 4C 5C 6C 7C; turn 8S"
    end = settled(f"{OPEN_LOW}; {later}")
    assert (end.scores["Ann"], end.to_act, end.steps[-1].deal) == (None, "Ben", 2)
    assert replay(end.example).deal_number == 2


ONE_HAND = text(
    "deal Ann AS KS 7S 9C TC; deal Ben ?? ?? ?? ?? ??; deal Cy ?? ?? ?? ?? ??; turn 8D; "
    "Ann play AS; Ben play ??",
    '[source]\nwitness = "a-book"',
    "guimbarde",
    "Ann Ben Cy",
)


def test_one_possible_deal_is_legal_and_marked_as_ours():
    example = settle(parse_record(ONE_HAND)).example
    assert replay(example).to_act == "Cy"
    assert "supplied by Eldest Hand" in example.title
    assert not example.source
    assert read(ONE_HAND, example=True)["supplied"]


def test_the_command_gives_nulls_and_says_that_it_rests_on_a_sample(tmp_path, capsys):
    (path := tmp_path / "deal.toml").write_text(ONE_HAND)
    main(["replay", str(path), "--json"])
    result = json.loads(capsys.readouterr().out)
    assert (result["scores"]["Ben"], result["pools"]["roi"]) == (None, None)
    assert (result["to_act"], result["legal"], result["sample"]) == ("Cy", [], True)
    main(["replay", str(path)])
    told = capsys.readouterr().out
    assert "Ben open" in told
    assert "rests on a sample" in told
    assert set(re.findall(r"[♠♥♦♣]\w+", told)) == {"♠A", "♠K", "♠7", "♣9", "♣10", "♦8"}


def test_the_widget_is_sent_no_card_that_was_supplied():
    line = read(ONE_HAND)
    sent = json.dumps([line["record"], line["steps"][1:]], ensure_ascii=False)
    assert set(re.findall(r"\b[AKQJT2-9][SHDC]\b", sent)) == {"AS", "KS", "7S", "9C", "TC", "8D"}
    assert line["steps"][2]["table"]["seats"][1]["hand"] == "?* ?* ?* ?* ?*"
    assert line["steps"][4]["table"]["seats"][1]["score"] is None
    assert line["sampled"]
    assert "rests on a sample" in line["steps"][-1]["results"][-1]["text"]


def test_the_widget_plays_the_steps_before_a_refusal():
    line = read(text("deal Ann ?? ??; deal Ben ?? ??; trick AS 2C; trick KS 3S"))
    assert (line["fault"]["line"], len(line["steps"])) == (FIRST_LINE + 3, 5)


def test_an_ordinary_record_does_not_import_the_filler():
    program = (
        "import sys; from eldest_site.bridge.reading import read; "
        "assert not read(sys.argv[1])['fault']; assert 'rules_engine.filling' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program, text("trick AH 2H")], check=True)
