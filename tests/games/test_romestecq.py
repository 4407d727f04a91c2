import pytest

from rules_engine import SetupError
from rules_engine.core.cards import CARDS
from rules_engine.core.position import table_of
from rules_engine.games.romestecq.game import melds_in
from tests.games.test_guinguette import NAMES, badges, play, scores
from tests.games.worked import given, go_on, legal, not_given, played, refused

# Neither Ben nor Ann can follow the other's suits, so whoever leads wins all five tricks.
BEN_CLUBS = "AC KC JC 8C 6C"
FOUR = ("9S 9H 9D AS KS", "AH 7S 8D TC JC", "QH 6S 7D 8C KC", "AD TH JS QC 6C")
SIX = ("AS KH QD JC TS", "KS QH JD TC 9S", "QS JH TD 9C 8S")
SIX += ("JS TH 9D 8C 7S", "AH KD QC 7H 6S", "AD KC 9H 8D 7C")


def dealt(*hands, **setup):
    names = NAMES[: len(hands)]
    lines = [f"deal {name} {hand}" for name, hand in zip(names, hands, strict=True)]
    return played("romestecq", " ".join(names), ";".join(lines), **setup)


def swept(hand, **setup):
    """Ann holds no club and leads her cards one by one, so she wins every trick."""
    return led(hand, BEN_CLUBS, **setup)


def lost(hand, **setup):
    """Ann leads clubs, of which Ben holds none, so all of his hand is lost."""
    return led(BEN_CLUBS, hand, **setup)


def led(ann, ben, **setup):
    tricks = zip(ann.split(), ben.split(), strict=True)
    return play(dealt(ann, ben, **setup), " ".join(" ".join(trick) for trick in tricks))


def test_pack__stops_at_the_six():
    refused(played("romestecq", "Ann Ben"), "deal Ann AS KS QS 6S 5S", "romestecq.pack")


def test_deal__is_five_cards_each_and_nothing_is_turned():
    refused(played("romestecq", "Ann Ben"), "deal Ann AS KS QS 6S", "romestecq.deal")
    state = dealt("AS KS QS JS TS", BEN_CLUBS)
    assert (state.to_act, state.trump, state.pools) == ("Ann", None, {})


@pytest.mark.parametrize("players", [1, 3, 5, 7, 8])
def test_it_is_for_two_four_or_six(players):
    with pytest.raises(SetupError, match="2, 4 or 6"):
        played("romestecq", " ".join(NAMES[:players]))


@pytest.mark.parametrize(
    ("hands", "six_sit", "sides"),
    [
        (FOUR, "in-threes", (("Ann", "Di"), ("Ben", "Cy"))),
        (FOUR, "alternately", (("Ann", "Di"), ("Ben", "Cy"))),
        (SIX, "in-threes", (("Ann", "Ed", "Flo"), ("Ben", "Cy", "Di"))),
        (SIX, "alternately", (("Ann", "Cy", "Ed"), ("Ben", "Di", "Flo"))),
    ],
)
def test_sides__follow_from_the_first_dealer(hands, six_sit, sides):
    state = dealt(*hands, options={"six_sit": six_sit})
    given(state, "romestecq.sides")
    assert state.sides == sides


@pytest.mark.parametrize(
    "sides",
    [
        "Ann Ben, Cy Di",
        "Ann Di, Ben Cy",
        "Ann Ben Cy, Di Ed Flo",
        "Ann Ben Flo, Cy Di Ed",
        "Ann Ed Flo, Ben Cy Di",
    ],
)
def test_a_record_may_start_with_any_sides_that_sit_together(sides):
    sides = tuple(tuple(side.split()) for side in sides.split(","))
    players = " ".join(NAMES[: 2 * len(sides[0])])
    assert played("romestecq", players, sides=sides[::-1]).sides == sides


def test_a_record_may_not_part_partners():
    with pytest.raises(SetupError, match="do not fit"):
        played("romestecq", "Ann Ben Cy Di", sides=(("Ann", "Cy"), ("Ben", "Di")))


def test_partners__see_each_others_hands_and_no_more():
    state = dealt(*FOUR)
    given(state, "romestecq.partners")
    view = state.view("Ann")
    assert view.hand("Di") == state.hand("Di")
    assert {str(card) for card in view.hand("Ben") + view.hand("Cy")} == {"??"}


def test_virlique__wins_once_the_deal_is_complete_and_leaves_the_scores():
    state = played("romestecq", "Ann Ben", "deal Ann 6S 6H 6D 6C AS", scores={"Ben": 20})
    assert state.winners == ()
    go_on(state, "deal Ben AH AD AC KS KH")
    given(state, "romestecq.virlique")
    assert (state.winners, state.to_act, scores(state)) == (("Ann",), None, [0, 20])
    refused(state, "Ann play AS", "romestecq.virlique")


def test_virlique__the_highest_wins_for_its_side():
    state = dealt("KS KH KD KC 6S", "7S 8S 9S TS JS", "AS AH AD AC 6H", "QS QH QD QC 6D")
    given(state, "romestecq.virlique")
    assert state.winners == ("Ben", "Cy")


@pytest.mark.parametrize(
    ("hand", "kinds"),
    [
        ("AS KH QD JC 9S", []),
        ("QS QH AD JC 9S", ["rome"]),
        ("6S 6H AD JC 9S", ["rome"]),
        ("KS KH AD JC 9S", ["double-rome"]),
        ("AS AH KD KS 9S", ["double-ningre"]),
        ("QS QH JS JH 9S", ["village"]),
        ("TD TC 9D 9C AS", ["village"]),
        ("QS QH JS JD 9S", ["double-ningre"]),
        ("QH QD JS JC 9S", ["double-ningre"]),
        ("JS JH TS TH 6S", ["double-ningre"]),
        ("QS QH TS TH 6S", ["double-ningre"]),
        ("KS KH QS QH 6S", ["double-ningre"]),
        ("AS AH AD JC 9S", ["triche"]),
        ("6S 6H 6D AS AH", ["triche", "double-rome"]),
        ("QS QH QD JS JH", ["triche", "rome"]),
    ],
)
def test_a_hands_melds_follow_from_its_ranks(hand, kinds):
    assert [meld.kind for meld in melds_in(sum(CARDS[code].bit for code in hand.split()))] == kinds


def test_melds__are_not_made_from_two_partners_cards():
    state = dealt("AS KS QS JS TS", "9H 8H 7H 6H 6D", "9D 8D 7D AC KC", "AH KH QH JH TH")
    play(state, "AS 9H 9D AH KS 8H 8D KH QS 7H 7D QH JS 6H AC JH TS 6D KC TH")
    assert scores(state) == [1, 1, 1, 1]  # The stecq, against Ben's sixes.
    given(swept("AS KS QS JS TS"), "romestecq.melds")


def test_melds__are_scored_only_after_the_last_trick():
    state = play(dealt("9S 9H 9D AS KS", BEN_CLUBS), "9S AC 9H KC 9D JC AS 8C KS")
    assert scores(state) == [0, 0]
    assert scores(play(state, "6C")) == [3 + 1, 0]
    given(swept("AS KH QD JS TS"), "romestecq.melds")


def test_triche__scores_three_or_nothing():
    state = swept("6S 6H 6D AS KS")
    given(state, "romestecq.triche")
    assert scores(state) == [3 + 1, 0]
    assert scores(lost("6S 6H 6D AS KS")) == [1, 0]


def test_double_ningre__scores_three_or_nothing_even_with_aces_and_kings():
    state = swept("AS AH KS KH 6S")
    given(state, "romestecq.double-ningre")
    assert scores(state) == [3 + 1, 0]
    assert scores(lost("AS AH KS KH 6S")) == [1, 0]


def test_village__scores_two_whatever_becomes_of_it():
    assert scores(swept("QS QH JS JH 6S")) == [2 + 1, 0]
    state = lost("TS TD 9S 9D 6S")
    given(state, "romestecq.village")
    not_given(state, "romestecq.gruge")
    assert scores(state) == [1, 2]


def test_double_rome__scores_four_or_two():
    assert scores(swept("AS AH 9S 8H 6S")) == [4 + 1, 0]
    state = lost("KS KH 9S 8H 6S")
    given(state, "romestecq.double-rome")
    assert scores(state) == [1, 2]


def test_rome__scores_one_whatever_becomes_of_it():
    assert scores(swept("QS QH 9S 8H 6S")) == [1 + 1, 0]
    state = lost("7S 7H 9S 8H 6S")
    given(state, "romestecq.rome")
    assert scores(state) == [1, 1]


@pytest.mark.parametrize(
    ("hand", "ben"), [("QS QH JS JH 6S", 0), ("7S 7H 9S 8H 6S", 0), ("KS KH 9S 8H 6S", 2)]
)
def test_gruge__of_every_meld_spoils_village_and_rome_too(hand, ben):
    state = lost(hand, options={"gruge": "every-meld"})
    given(state, "romestecq.gruge")
    assert scores(state) == [1, ben]


def test_a_safe_rome_still_scores_when_every_meld_can_be_gruge():
    assert scores(swept("7S 7H 9S 8H 6S", options={"gruge": "every-meld"})) == [1 + 1, 0]


def test_the_conjectural_values_are_options():
    values = {"village": 5, "rome": 6, "double_rome": 7, "double_rome_gruge": 8, "stecq": 10}
    assert scores(lost("QS QH JS JH 6S", options=values)) == [10, 5]
    assert scores(lost("7S 7H 9S 8H 6S", options=values)) == [10, 6]
    assert scores(swept("KS KH 9S 8H 6S", options=values)) == [17, 0]
    assert scores(lost("KS KH 9S 8H 6S", options=values)) == [10, 8]


def test_gruge__needs_only_one_card_and_earns_the_captor_nothing():
    state = play(dealt("9S 9H 9D AS KS", "TD KC JC 8C 6C"), "9S KC 9H JC AS 8C KS 6C 9D TD")
    given(state, "romestecq.gruge")
    assert scores(state) == [0, 1]


@pytest.mark.parametrize(
    ("ben", "tricks", "ann"),
    [
        ("7D KC JC 8C 6C", "KS KC KH JC 6S 8C 6H 6C 6D 7D", 4),
        ("AH KC JC 8C 6C", "KS KC 6D JC 6S 8C KH AH 6C 6H", 2),
        ("AS KC JC 8C 6C", "6D KC 6H JC KH 8C 6S AS 6C KS", 2),
    ],
)
def test_gruge__befalls_a_triche_and_its_pair_separately(ben, tricks, ann):
    state = play(dealt("6S 6H 6D KS KH", ben), tricks)
    given(state, "romestecq.gruge")
    assert scores(state) == [ann, 1]


def test_triche__is_safe_in_a_partners_trick_and_sides_outlast_the_deal():
    state = dealt(*FOUR)
    play(state, "AS 7S 6S JS KS TC 8C 6C 9D 8D 7D AD")
    assert badges(state, 0) == ["triche: at risk"]
    play(state, "QC 9S JC KC QH TH 9H AH")
    assert scores(state) == [0, 1, 1, 0]
    state = dealt("9S 9H 9D AS KS", "8H 7S 6D TC JC", "QH 6S 7D 8C KC", "AD AH JS QC 6C")
    play(state, "AS 7S 6S JS KS TC 8C 6C 9S JC KC QC 9D 6D 7D AD AH 9H 8H QH")
    given(state, "romestecq.triche")
    assert scores(state) == [3 + 4 + 1, 0, 0, 8]  # Di's aces are a double rome.
    go_on(state, "deal Ben AS KS QS JS TS")
    assert (state.dealer, state.sides) == ("Ann", (("Ann", "Di"), ("Ben", "Cy")))


def test_play__is_led_by_eldest():
    refused(dealt(*FOUR), "Di play AD", "romestecq.play")


def test_follow__suit_if_able_with_no_duty_to_win():
    state = play(dealt("9S 9H 9D AS KS", "QS 7S AH AC 6C"), "9S")
    refused(state, "Ben play AH", "romestecq.follow")
    assert legal(state) == {"play QS", "play 7S"}


def test_trick__goes_to_the_best_of_the_suit_led_with_the_ace_high():
    state = play(dealt("6S KH 9D 8D 7D", "AC AH KC 8C 6C"), "6S AC KH AH")
    assert [won.player for won in given(state, "romestecq.trick")] == ["Ann", "Ben"]
    assert state.to_act == "Ben"


def test_stecq__is_the_last_trick_and_no_other_counts():
    state = play(dealt("AS KS QS JS 7C", BEN_CLUBS), "AS AC KS KC QS JC JS 6C 7C 8C")
    given(state, "romestecq.stecq")
    assert scores(state) == [0, 1]


@pytest.mark.parametrize(
    ("before", "after", "winner"),
    [
        ((20, 0), [21, 2], "Ann"),
        ((19, 19), [20, 21], "Ben"),
        ((20, 20), [21, 22], "Ben"),
        ((20, 19), [21, 21], "Ann"),
    ],
)
def test_target__is_21_and_the_higher_total_or_else_the_stecq_wins(before, after, winner):
    # Ann has the stecq for 1, and Ben a village for 2.
    state = lost("QS QH JS JH 6S", scores=dict(zip(NAMES, before, strict=False)))
    given(state, "romestecq.target")
    assert (scores(state), state.winners) == (after, (winner,))


def test_target__a_tie_goes_to_the_stecq_when_the_dealer_has_it():
    state = dealt("AS KS QS 7S 7C", BEN_CLUBS, scores={"Ann": 20, "Ben": 20})
    play(state, "AS AC KS KC QS JC 7S 6C 7C 8C")
    given(state, "romestecq.target")
    assert (scores(state), state.winners) == ([21, 21], ("Ben",))


def test_target__is_36_with_six():
    hands = ("AS KS QS JS TS", "AH KH QH JH TH", "AD KD QD JD TD", "AC KC QC JC TC")
    hands += ("9H 8H 7H 6H 6D", "9C 8C 7C 6C 6S")
    tricks = (
        "AS AH AD AC 9H 6S KS KH KD KC 8H 9C QS QH QD QC 7H 8C JS JH JD JC 6H 7C TS TH TD TC 6D 6C"
    )
    # Ann's side has the stecq and two romes of sixes.
    assert play(dealt(*hands, scores={"Ed": 32}), tricks).winners == ()
    state = play(dealt(*hands, scores={"Ed": 33}), tricks)
    given(state, "romestecq.target")
    assert state.winners == ("Ann", "Ed", "Flo")


def test_a_record_cannot_start_at_the_target():
    with pytest.raises(SetupError, match="already won"):
        played("romestecq", "Ann Ben", scores={"Ann": 21})


def test_badges_follow_each_meld_through_the_tricks():
    state = dealt("6S 6H 6D KS KH", "7D 7C JC 8C 6C")
    assert badges(state, 0) == ["triche: at risk", "double rome: at risk"]
    assert badges(state, 1) == ["rome: safe"]
    play(state, "KS JC KH 8C 6D")
    assert badges(state, 0) == ["triche: at risk", "double rome: safe"]
    play(state, "7D")
    assert [badge.tone for badge in table_of(state).seat_badges(0)] == ["bad", "good"]
    assert badges(state, 0) == ["triche: grugé", "double rome: safe"]


def test_badges_in_a_view_tell_only_of_hands_that_can_be_seen():
    state = play(dealt(*FOUR), "9S")
    assert badges(state.view("Di"), 0) == ["triche: at risk"]
    assert badges(state.view("Ben"), 0) == []
