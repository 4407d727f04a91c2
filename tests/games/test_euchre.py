import pytest

from rules_engine import SetupError
from rules_engine.core.cards import HEARTS
from tests.games.cases import deal_for, play
from tests.games.worked import given, go_on, legal, not_given, played, refused

NAMES = ["Ann", "Ben", "Cy", "Di"]
HANDS = ("JH AH 9H AC 8S", "JD KC QC 9S 7S", "KH KS TS 8C 7C", "QH 8H AS AD TC")
ALL_PASS = "Ann pass; Ben pass; Cy pass; Di pass;"

# Hearts are trumps, and each column is a hand. Only Ann has trumps, and Ben has the aces.
ANNS_TRUMPS = ("JH 7S 7C 7D", "JD 8S 8C 8D", "AH 9S 9C 9D", "KH TS TC TD", "QH QS QC QD")
BENS_ACES = ("JS AS KS QS", "JC AC KC QC", "QD AD KD TD")


def dealt(actions="", *, players=4, turn="9D", **setup):
    names = NAMES[:players]
    deals = "".join(f"deal {name} {hand};" for name, hand in zip(names, HANDS, strict=False))
    return played("euchre", " ".join(names), f"{deals} turn {turn}; {actions}", **setup)


def tricks_for_ann(number, seats):
    rows = (*ANNS_TRUMPS[:number], *BENS_ACES[: 5 - number])
    return ",".join(" ".join(row.split()[seat] for seat in seats) for row in rows)


def ann_takes(number, *, players=4, maker="Ann", alone=False, **setup):
    """A deal in which Ann takes so many tricks, and Ben the rest."""
    idle = (NAMES.index(maker) + 2) % 4 if alone else None
    seats = [seat for seat in range(players) if seat != idle]
    tricks, own = tricks_for_ann(number, seats), {"maker": maker, "alone": alone}
    deals = deal_for(tricks, [NAMES[seat] for seat in seats])
    names = " ".join(NAMES[:players])
    return play(
        played("euchre", names, deals, phase="play", trump=HEARTS, own=own, **setup), tricks
    )


def scored(state, rule):
    return [(" ".join(event.players), event.points) for event in given(state, f"euchre.{rule}")]


def test_pack():
    state = played("euchre", "Ann Ben")
    assert "32 cards" in refused(state, "deal Ann AS KS QS JS 6S", "euchre.pack")
    refused(state, "deal Ann AS KS QS JS JK", "euchre.pack")
    assert len(go_on(state, "deal Ann AS KS QS JS 7S").cards("stock")) == 27


def test_deal():
    state = played("euchre", "Ann Ben")
    refused(state, f"deal Ben {HANDS[1]}", "euchre.deal")
    assert "5 cards" in refused(state, "deal Ann AS KS QS JS", "euchre.deal")


def test_turn_up():
    state = dealt()
    assert [event.card for event in given(state, "euchre.turn-up")] == ["9D"]
    assert (state.trump, state.to_act) == (None, "Ann")


def test_order():
    state = dealt()
    assert legal(state) == {"order", "pass"}
    refused(state, "Ben order", "euchre.order")
    refused(state, "Ann trump H", "euchre.order")
    assert go_on(state, "Ann pass; Ben order").trump == "D"


@pytest.mark.parametrize(
    ("passes", "told"),
    [(0, "Ann orders it up"), (1, "Ben assists"), (2, "Cy orders it up"), (3, "Di takes it up")],
)
def test_order__in_the_words_for_each_seat(passes, told):
    state = dealt(";".join([*ALL_PASS.split(";")[:passes], f"{NAMES[passes]} order"]))
    assert given(state, "euchre.order")[-1].text.startswith(told)


def test_make():
    state = dealt(ALL_PASS)
    assert legal(state) == {"pass", "trump S", "trump H", "trump C"}
    assert "turned down" in refused(state, "Ann trump D", "euchre.make")
    go_on(state, "Ann pass; Ben trump C; Ben together")
    assert (state.trump, state.to_act) == ("C", "Ann")
    assert "9D" not in state.hand("Di")


def test_void_deal():
    state = dealt(ALL_PASS * 2)
    given(state, "euchre.void-deal")
    assert set(state.scores.values()) == {0}
    assert go_on(state, f"deal Ben {HANDS[0]}").dealer == "Ann"


def test_alone():
    state = dealt("Ann order")
    assert legal(state) == {"alone", "together"}
    go_on(state, "Ann alone; Di discard TC; Ann play AC; Ben play KC")
    given(state, "euchre.alone")
    assert (state.hand("Cy"), state.to_act) == ((), "Di")


@pytest.mark.parametrize("players", [2, 3])
def test_nobody_is_asked_to_play_alone_without_a_partner(players):
    assert dealt("Ann order", players=players).to_act == NAMES[players - 1]
    with pytest.raises(SetupError, match="only a player with a partner"):
        ann_takes(5, players=players, alone=True)


@pytest.mark.parametrize("said", ["alone", "together"])
def test_take_over(said):
    state = dealt(f"Ann pass; Ben order; Ben {said}; Di alone", edition="somerset-1888")
    given(state, "euchre.take-over")
    assert (state.hand("Ben"), state.to_act) == ((), "Di")
    assert "alone" not in legal(dealt(f"Ann pass; Ben order; Ben {said}"))


def test_take_over__is_lost_by_a_pass_in_the_same_round():
    club = {"edition": "somerset-1888"}
    state = dealt(ALL_PASS + "Ann trump H; Ann alone; Cy pass", **club)
    given(state, "euchre.take-over")
    assert (state.hand("Cy"), state.to_act) == ((), "Ann")
    assert dealt("Ann pass; Ben pass; Cy order; Cy together", **club).to_act == "Di"


def test_discard():
    state = dealt("Ann order; Ann together")
    assert "must keep the turn-up" in refused(state, "Di discard 9D", "euchre.discard")
    go_on(state, "Di discard TC")
    assert set(state.hand("Di")) == {"QH", "8H", "AS", "AD", "9D"}
    assert "9D" in state.view("Ann").hand("Di")


def test_a_dealer_who_sits_out_leaves_the_turn_up():
    state = dealt("Ann pass; Ben order; Ben alone")
    assert (state.to_act, state.cards("turn-up")) == ("Ann", ("9D",))


def test_play():
    state = dealt(ALL_PASS + "Ann pass; Ben pass; Cy trump S; Cy alone")
    refused(state, "Ann play AC", "euchre.play")
    assert legal(state) == {f"play {card}" for card in HANDS[1].split()}
    assert go_on(state, "Ben play 9S; Cy play KS; Di play AS").to_act == "Di"


def test_follow():
    state = dealt(ALL_PASS + "Ann trump H; Ann together; Ann play AC")
    refused(state, "Ben play JD", "euchre.follow")
    assert legal(state) == {"play KC", "play QC"}


def test_follow__with_the_left_bower_as_a_trump():
    state = dealt(ALL_PASS + "Ann trump H; Ann together; Ann play 9H")
    refused(state, "Ben play 7S", "euchre.follow")
    assert legal(state) == {"play JD"}
    state = dealt(ALL_PASS + "Ann trump H; Ann together")
    go_on(state, "Ann play 8S; Ben play 7S; Cy play TS; Di play AS; Di play AD; Ann play AC")
    assert len(legal(state)) == 4  # Ben has no diamond, though he holds the jack of diamonds.


def winner_of(trick, rule, **setup):
    own = {"maker": "Ann"}
    deals = deal_for(trick, NAMES)
    state = played("euchre", " ".join(NAMES), deals, phase="play", trump=HEARTS, own=own, **setup)
    return given(play(state, trick), f"euchre.{rule}")[-1].player


@pytest.mark.parametrize(("trick", "winner"), [("AH JD JH KH", "Cy"), ("AD JD AH KD", "Ben")])
def test_bowers(trick, winner):
    assert winner_of(trick, "bowers") == winner


@pytest.mark.parametrize(
    ("trick", "winner"), [("JS TS QS AC", "Cy"), ("AS KS 7H QS", "Cy"), ("JS TS AD AC", "Ann")]
)
def test_trick(trick, winner):
    assert winner_of(trick, "trick") == winner


def test_joker():
    assert winner_of("JH JD AH JK", "joker", options={"joker": "next-card"}) == "Di"


@pytest.mark.parametrize(
    ("reading", "line"), [("next-card", "turn 7H"), ("dealer-names", "Di trump H")]
)
def test_joker__turned_up(reading, line):
    state = dealt(turn="JK", options={"joker": reading})
    refused(state, "Ann order", "euchre.joker")
    go_on(state, f"{line}; Ann order; Ann together; Di discard TC")
    assert state.trump == "H"
    assert set(state.hand("Di")) == {"JK", "QH", "8H", "AS", "AD"}


@pytest.mark.parametrize("alone", [False, True])
@pytest.mark.parametrize("tricks", [3, 4])
def test_point(tricks, alone):
    assert scored(ann_takes(tricks, alone=alone), "point") == [("Ann Cy", 1)]


def test_an_ending_scores_nothing():
    state = played(
        "euchre",
        "Ann Ben",
        "deal Ann JH; deal Ben 7S",
        phase="play",
        trump=HEARTS,
        own={"maker": "Ann"},
    )
    assert play(state, "JH 7S").scores == {"Ann": 0, "Ben": 0}


def test_march():
    assert scored(ann_takes(5, maker="Cy"), "march") == [("Ann Cy", 2)]
    assert scored(ann_takes(5, players=2), "march") == [("Ann", 2)]


@pytest.mark.parametrize(("edition", "points"), [("foster-1914", 4), ("cassell", 3)])
def test_lone_march(edition, points):
    state = ann_takes(5, alone=True, edition=edition)
    assert scored(state, "lone-march") == [("Ann Cy", points)]
    not_given(state, "euchre.march")


def test_euchre():
    assert scored(ann_takes(2), "euchre") == [("Ben Di", 2)]
    assert scored(ann_takes(5, maker="Ben"), "euchre") == [("Ann Cy", 2)]


@pytest.mark.parametrize(("edition", "points"), [("foster-1914", 2), ("somerset-1888", 4)])
def test_euchre__of_a_lone_hand(edition, points):
    assert scored(ann_takes(2, alone=True, edition=edition), "euchre") == [("Ben Di", points)]


@pytest.mark.parametrize(("edition", "points"), [("foster-1914", 3), ("hoffmann-1909", 2)])
def test_three_handed(edition, points):
    assert scored(ann_takes(5, players=3, edition=edition), "three-handed") == [("Ann", points)]


def test_three_handed__euchre():
    assert scored(ann_takes(2, players=3), "three-handed") == [("Ben", 2), ("Cy", 2)]
    state = ann_takes(2, players=3, options={"euchre_with_three": "set-back"})
    assert state.scores == {"Ann": -2, "Ben": 0, "Cy": 0}


def test_game():
    assert ann_takes(3, scores={"Ann": 3}).winners == ()
    state = ann_takes(3, scores={"Ann": 4})
    given(state, "euchre.game")
    assert state.winners == ("Ann", "Cy")


@pytest.mark.parametrize(
    ("edition", "winners"), [("foster-1914", ("Ben", "Cy")), ("hoffmann-1909", ("Ben",))]
)
def test_both_out(edition, winners):
    state = ann_takes(2, players=3, scores={"Ben": 3, "Cy": 4}, edition=edition)
    given(state, "euchre.both-out")
    assert state.winners == winners


def game_to_ann(games, losers, *, tricks=3, **setup):
    tallies = {"games": dict(zip(NAMES, games, strict=False))}
    return ann_takes(tricks, scores={"Ann": 4, "Ben": losers}, tallies=tallies, **setup)


@pytest.mark.parametrize(("losers", "worth"), [(0, 3), (1, 2), (2, 2), (3, 1), (4, 1)])
def test_rubber(losers, worth):
    first, second = (game_to_ann((n, 0), losers, options={"match": "rubber"}) for n in (0, 1))
    given(second, "euchre.rubber")
    assert (first.winners, first.tallies["rubber points"]["Ann"]) == ((), worth)
    assert (second.winners, second.tallies["rubber points"]["Ann"]) == (("Ann", "Cy"), worth + 2)


@pytest.mark.parametrize(
    ("games", "losers", "tricks", "winners", "points"),
    [
        ((1, 0), 0, 3, (), (2, 0)),  # Two games running do not end it.
        ((2, 0), 1, 3, ("Ann", "Cy"), (3, 0)),
        ((0, 2), 1, 3, ("Ben", "Di"), (1, 2)),
        ((1, 1), 1, 5, (), (1, 0)),  # The third game laps.
        ((1, 2), 0, 5, ("Ben", "Di"), (2, 2)),  # The fourth neither laps nor saves the rubber.
    ],
)
def test_rubber__at_the_club(games, losers, tricks, winners, points):
    state = game_to_ann(games, losers, tricks=tricks, edition="somerset-1888")
    given(state, "euchre.rubber")
    won = state.tallies["rubber points"]
    assert (state.winners, (won["Ann"], won["Ben"])) == (winners, points)


def test_three_cannot_play_a_rubber():
    with pytest.raises(SetupError, match="two sides"):
        dealt(players=3, options={"match": "rubber"})


def test_lap():
    state = game_to_ann((0, 0), 3, tricks=5, alone=True, edition="somerset-1888")
    go_on(state, f"deal Ben {HANDS[0]}")
    assert scored(state, "lap") == [("Ann Cy", 3)]  # 4 and 4 are 3 more than the game.
    assert state.scores == {"Ann": 3, "Ben": 0, "Cy": 3, "Di": 0}
