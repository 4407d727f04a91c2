import pytest

from rules_engine import Scored, SetupError
from tests.games.worked import given, go_on, legal, not_given, play_out, played, refused

FIVE, COTTON = "foster-1914-five-card", "cotton-1674"
BLANK = "2S 4D 6C 8H"  # Even cards make no fifteen, and these no pair, run or flush.
COURTS = "KS KH QS QH"


def dealt(ann, ben, starter="TC", plays="", crib="KD 2C QD 8C", **setup):
    """Ann is the pone. The hands are as kept, and she lays out the crib's first two cards."""
    hers, his = " ".join(crib.split()[:2]), " ".join(crib.split()[2:])
    lines = f"deal Ann {ann} {hers}; deal Ben {ben} {his}; Ann discard {hers}; Ben discard {his}"
    state = played("cribbage", "Ann Ben", f"{lines}; turn {starter}", **setup)
    for card in plays.split():
        state.apply(f"{state.to_act} play {card}")
    return state


def pegged(state, rule):
    events = given(state, f"cribbage.{rule}")
    return [(it.players[0], it.points) for it in events if isinstance(it, Scored)]


def test_pack():
    state = played("cribbage", "Ann Ben")
    refused(state, "deal Ann AS 2S 3S 4S 5S JK", "cribbage.pack")


@pytest.mark.parametrize(
    ("edition", "hand", "wrong"),
    [(None, "AS 2S 3S 4S 5S 6S", "AS 2S 3S 4S 5S"), (FIVE, "AS 2S 3S 4S 5S", "AS 2S 3S 4S 5S 6S")],
)
def test_deal(edition, hand, wrong):
    state = played("cribbage", "Ann Ben", edition=edition)
    refused(state, f"deal Ann {wrong}", "cribbage.deal")
    state.apply(f"deal Ann {hand}")


def test_deal__passes_to_the_pone():
    state = play_out(dealt(BLANK, COURTS))
    refused(state, "deal Ann AS 2S 3S 4S 5S 6S", "cribbage.deal")
    state.apply("deal Ben AS 2S 3S 4S 5S 6S")
    assert state.dealer == "Ann"


@pytest.mark.parametrize(
    ("reading", "starts"), [("first-deal", [("Ann", 3)]), ("every-deal", [("Ann", 3), ("Ben", 3)])]
)
def test_three_for_last(reading, starts):
    options = {"three_for_last": reading}
    state = play_out(dealt("2S 4D 6C", "KS KH QS", edition=FIVE, options=options))
    go_on(state, "deal Ben AS 2S 3S 4S 5S; deal Ann AH 2H 3H 4H 5H")
    assert pegged(state, "three-for-last") == starts


def test_three_for_last__is_not_given_at_six_cards_or_in_a_game_already_begun():
    not_given(dealt(BLANK, COURTS), "cribbage.three-for-last")
    state = dealt("2S 4D 6C", "KS KH QS", edition=FIVE, scores={"Ben": 9})
    assert state.scores == {"Ann": 0, "Ben": 9}
    assert pegged(dealt("2S 4D 6C", "KS KH QS", edition=COTTON), "three-for-last") == [("Ann", 3)]


def test_crib():
    state = played("cribbage", "Ann Ben", f"deal Ann {BLANK} KD 2C; deal Ben {COURTS} QD 8C")
    refused(state, "Ben discard QD", "cribbage.crib")
    go_on(state, "Ann discard KD 2C")
    refused(state, "Ann discard 2S", "cribbage.crib")
    go_on(state, "Ben discard QD 8C")
    assert state.to_act is None
    assert set(state.view("Ben").cards("crib")) == {"QD", "8C", "??"}


def test_starter():
    lines = f"deal Ann {BLANK} KD 2C; deal Ben {COURTS} QD 8C; Ann discard KD 2C; Ben discard QD 8C"
    state = played("cribbage", "Ann Ben", lines)
    refused(state, "turn KD", "cribbage.starter")
    refused(state, "Ann play 2S", "cribbage.starter")


def test_heels():
    assert pegged(dealt(BLANK, COURTS, "JC"), "heels") == [("Ben", 2)]
    assert dealt(BLANK, COURTS, "JC", scores={"Ann": 60, "Ben": 59}).winners == ("Ben",)
    not_given(dealt(BLANK, COURTS, "QC"), "cribbage.heels")


def test_play():
    state = dealt(BLANK, COURTS)
    refused(state, "Ben play KS", "cribbage.play")
    go_on(state, "Ann play 4D")
    assert legal(state) == {f"play {card}" for card in COURTS.split()}


def test_limit():
    state = dealt("KC 7D 8H 9S", "4S 5H 6D 7C", plays="KC 7C 9S")
    assert legal(state) == {"play 4S", "play 5H"}
    refused(state, "Ben play 6D", "cribbage.limit")


def test_play_fifteen():
    state = dealt(BLANK, "AS AH QS QH", plays="6C AS 8H")
    assert pegged(state, "play-fifteen") == [("Ann", 2)]


def test_play_pairs():
    state = dealt("6S 6H KS KH", "6D 6C QS QH", plays="6S 6D 6H 6C KS QS")
    assert pegged(state, "play-pairs") == [("Ben", 2), ("Ann", 6), ("Ben", 12)]


def test_play_pairs__do_not_reach_back_into_the_last_count():
    state = dealt("KS JH 9S 9H", "QS JD 9D 9C", plays="KS QS JH JD 9S 9D")
    assert pegged(state, "play-pairs") == [("Ben", 2)]  # For the nines, and not the jacks.


def test_play_runs():
    state = dealt("4S 3D 5C 4C", "2D AH 2H 3C", plays="4S 2D 3D AH 5C 2H 4C")
    assert pegged(state, "play-runs") == [("Ann", 3), ("Ben", 4), ("Ann", 5), ("Ann", 5)]


def test_play_runs__of_three_are_two_for_cotton_and_never_turn_the_corner():
    state = dealt("4S 3D KC", "2D AH 9H", plays="4S 2D 3D AH", edition=COTTON)
    assert pegged(state, "play-runs") == [("Ann", 2), ("Ben", 4)]
    not_given(dealt("QS AD 9S 9H", "KS 7H 7D 7C", plays="QS KS AD"), "cribbage.play-runs")


def test_play_flush():
    hands = "AH 4H 9S", "2H 6H 8H", "TC", "AH 6H 4H 8H 9S 2H"
    assert pegged(dealt(*hands, edition=COTTON), "play-flush") == [("Ann", 3), ("Ben", 4)]
    not_given(dealt(*hands, edition=FIVE), "cribbage.play-flush")


@pytest.mark.parametrize("points", [2, 1])
def test_thirty_one(points):
    options = {"thirty_one": points}
    state = dealt("KS JH 9S 9H", "QS AD 7D 7C", plays="KS QS JH AD", options=options)
    assert pegged(state, "thirty-one") == [("Ben", points)]
    not_given(state, "cribbage.go")


def test_go():
    state = dealt("KS JH 9S 9H", "7S AD 2D 7C", plays="KS 7S JH AD")
    assert state.to_act == "Ben"
    assert pegged(state, "go") == []
    assert pegged(go_on(state, "Ben play 2D"), "go") == [("Ben", 1)]


def test_go__is_scored_for_a_last_card_that_makes_fifteen():
    state = dealt("KS JH 9S 8H", "QS JD QH 7C", plays="KS QS JH JD 9S QH 8H 7C")
    assert pegged(state, "go") == [("Ann", 1), ("Ben", 1), ("Ben", 1)]
    assert pegged(state, "play-fifteen") == [("Ben", 2)]


def test_next_count():
    state = dealt("KS JH 9S 9H", "QS JD 9D 9C", plays="KS QS JH")
    given(state, "cribbage.next-count")
    assert state.to_act == "Ben"
    state = dealt("KS JH 9S", "QS JD 9D", plays="KS QS JH", edition=FIVE)
    assert state.between_deals


def test_next_count__is_played_alone_if_the_other_has_no_card():
    state = dealt("AS 2S 3S 4S", "KS 8H 9S 9D", plays="AS KS 2S 8H 3S 4S")
    given(state, "cribbage.next-count")
    assert pegged(go_on(state, "Ben play 9S; Ben play 9D"), "play-pairs") == [("Ben", 2)]


def test_show():
    state = dealt("2S 4D 6C", "5S 5H KH", plays="2S KH 6C 5S 4D", edition=FIVE)
    (shown,) = given(state, "cribbage.show")
    assert shown.details[2] == 10  # Four fifteens and a pair, with the five that he never played.


def test_show__comes_before_the_play_for_cotton_and_only_once():
    state = dealt("2S 4D 6C", "5S 5H KH", edition=COTTON)
    assert pegged(state, "show") == [("Ben", 10)]
    assert set(state.view("Ann").hand("Ben")) == {"??"}
    assert pegged(play_out(state), "fifteens") == []
    assert set(state.view("Ann").hand("Ben")) == {"5S", "5H", "KH"}


@pytest.mark.parametrize(("reading", "winner"), [("pone", "Ann"), ("dealer", "Ben")])
def test_first_show(reading, winner):
    setup = {"scores": {"Ann": 55, "Ben": 55}, "options": {"first_show": reading}}
    state = dealt("7H 8D 8S KC", "5H 5C TD JS", "4H", "8D TD KC JS 7H 5H 8S 5C", **setup)
    assert given(state, "cribbage.first-show")[0].details[0] == winner
    assert state.winners == (winner,)


def show_of(hand, starter, rule, **setup):
    """What Ann's hand scores under one rule."""
    ben = "2D 4H 6D 8S" if len(hand.split()) == 4 else "2D 4H 6D"
    scores = pegged(play_out(dealt(hand, ben, starter, **setup)), rule)
    return [points for player, points in scores if player == "Ann"]


def test_fifteens():
    assert show_of("KS JH 5S AC", "4C", "fifteens") == [8]  # Each court with 5, and with A 4.


def test_pairs():
    assert show_of("9S 9H 9D 3C", "3S", "pairs") == [2, 6]
    assert show_of("9S 9H 9D 3C", "9C", "pairs") == [12]


def test_runs():
    assert show_of("9S 9H TD JC", "JS", "runs") == [12]
    assert show_of("9S TH JD QC", "KS", "runs") == [5]
    assert show_of("QS KH AS 2H", "3S", "runs") == [3]
    assert show_of("9S 9H TD JC", "AS", "runs", options={"run_of_three": 2}) == [4]


@pytest.mark.parametrize(
    ("reading", "starter", "flushes"),
    [
        ("hand-only", "TD", [("Ann", 4)]),
        ("hand-only", "TH", [("Ann", 5)]),
        ("hand-only", "TS", [("Ann", 4)]),
        ("hand-only", "TC", [("Ann", 4), ("Ben", 5)]),
        ("hand-or-crib", "TS", [("Ann", 4), ("Ben", 4)]),
        ("any-three", "TD", [("Ann", 4), ("Ben", 3), ("Ben", 4)]),
        ("any-three", "TS", [("Ann", 4), ("Ben", 4), ("Ben", 4)]),
    ],
)
def test_flush(reading, starter, flushes):
    hands = "2H 4H 6H 8H", "2S 4S 6S 8D", starter
    state = dealt(*hands, crib="2C 4C 6C 8C", options={"flush": reading})
    assert pegged(play_out(state), "flush") == flushes


def test_flush__of_three_counts_at_five_cards():
    assert show_of("AS 7S KS", "TH", "flush", edition=FIVE) == [3]


def test_nob():
    assert show_of("JS JH 9D AC", "3H", "nob") == [1]
    state = play_out(dealt(BLANK, COURTS, "3D", crib="JD 2C QD 8C"))
    assert pegged(state, "nob") == [("Ben", 1)]
    not_given(play_out(dealt("JS JH 9D AC", COURTS, "JC")), "cribbage.nob")


def test_crib_show():
    state = play_out(dealt(BLANK, "KS 9H 7S 3H", "5S", crib="5D 5C 5H JS"))
    (shown,) = given(state, "cribbage.crib-show")
    after = state.events[state.events.index(shown) + 1 :]
    assert [(it.players, it.points) for it in after] == [(("Ben",), n) for n in (16, 12, 1)]


def test_target():
    state = dealt(BLANK, "9S 9H QS QH", plays="6C 9S", scores={"Ann": 60, "Ben": 59})
    assert given(state, "cribbage.target")[0].players == state.winners == ("Ben",)
    setup = {"scores": {"Ben": 59}, "edition": "hoffmann-1909"}
    assert not dealt(BLANK, "9S 9H QS QH", plays="6C 9S", **setup).winners
    with pytest.raises(SetupError, match="1 or more"):
        played("cribbage", "Ann Ben", options={"target": 0})


@pytest.mark.parametrize(
    ("setup", "target", "safe"),
    [
        ({}, 61, 31),
        ({"edition": "hoffmann-1909"}, 121, 61),
        ({"options": {"lurch": "forty-five"}}, 61, 45),
    ],
)
def test_lurch(setup, target, safe):
    def lost_with(score):
        return dealt(BLANK, COURTS, "JC", scores={"Ann": score, "Ben": target - 2}, **setup)

    given(lost_with(safe - 1), "cribbage.lurch")
    not_given(lost_with(safe), "cribbage.lurch")
