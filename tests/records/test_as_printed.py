"""Tricks in columns, hands read from the play, endings, and what else `[start]` can say."""

from dataclasses import replace
from random import Random

import pytest

from rules_engine import (
    IllegalActionError,
    RecordError,
    Start,
    State,
    find_game,
    format_record,
    parse_record,
    parse_suit,
    replay,
)
from rules_engine.core.display import Tally
from rules_engine.core.position import table_of
from rules_engine.games.guimbarde.game import Guimbarde

HEARTS = 'phase = "play"\ntrump = "H"\n'
FIRST_LINE = 5


def text(actions, start=HEARTS, game="all-fours", players="Ann Ben"):
    lines = actions.replace("; ", "\n")
    head = f'format = 1\ngame = "{game}"\nplayers = {players.split()}\n'
    return f"{head}actions = '''\n{lines}\n'''\n[start]\n{start}"


def lines(record):
    return "; ".join(map(str, record.steps))


def test_a_trick_is_in_the_order_of_the_players_whoever_leads():
    record = parse_record(text("trick 2S KS # Ben's.; Trick: ♣4 ♣3"))
    assert lines(record) == (
        "deal Ann 2S 4C; deal Ben KS 3C; Ann play 2S; Ben play KS; Ben play 3C; Ann play 4C"
    )
    assert [step.note for step in record.steps[2:4]] == ["", "Ben's."]
    assert parse_record(format_record(record)) == record


def test_a_player_called_trick_keeps_his_name():
    record = parse_record(text("trick play 2S; Ben play KS", players="Trick Ben"))
    assert lines(record).endswith("Trick play 2S; Ben play KS")


def test_only_the_tricks_of_an_ending_count():
    # Ben has High, and Game with the ace; Ann held Low. The jack is not shown.
    state = replay(parse_record(text("trick 2H AH; trick 3C 4C", HEARTS + 'leader = "ben"')))
    assert state.scores == {"Ann": 1, "Ben": 2}
    assert state.events[3].player == "Ben"
    assert "only the tricks shown count" in state.events[2].text
    table = table_of(state)
    assert any("ending" in badge.text for badge in table.badges())
    assert not list(table.piles())


@pytest.mark.parametrize(
    ("actions", "line", "words"),
    [
        ("trick 2S 3C; trick 4C KS", 0, "must follow"),
        ("deal Ann 2S 3S; deal Ben 4S 5S; trick 2S", 2, "needs 2 cards"),
        ("deal Ann 2S 3S; deal Ben 4S 5S; Ann play 2S; trick 3S 4S", 3, "under way"),
        ("deal Ann 2S 3S; trick 2S 4S", 1, "Ben must be dealt 2 cards"),
        ("deal Ann 2S 3S; deal Ben 4S", 1, "2 cards, not 1"),
    ],
)
def test_a_trick_is_refused_at_its_own_line(actions, line, words):
    with pytest.raises(IllegalActionError, match=words) as refusal:
        replay(parse_record(text(actions)))
    assert refusal.value.line == FIRST_LINE + line


def test_a_trick_that_is_refused_leaves_the_state_as_it_was():
    state = replay(parse_record(text("deal Ann 2S 3S; deal Ben 4S 5C")))
    with pytest.raises(IllegalActionError):
        state.apply("trick 2S 5C")
    assert state.trick == {}
    state.apply("trick 2S 4S")
    assert state.to_act == "Ben"


@pytest.mark.parametrize(
    ("actions", "start", "words"),
    [
        ("trick 2S 3S 4S", HEARTS, "2 players"),
        ("", 'leader = "Ben"', "needs a phase"),
        ("", HEARTS + 'leader = "Cy"', "not playing"),
        ("", "tallies = { games = 1 }", "no tally"),
    ],
)
def test_what_is_malformed(actions, start, words):
    with pytest.raises(RecordError, match=words):
        parse_record(text(actions, start))


@pytest.mark.parametrize("size", [1, 3, None])
@pytest.mark.parametrize(
    "game",
    [
        *("all-fours", "all-fives", "pitch", "auction-pitch", "pedro", "cinch", "don", "phat"),
        *("california-jack", "trinidad-all-fours", "guimbarde", "guinguette", "romestecq"),
    ],
)
def test_play_can_be_taken_up_by_any_leader(game, size):
    players = ["Ann", "Ben", "Cy", "Di"][: 2 if game == "california-jack" else 4]
    trump = None if game == "romestecq" else parse_suit("H")
    state, rng = (
        State(game, players, start=Start(phase="play", trump=trump, leader="Ben")),
        Random(1),
    )
    if size:
        for player, rank in zip(players, "789T", strict=False):
            state.apply(f"deal {player} " + " ".join(rank + suit for suit in "SDC"[:size]))
    state.deal(rng)
    assert state.to_act == "Ben"
    assert not any([*state.scores.values(), *state.pools.values()])
    while not state.between_deals and not state.winners:
        state.apply(rng.choice(state.legal_actions())) if state.to_act else state.deal(rng)
    assert not size or sum(table_of(state).tricks_won) == size


def test_melds_count_in_whole_hands_but_not_in_an_ending():
    last = "trick AS 6S; trick AH 6H"
    whole = "trick KD 7D; trick QD 8D; trick JC 9C; " + last
    start = 'phase = "play"'
    # The stecq is 1, two aces that come safe are 4, and two sixes are 1.
    assert replay(parse_record(text(whole, start, "romestecq"))).scores == {"Ann": 5, "Ben": 1}
    assert replay(parse_record(text(last, start, "romestecq"))).scores == {"Ann": 1, "Ben": 0}


class Rubber(Guimbarde):
    TALLIES = (Tally("games"), Tally("round", each=False))
    START_KEYS = (*Guimbarde.START_KEYS, "out")

    def stand_at_first_lead(self):
        out = self.setup.needed_seat("out")
        self.playing = tuple(seat for seat in self.seats if seat != out)


@pytest.fixture
def rubber(monkeypatch):
    game = replace(find_game("guimbarde"), table=Rubber)
    for module in ("state", "records.header", "records.tricks"):
        monkeypatch.setattr(f"rules_engine.{module}.find_game", lambda _: game)
    return lambda actions, start: parse_record(text(actions, start, "guimbarde", "Ann Ben Cy"))


def test_a_game_can_have_a_key_of_its_own_that_puts_a_player_out(rubber):
    record = rubber("trick 7S 8S", HEARTS + 'out = "Ben"')
    assert lines(record) == "deal Ann 7S; deal Cy 8S; Ann play 7S; Cy play 8S"
    assert 'out = "Ben"' in format_record(record)
    with pytest.raises(RecordError, match="add out ="):
        rubber("", HEARTS)


def test_tallies_at_the_start(rubber):
    record = rubber("", "tallies = { games = { Ben = 1 }, round = 3 }")
    assert replay(record).tallies == {"games": {"Ann": 0, "Ben": 1, "Cy": 0}, "round": 3}
    assert "tallies = { games = { Ben = 1 }, round = 3 }" in format_record(record)
    with pytest.raises(RecordError, match="not in its form"):
        rubber("", "tallies = { games = 1 }")
