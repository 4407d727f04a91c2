import pytest

from rules_engine import SetupError, parse_suit
from rules_engine.core.position import table_of
from rules_engine.thumb import preferred
from tests.games.worked import given, go_on, legal, not_given, play_out, played, refused

NAMES = ("Ann", "Ben", "Cy")
# With spades as trumps, Ann has five matadors and can win every trick.
STRONG = ("AS 2S AC KS QS KH KD KC 7D", "7S 6S QH JH AH QC JC 7C 6C", "5S 4S 2H 3H 4H 5C 4C 3C 2C")
STOCK = "JS 3S 5H 6H 7H QD JD AD 2D 3D 4D 5D 6D"

# Whole deals, as tricks with Ann's card first. Spades are trumps, and Ann leads.
ANN_HAS_FOUR = "KH 7H 6H, QH 5H 4H, KD 7D 6D, QD 5D 4D"
BEN_HAS_TWO = "2C KC 3C, 4C QC 5C"
FIVE_TWO_TWO = f"{ANN_HAS_FOUR}, {BEN_HAS_TWO}, 6C 7C JC, 3S 4S 5S, KS 6S 7S"
FOUR_TWO_THREE = f"{ANN_HAS_FOUR}, {BEN_HAS_TWO}, 6C 7C JC, 3S 4S 5S, 6S 7S KS"
FOUR_FOUR_ONE = f"{ANN_HAS_FOUR}, {BEN_HAS_TWO}, 6C 7C JC, 3S 5S 4S, 6S KS 7S"
THREE_EACH = f"KH 7H 6H, QH 5H 4H, KD 7D 6D, 5D QD 4D, {BEN_HAS_TWO}, 6C 7C JC, 3S 4S 5S, 6S 7S KS"
SIDE_SUITS = "KH 7H 6H, KD 7D 6D, KC 2C 3C, QC 4C 5C"
ALL_NINE = f"{SIDE_SUITS}, voll, AS 3S 4S, KS 5S 6S, QS 5H 4H, QH 3H 2H, QD 5D 4D"
ALL_BUT_ONE = ALL_NINE.replace("QD 5D", "5D QD")


def dealt(actions="", **setup):
    deals = "".join(f"deal {name} {hand};" for name, hand in zip(NAMES, STRONG, strict=True))
    return played("ombre", "Ann Ben Cy", deals + actions, **setup)


def at_lead(hands, plays="", trump="S", bidder="Ann", **setup):
    """The state after these cards are played, each by whoever is to act."""
    deals = "".join(f"deal {name} {hand};" for name, hand in zip(NAMES, hands, strict=True))
    start = {"phase": "play", "trump": parse_suit(trump), "bidder": bidder, "pools": {"stake": 40}}
    state = played("ombre", "Ann Ben Cy", deals, **start, **setup)
    for card in plays.split():
        state.apply(f"{state.to_act} play {card}")
    return state


def after(tricks, **setup):
    """The state after these tricks, played for a stake of 40."""
    rows = [row.split() for row in tricks.split(",")]
    hands = zip(*(row for row in rows if row != ["voll"]), strict=True)
    state = at_lead([" ".join(hand) for hand in hands], **setup)
    for row in rows:
        for _ in row:
            name = state.to_act
            state.apply("Ann voll" if row == ["voll"] else f"{name} play {row[NAMES.index(name)]}")
    return state


def accounts(state):
    return *state.scores.values(), state.pools["stake"]


def test_pack():
    state = played("ombre", "Ann Ben Cy")
    for missing in ("8H", "9H", "TH"):
        refused(state, f"deal Ann AS 2S AC KS QS KH KD KC {missing}", "ombre.pack")
    state.apply("deal Ann AS 2S AC KS QS KH KD KC 7H")


@pytest.mark.parametrize(
    ("trump", "order"),
    [
        ("S", "AS 2S AC KS QS JS 7S 6S 5S 4S 3S"),
        ("C", "AS 2C AC KC QC JC 7C 6C 5C 4C 3C"),
        ("H", "AS 7H AC AH KH QH JH 2H 3H 4H 5H 6H"),
        ("D", "AS 7D AC AD KD QD JD 2D 3D 4D 5D 6D"),
    ],
)
def test_trump_order(trump, order):
    """The pamphlet's two lists."""
    assert table_of(at_lead(STRONG, trump=trump)).order.ranked_trumps == tuple(order.split())
    first, second, third = order.split()[:3]
    state = at_lead((third, first, second), f"{third} {first} {second}", trump)
    assert given(state, "ombre.trump-order")[0].player == "Ben"


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("7H 2H 3H", "Ben"),
        ("2H AH 3H", "Ben"),
        ("AH 2H JH", "Cy"),
        ("2C 3C 7C", "Cy"),
        ("7H KD KC", "Ann"),
        ("KH 3S QH", "Ben"),
    ],
)
def test_trick(trick, winner):
    assert given(at_lead(trick.split(), trick), "ombre.trick")[0].player == winner


@pytest.mark.parametrize(
    ("reading", "left", "expected"),
    [
        ("every-deal", 50, (-13, -12, -12, 87)),
        ("when-empty", 50, (-1, 0, 0, 51)),
        ("when-empty", 0, (-13, -12, -12, 37)),
    ],
)
def test_stakes(reading, left, expected):
    state = dealt(options={"fresh_stakes": reading}, pools={"stake": left})
    given(state, "ombre.stakes")
    assert accounts(state) == expected


def test_deal():
    refused(played("ombre", "Ann Ben Cy"), "deal Ann AS 2S AC", "ombre.deal")
    assert table_of(dealt()).stock.bit_count() == 13


def test_pass_or_play():
    state = dealt()
    assert legal(state) == {"pass", "ask", "stand"}
    refused(state, "Ben ask", "ombre.pass-or-play")
    go_on(state, "Ann pass; Ben stand")
    assert accounts(state) == (-14, -12, -12, 38)
    assert (state.to_act, legal(state)) == ("Ben", {f"trump {suit}" for suit in "SHDC"})


def test_overcall():
    state = dealt("Ann ask; Ben pass")
    refused(state, "Cy ask", "ombre.overcall")
    assert go_on(state.copy(), "Cy stand").to_act == "Cy"
    assert go_on(state, "Cy pass").to_act == "Ann"
    assert state.pools["stake"] == 37


def test_overcall__is_not_open_to_one_who_passed():
    state = dealt("Ann pass; Ben ask; Cy pass")
    given(state, "ombre.overcall")
    assert state.to_act == "Ben"


def test_all_pass():
    state = dealt("Ann pass; Ben pass; Cy pass")
    given(state, "ombre.all-pass")
    assert accounts(state) == (-14, -13, -13, 40)
    go_on(state, f"deal Ben {STRONG[0]}")
    assert accounts(state) == (-26, -26, -25, 77)


def test_trumps():
    state = dealt("Ann pass; Ben pass; Cy ask")
    refused(state, "Cy discard 2C", "ombre.trumps")
    state.apply("Cy trump D")
    assert state.trump.name == "diamonds"
    assert set(state.alliances) == {("Cy",), ("Ann", "Ben")}


def test_take_in():
    state = dealt("Ann pass; Ben ask; Cy pass; Ben trump C")
    refused(state, "Ben keep", "ombre.take-in")
    go_on(state, "Ben discard 7S 6S; Ben keep")
    refused(state, "deal Ben JS", "ombre.take-in")
    refused(state, "deal Ben JS 7S", "ombre.take-in")
    go_on(state, "deal Ben JS 3S; Cy keep; Ann discard 7D; Ann keep; deal Ann 5H")
    assert accounts(state) == (-15, -14, -12, 41)
    assert "play 5H" in legal(state)


def test_take_in__stops_with_the_stock():
    nine, four = STOCK[:26], STOCK[27:]
    state = dealt(f"Ann ask; Ben pass; Cy pass; Ann trump S; Ann discard {STRONG[0]}; Ann keep")
    go_on(state, f"deal Ann {nine}; Ben discard 7C 6C JC QC")
    assert "no more cards" in refused(state, "Ben discard AH", "ombre.take-in")
    go_on(state, f"Ben keep; deal Ben {four}")
    assert "play JS" in legal(state)


def test_take_in__may_bind_the_defenders():
    options = {"defenders_take_in": "must"}
    asked = "Ann ask; Ben pass; Cy pass; Ann trump S; Ann discard 7D; Ann keep; deal Ann JS"
    refused(dealt(asked, options=options), "Ben keep", "ombre.take-in")
    assert dealt("Ann stand; Ann trump S; Ben keep", options=options).to_act == "Cy"


def test_play():
    state = dealt("Ann pass; Ben stand; Ben trump C; Cy keep; Ann keep")
    refused(state, "Ben play QC", "ombre.play")
    assert go_on(state, "Ann play 7D; Ben play 6C; Cy play 3C").to_act == "Ben"


def test_follow():
    state = at_lead(("KC 7H", "2C 3S", "AC 4H"), "KC")
    refused(state, "Ben play 3S", "ombre.follow")
    assert legal(go_on(state, "Ben play 2C")) == {"play AC", "play 4H"}  # Basto is no club.


def test_follow__a_black_ace_leads_trumps():
    refused(at_lead(("AS 7H", "KS 3D", "2H 4H"), "AS", "D"), "Ben play KS", "ombre.follow")


@pytest.mark.parametrize(
    ("led", "held", "playable"),
    [
        ("KS", "AC 2S 4H", "AC 2S 4H"),
        ("AC", "2S 4H 5H", "2S 4H 5H"),
        ("2S", "AS 4H 5H", "AS 4H 5H"),
        ("KS", "AC 3S 4H", "AC 3S"),
        ("AS", "2S 4H 5H", "2S"),
        ("AS", "AC 4H 5H", "AC"),
        ("2S", "AS AC 4H", "AS AC"),
    ],
)
def test_privilege(led, held, playable):
    state = at_lead((f"{led} 2D 3D", held, "4D 5D 6D"), led)
    assert legal(state) == {f"play {card}" for card in playable.split()}
    refused(at_lead(("2S 2D", "AC 4H", "4D 5D"), "2S"), "Ben play 4H", "ombre.privilege")


def test_privilege__against_a_matador_that_was_not_led():
    hands = "3S 2D", "AS 3D", "AC 4H"
    assert "play 4H" in legal(at_lead(hands, "3S AS"))
    state = at_lead(hands, "3S AS", options={"matador_forced_by": "any-card"})
    refused(state, "Cy play 4H", "ombre.privilege")


def test_the_punto_has_no_privilege():
    assert legal(at_lead(("6H 2D", "AH 3D", "4D 5D"), "6H", "H")) == {"play AH"}


@pytest.mark.parametrize("tricks", [FIVE_TWO_TWO, FOUR_TWO_THREE])
def test_win(tricks):
    state = after(tricks)
    given(state, "ombre.win")
    assert accounts(state) == (40, 0, 0, 0)


@pytest.mark.parametrize(
    ("tricks", "ombre", "expected"),
    [
        (FOUR_FOUR_ONE, "Ann", (-40, 0, 0, 80)),
        (FOUR_FOUR_ONE, "Cy", (0, 0, -40, 80)),
        (THREE_EACH, "Ben", (0, -40, 0, 80)),
    ],
)
def test_repuesto(tricks, ombre, expected):
    state = after(tricks, bidder=ombre)
    given(state, "ombre.repuesto")
    assert accounts(state) == expected


@pytest.mark.parametrize("tricks", [FIVE_TWO_TWO, FOUR_TWO_THREE])
def test_codillio(tricks):
    state = after(tricks, bidder="Cy")
    given(state, "ombre.codillio")
    assert accounts(state) == (40, 0, -40, 40)


@pytest.mark.parametrize(
    ("tricks", "expected"), [(FIVE_TWO_TWO, (64, -12, -12, 0)), (FOUR_FOUR_ONE, (-64, 12, 12, 80))]
)
def test_without_taking_in(tricks, expected):
    state = after(tricks, own={"without_taking_in": True})
    given(state, "ombre.without-taking-in")
    assert accounts(state) == expected


def test_matadors():
    state = play_out(at_lead(STRONG))
    assert [(it.payers, it.amount) for it in given(state, "ombre.matadors")] == [(NAMES[1:], 60)]
    not_given(play_out(at_lead(STRONG, trump="C")), "ombre.matadors")  # Cy has the mallilio.


def test_matadors__are_counted_after_taking_in():
    asked = "Ann ask; Ben pass; Cy pass; Ann trump H; Ann discard 7D; Ann keep; deal Ann 7H"
    state = play_out(dealt(f"{asked}; Ben keep; Cy keep"))
    assert given(state, "ombre.matadors")[0].amount == 36  # Ben's punto parts them from her king.


def test_matadors__in_a_defenders_hand():
    assert given(play_out(at_lead(STRONG, bidder="Ben")), "ombre.matadors")[0].player == "Ann"
    state = at_lead(STRONG, bidder="Ben", options={"matadors_paid_to": "ombre"})
    not_given(play_out(state), "ombre.matadors")


def test_matadors__outweigh_a_single_stake():
    """The pamphlet's sum: six greater counters come in, and four or five are lost with the game."""
    state = played(
        "ombre",
        "Ann Ben Cy",
        """deal Ann AS 2S AC 7H 6H 5H 4H 3H 2H; deal Ben KS QS JS KD QD JD KC QC JC
        deal Cy 7S 6S 5S 4S 3S 7C 6C 5C 4C; Ann ask; Ben pass; Cy pass; Ann trump S
        Ann discard 7H 6H 5H 4H 3H 2H; Ann keep; deal Ann 7D 6D 5D 4D 3C 2C; Ben keep
        Cy discard 7C 6C 5C 4C 3S; Cy keep; deal Cy KH QH JH AH 2D""",
    )
    play_out(state)
    assert given(state, "ombre.matadors")[0].amount * 2 == 6 * 12
    assert given(state, "ombre.codillio")[-1].amount == 4 * 12


def test_declare_voll():
    state = at_lead(STRONG, "AS 7S 5S 2S 6S 4S AC 7C 2C")
    refused(state, "Ann voll", "ombre.play")
    go_on(state, "Ann play KS; Ben play 6C; Cy play 3C")
    assert "voll" not in legal(go_on(state.copy(), "Ann play QS; Ben play JC; Cy play 4C"))
    given(go_on(state, "Ann voll"), "ombre.declare-voll")
    assert (state.to_act, len(legal(state))) == ("Ann", 5)


def test_a_defender_cannot_declare():
    state = at_lead(STRONG, "AS 7S 5S 2S 6S 4S AC 7C 2C KS 6C 3C", bidder="Ben")
    assert "voll" not in legal(state)


@pytest.mark.parametrize(
    ("tricks", "reading", "each_pays"),
    [
        (ALL_NINE, "free", 12),
        (ALL_NINE.replace("voll,", ""), "free", 0),
        (ALL_BUT_ONE, "free", 0),
        (ALL_BUT_ONE, "pays", -12),
    ],
)
def test_voll(tricks, reading, each_pays):
    state = after(tricks, options={"failed_voll": reading})
    given(state, "ombre.voll")
    assert accounts(state) == (40 + 2 * each_pays, -each_pays, -each_pays, 0)


@pytest.mark.parametrize(("leader", "tricks"), [("Ann", 1), ("Ben", 2)])
def test_the_printed_tenace(leader, tricks):
    """Ann's spadillio and basto win both tricks only if Ben, with the mallilio, has to lead."""

    def most_for_ann(state):
        if not state.to_act:
            return table_of(state).tricks_won[0]
        lines = (go_on(state.copy(), f"{state.to_act} {it}") for it in state.legal_actions())
        return (max if state.to_act == "Ann" else min)(map(most_for_ann, lines))

    assert most_for_ann(at_lead(("AS AC", "2S 3S", "6H 7H"), bidder="Ben", leader=leader)) == tricks


def test_an_ending_pays_nothing():
    assert accounts(play_out(at_lead(("AS 2S AC", "2H 3H 4H", "2D 3D 4D")))) == (0, 0, 0, 40)


def test_play_cannot_be_taken_up_without_an_ombre():
    with pytest.raises(SetupError, match="bidder"):
        at_lead(STRONG, bidder=None)


def test_the_computer_leaves_a_trick_to_its_fellow_defender():
    hands = "7H 2D 3D", "QH 4D 5D", "KH 6H 6D"
    assert str(preferred(table_of(at_lead(hands, "7H QH")))) == "play 6H"
    assert str(preferred(table_of(at_lead(hands, "7H QH", bidder="Ben")))) == "play KH"


def test_the_computer_overtakes_so_that_the_defenders_tricks_are_not_divided():
    hands = "7C 6C 2C 7H 2D", "3C 4C 5C QH KD", "KC QC 3D KH 6H"
    state = at_lead(hands, "7C 3C KC QC 6C 4C 3D 2D KD QH")
    assert table_of(state).tricks_won == [0, 1, 2]
    assert str(preferred(table_of(state))) == "play KH"
