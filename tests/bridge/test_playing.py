import json
import re

import pytest

from rules_engine import State, all_games, format_record, parse_record, replay
from rules_engine.core.cards import CARDS
from tests.bridge.asking import OPENING, answer, ask, random_deal, tables
from tests.games.sights import Deal, sights_of


def lines(record):
    return [str(step) for step in parse_record(record).steps]


def test_another_card_replaces_the_rest_of_the_line_and_keeps_earlier_notes():
    branch = ask("act", record=OPENING, step=5, choice="play JD", seed=1)
    assert lines(branch["record"])[4:] == ["Ann play KD", "Ben play JD"]
    assert "A high trump." in branch["record"]
    assert [step["number"] for step in branch["steps"]] == [5, 6]
    assert branch["steps"][1]["results"][0]["rule"] == "all-fours.trick"


PRINTED = (
    'title = "Foster’s deal"\n'
    + OPENING.replace("deal Ann", "# Ben saves the jack.\ndeal Ann")
    + '[source]\nwitness = "foster-1914"\nlocator = "p. 1"\n'
)


def test_an_altered_deal_says_that_it_is_a_readers_and_where_it_departs():
    record = PRINTED
    for step, choice in ((5, "play JD"), (6, "play 5H")):
        asked = {"record": record, "step": step, "choice": choice}
        record = ask("act", **asked, seed=1, written=PRINTED)["record"]
        line = parse_record(record)
        assert line.title == "A reader’s line, departing at step 6 from “Foster’s deal”"
        assert not line.source
        assert "saves the jack" not in line.note
        assert "not this line, has the source foster-1914, p. 1" in line.note

    earlier = ask("act", record=record, step=3, choice="beg", seed=1, written=PRINTED)
    assert "departing at step 4 " in earlier["title"]
    longer = ask("act", record=OPENING, step=8, choice="play 7S", seed=1, written=OPENING)
    assert longer["title"].endswith("going on at step 9 from the end of the written deal")


def test_a_card_that_may_not_be_played_gets_the_reason_and_the_rule():
    fault = answer("act", record=OPENING, step=5, choice="play QS", seed=1)["fault"]
    assert fault["rule"] == "all-fours.follow"
    assert "must play a trump" in fault["reason"]


def test_a_line_can_be_played_on_twice_from_the_same_place():
    record = ask("act", record=OPENING, step=3, choice="beg", seed=1)["record"]
    run = ask("act", record=record, step=4, choice="run", seed=1)["record"]
    gift = ask("act", record=record, step=4, choice="give", seed=1)["record"]
    assert lines(gift)[3:] == ["Ann beg", "Ben give"]
    assert [line.split()[0] for line in lines(run)[4:8]] == ["Ben", "deal", "deal", "turn"]
    assert ask("act", record=record, step=4, choice="run", seed=1)["record"] == run
    assert ask("act", record=record, step=4, choice="run", seed=2)["record"] != run


def test_a_game_begins_with_the_readings_chosen():
    version = "cotton-1674,low:captor,target:5"
    record = parse_record(ask("begin", game="all-fours", version=version, players=["A", "B"]))
    assert (record.edition, record.options) == ("cotton-1674", {"low": "captor", "target": 5})
    refused = answer("begin", game="all-fours", version="low:thief", players=["A", "B"])
    assert "holder" in refused["fault"]["reason"]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_player_is_sent_no_card_that_he_has_not_seen(game):
    edition = game.editions[0]
    record = random_deal(game, edition, max(edition.players)).record()
    line = ask("watch", record=format_record(record), viewer="Ann")

    state, secrets = State.opening(record), 0
    deal, unseen = Deal([], state), set(CARDS.values())
    for step, told, table in zip(record.steps, line["steps"][1:], [*tables(line)][1:], strict=True):
        events = state.apply(step)
        deal.events.extend(events)
        unseen -= sights_of(game.id).may_see(deal, "Ann")
        sent = json.dumps([told["line"], table["seats"], table["zones"], table["actions"]])
        assert not {card.code for card in unseen} & set(re.findall(r"\w+", sent))
        dealt = " ".join(event["text"] for event in told["events"]).replace(".", "").split()
        assert not {card.sign for card in unseen} & set(dealt)
        secrets += len(unseen)
    assert secrets


def test_a_game_is_watched_and_accounted_for_deal_by_deal():
    game = next(game for game in all_games() if game.id == "guimbarde")
    first = random_deal(game, game.editions[0], 3).record()
    played = len(first.steps)
    second = ask("act", record=format_record(first), step=played, choice="deal", seed=1)["record"]
    steps = ask("watch", record=second, viewer="Ben")["steps"]
    # Where the first deal ended, three hands and the turn-up.
    assert [step["number"] - played for step in steps] == [0, 1, 2, 3, 4]
    for since, start in ((0, 0), (played, 0), (played + 1, played)):
        steps = ask("watch", record=second, viewer="Ben", since=since)["steps"]
        assert (steps[0]["number"], steps[-1]["number"]) == (start, played + 4)

    account = ask("account", record=second)
    assert [(deal["deal"], deal["step"]) for deal in account] == [(1, 1), (2, played + 1)]
    for deal in account:
        assert sum(entry["rule"].endswith(".stakes") for entry in deal["entries"]) == 1


def test_undo_goes_back_to_before_a_persons_last_decision():
    assert lines(ask("undo", record=OPENING, people=["Ann"]))[-1] == "Ben play 2D"
    dealt = OPENING[: OPENING.index("Ann stand")] + "'''"
    assert ask("undo", record=dealt, people=["Ann"]) is None


@pytest.mark.parametrize("agent", ["random", "sensible", "search"])
def test_advice_is_a_legal_choice(agent):
    advice = ask("advise", record=OPENING, step=8, agent=agent, seed=1)
    assert advice["choice"] in map(str, replay(parse_record(OPENING)).legal_actions())
    assert advice["text"].startswith("Ann plays")
