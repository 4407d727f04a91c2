import json
from base64 import b64encode

import pytest

from eldest_site.bridge.table import describe_table
from rules_engine import State, all_games, format_record
from rules_engine.core.position import table_of
from tests.bridge.asking import OPENING, answer, ask, random_deal, tables

EDITIONS = [
    pytest.param(game, edition, id=f"{game.id}-{edition.id}")
    for game in all_games()
    for edition in game.editions
]


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_the_patches_rebuild_every_table_and_the_steps_tell_every_event(game, edition):
    ended = random_deal(game, edition, max(edition.players))
    record = ended.record()
    line = ask("read", record=format_record(record))

    state = State.opening(record)
    for step, table in zip([None, *record.steps], tables(line), strict=True):
        if step:
            state.apply(step)
        assert table == json.loads(json.dumps(describe_table(table_of(state))))
    told = [event for step in line["steps"] for event in step["events"] + step["results"]]
    assert told == [{"text": event.text, "rule": event.rule} for event in ended.events]


def test_a_table_shows_hands_with_trumps_first_the_trick_and_the_legal_cards():
    line = ask("read", record=OPENING)
    table = list(tables(line))[5]
    ann, ben = table["seats"]
    assert (ann["hand"], ann["played"], ann["heads"]) == ("8D 3D 7S 5H AC", "KD", True)
    assert (ben["dealer"], ben["played"], table["turn"]) == (True, "", 1)
    assert [(it["verb"], it["values"]) for it in table["actions"]] == [("play", "JD 2D")]
    assert table["zones"] == [
        {"label": "turn-up", "cards": "9D", "count": 1, "middle": False},
        {"label": "stock", "cards": "", "count": 52 - 13, "middle": False},
    ]
    assert line["steps"][5]["note"] == "A high trump."


def test_a_step_stores_only_what_changed():
    stand = ask("read", record=OPENING)["steps"][4]
    assert set(stand["table"]) == {"prompt", "actions"}


@pytest.mark.parametrize(
    ("typed", "rule"), [("Ben play QS", "all-fours.follow"), ("Ben play 2X", "")]
)
def test_the_steps_before_a_mistake_still_play(typed, rule):
    line = ask("read", record=OPENING.replace("Ben play 2D", typed))
    assert (line["fault"]["line"], line["fault"]["rule"]) == (10, rule)
    assert line["steps"][-1]["line"] == "Ann play KD"
    assert ask("read", record=line["record"])["fault"] is None


def test_of_two_mistakes_the_earlier_is_told():
    text = OPENING.replace("Ben play 2D", "Ben play QS").replace("play 9C", "play nine")
    assert ask("read", record=text)["fault"]["line"] == 10


def test_a_mistake_in_the_heading_has_its_line_and_no_steps():
    assert answer("read", record=OPENING.replace("all-fours", "no-such-game"))["fault"]["line"] == 2


def test_a_file_is_decoded_by_the_engine():
    def decoded(data):
        return answer("decode", data=b64encode(data).decode())

    text = OPENING.replace("Ann", "Zoé")
    wide = decoded(text.replace("\n", "\r\n").encode("utf-16"))
    assert wide["result"] == {"text": text, "warnings": []}
    old = decoded(text.encode("cp1252"))["result"]
    assert old["text"] == text
    assert "1252" in old["warnings"][0]
    assert decoded(text.encode("cp1252") + b"\x81")["fault"]["line"] == 3
