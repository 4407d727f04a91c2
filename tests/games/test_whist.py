"""Worked cases for Whist. Hearts are trumps, and a trick's cards are in the order of the seats."""

from random import Random

import pytest

from rules_engine import SetupError
from rules_engine.analysis.players import AGENTS
from rules_engine.core.cards import HEARTS
from tests.games.cases import Cases, deal_for, play
from tests.games.worked import given, go_on, legal, not_given, play_out, refused

NAMES = ["Ann", "Ben", "Cy", "Di"]
SHORT, LONG = "cavendish-1889", "cassell"
COTTON, RUFF = "cotton-1674", "cotton-1674-ruff-and-honours"
whist = Cases("whist", " ".join(NAMES))

# Three rounds of trumps, all won by Ann and Cy. Each key is how many honours they hold.
TRUMPS = {
    2: "AH QH 8H 5H, KH JH 7H 4H, TH 9H 6H 3H",
    3: "AH JH 8H 5H, KH TH 7H 4H, 6H 9H QH 3H",
    4: "AH TH 8H 5H, KH 9H JH 4H, 6H 7H QH 3H",
}
ANNS, BENS = "A. J. 8. 5., K. T. 7. 4., Q. 9. 6. 3.", "J. A. 8. 5., T. K. 7. 4., 9. Q. 6. 3."
DEUCES = "2H 2S 2D 2C"


def tricks(won, honours=2, deuces=True):
    """A deal in which Ann and Cy win 3, 6, 9 or 12 of twelve tricks, and the deuces' trick too."""
    suits = [(ANNS if won > 3 * n else BENS).replace(".", suit) for n, suit in enumerate("SDC", 1)]
    return ", ".join([TRUMPS[honours], *suits, *[DEUCES] * deuces])


def dealt(cards, **setup):
    return whist(f"{deal_for(cards, NAMES)} turn 3H", **setup)


def played_out(cards, **setup):
    return play(dealt(cards, **setup), cards)


def score(state):
    return state.scores["Ann"], state.scores["Ben"]


def test_pack():
    anns = "deal Ann AS KS QS JS TS 9S 8S 7S 6S 5S 4S 2S"
    assert "48 cards" in refused(whist(edition=COTTON), anns, "whist.pack")
    assert len(whist(anns, edition=RUFF).hand("Ann")) == 12


def test_deal():
    anns, bens = deal_for(tricks(6), NAMES).split(";")[:2]
    refused(whist(), bens, "whist.deal")
    assert "13 cards" in refused(whist(), anns[:-3], "whist.deal")
    assert "12 cards" in refused(whist(edition=COTTON), anns, "whist.deal")


def test_turn_up():
    state = whist(deal_for(tricks(6), NAMES))
    assert "not in Di's hand" in refused(state, "turn AH", "whist.turn-up")
    go_on(state, "turn 3H")
    assert (state.trump, len(state.hand("Di"))) == (HEARTS, 13)
    assert "3H" in state.view("Ann").hand("Di")


TWELVES = deal_for(tricks(6, deuces=False), NAMES)
# The ace of hearts lies in the stock, and Ann has the deuce.
NO_ACE = TWELVES.replace("AH", "2H")


def test_turn_up__comes_from_the_stock_at_ruff_and_honours():
    refused(whist(TWELVES, edition=RUFF), "turn 3H", "whist.turn-up")


def test_ruff():
    state = whist(f"{TWELVES} turn 2D; deal Ben 2H 2S 2C", edition=RUFF)
    assert len(legal(state)) == 16
    refused(go_on(state, "Ben discard 2H 2S AD"), "Ann play AH", "whist.ruff")
    go_on(state, "Ben discard 2C")
    assert (state.to_act, len(state.hand("Ben"))) == ("Ann", 12)
    assert "2D" in state.hand("Ben")


@pytest.mark.parametrize(
    ("cards", "reading"),
    [(f"{NO_ACE} turn AH", "nobody"), (f"{NO_ACE.replace('KH', '2S')} turn KH", "dealer")],
)
def test_ruff__falls_to_nobody_if_the_ace_is_not_dealt(cards, reading):
    state = whist(cards, edition=RUFF, options={"ace_turned": reading})
    assert whist.scored(state, "ruff") == ["nobody"]
    assert state.to_act == "Ann"


def test_ruff__may_go_to_a_dealer_who_turns_the_ace():
    actions = f"{NO_ACE} turn AH; deal Di 2S 2D 2C"
    state = whist(actions, edition=RUFF, options={"ace_turned": "dealer"})
    given(state, "whist.ruff")
    assert "discard AH" in legal(state)


def test_play():
    state = dealt(tricks(3))
    refused(state, "Ben play QH", "whist.play")
    assert len(legal(state)) == 13
    assert play(state, "JS AS 8S 5S").to_act == "Ben"


def test_follow():
    state = go_on(dealt(tricks(6)), "Ann play AS")
    refused(state, "Ben play QH", "whist.follow")
    assert legal(state) == {"play JS", "play TS", "play 9S", "play 2S"}


def test_a_player_without_the_suit_may_play_any_card():
    state = play(dealt(tricks(6)), ANNS.replace(".", "S") + ", JD AD 8D 5D")
    go_on(state, "Ben play 2S")
    assert legal(state) == {f"play {card}" for card in state.hand("Cy")}


def test_trick():
    won = given(played_out(tricks(6)), "whist.trick")
    # Ben leads the deuce of spades to the last trick, and Ann trumps it.
    assert [event.player for event in won] == ["Ann"] * 6 + ["Ben"] * 6 + ["Ann"]


@pytest.mark.parametrize(("won", "scored"), [(3, "Ben Di 3"), (6, "Ann Cy 1"), (9, "Ann Cy 4")])
def test_odd_tricks(won, scored):
    assert whist.scored(played_out(tricks(won)), "odd-tricks") == [scored]


@pytest.mark.parametrize(("won", "scored"), [(6, "nobody"), (9, "Ann Cy 3")])
def test_odd_tricks__of_twelve(won, scored):
    state = played_out(tricks(won, deuces=False), edition=COTTON)
    assert whist.scored(state, "odd-tricks") == [scored]


@pytest.mark.parametrize(("held", "scored"), [(2, "nobody"), (3, "Ann Cy 2"), (4, "Ann Cy 4")])
def test_honours(held, scored):
    assert whist.scored(played_out(tricks(3, held), edition=SHORT), "honours") == [scored]
    not_given(played_out(tricks(3, held)), "whist.honours")


@pytest.mark.parametrize(("edition", "at"), [(SHORT, 4), (LONG, 9)])
def test_honours__do_not_count_one_short_of_game(edition, at):
    state = played_out(tricks(3, 4), edition=edition, scores={"Ann": at})
    assert whist.scored(state, "honours") == ["nobody"]
    assert score(state) == (at, 3)


def test_honours__count_for_a_side_that_reaches_four_by_this_deals_tricks():
    state = played_out(tricks(6, 3), edition=SHORT, scores={"Ann": 3})
    assert whist.scored(state, "honours") == ["Ann Cy 2"]


@pytest.mark.parametrize(("discard", "scored"), [("6H", "Ann Cy 2"), ("QH", "nobody")])
def test_honours__from_the_stock_count_unless_discarded(discard, scored):
    cards = deal_for(tricks(6, 3, deuces=False), NAMES).replace("QH", "2H")
    actions = f"{cards} turn QH; deal Ann 2S 2D 2C; Ann discard 2S 2D 2C {discard}"
    state = whist(actions, edition=RUFF)
    assert whist.scored(play_out(state), "honours") == [scored]


def test_an_ending_scores_no_honours():
    state = whist.played_out(TRUMPS[4], edition=LONG, scores={"Ann": 8})
    assert score(state) == (8, 0)


def test_call():
    state = dealt(tricks(3, 3, deuces=False), edition=COTTON, scores={"Ann": 8, "Ben": 8})
    assert whist.scored(state, "call") == ["Ann Cy 2"]
    assert state.winners == ("Ann", "Cy")


def test_call__waits_for_the_callers_turn():
    cards = tricks(3, 3).replace("KH TH 7H", "7H TH KH")
    state = go_on(dealt(cards, edition=LONG, scores={"Ann": 8}), "Ann play AH")
    not_given(state, "whist.call")
    assert whist.scored(go_on(state, "Ben play JH"), "call") == ["Ann Cy 2"]
    assert (state.between_deals, state.tallies["games"]["Cy"]) == (True, 1)


def test_call__fails_once_without_a_third_honour():
    state = played_out(tricks(3), edition=LONG, scores={"Ann": 8})
    assert whist.scored(state, "call") == ["nobody"]
    assert score(state) == (8, 3)


@pytest.mark.parametrize("at", [7, 9])
def test_nobody_calls_at_another_score(at):
    not_given(dealt(tricks(3, 4), edition=LONG, scores={"Ann": at}), "whist.call")


@pytest.mark.parametrize(("first", "scores"), [("tricks", (3, 5)), ("honours", (5, 2))])
def test_precedence(first, scores):
    setup = {"options": {"first_to_score": first}, "scores": {"Ann": 3, "Ben": 2}}
    state = played_out(tricks(3, 3), edition=SHORT, **setup)
    given(state, "whist.precedence")
    assert score(state) == scores


def test_game():
    assert not played_out(tricks(6), scores={"Ann": 5}).winners
    state = played_out(tricks(6), scores={"Ann": 6})
    assert given(state, "whist.game")[0].players == state.winners == ("Ann", "Cy")


@pytest.mark.parametrize(
    ("edition", "losers", "value"),
    [
        ("foster-1914", 2, 5),
        *[(SHORT, losers, value) for losers, value in enumerate([3, 2, 2, 1, 1])],
        *[(LONG, 0, 2), (LONG, 4, 2), (LONG, 5, 1)],
    ],
)
def test_game_value(edition, losers, value):
    state = played_out(tricks(12), edition=edition, scores={"Ann": 3, "Ben": losers})
    assert given(state, "whist.game-value")[0].text.endswith(f"worth {value}.")


def test_game_value__is_a_single_when_the_losers_tricks_come_before_the_winners_honours():
    """Foster's example, p. 65."""
    state = played_out(tricks(3, 3), edition=SHORT, scores={"Ann": 3})
    assert "a single" in given(state, "whist.game-value")[0].text


def test_rubber():
    """Two trebles and the rubber are Foster's bumper of 8."""
    state = played_out(tricks(12), edition=SHORT)
    assert (state.winners, state.tallies["games"]["Ann"]) == ((), 1)
    anns, bens, cys, dis = deal_for(tricks(12), NAMES).split(";")[:4]
    go_on(state, ";".join([bens, cys, dis, anns, "turn AH"]))
    assert (score(state), state.to_act) == ((0, 0), "Ben")
    play(state, tricks(12))
    assert "a balance of 8" in given(state, "whist.rubber")[-1].text
    assert state.winners == ("Ann", "Cy")


@pytest.mark.parametrize(("edition", "lost", "balance"), [(SHORT, 3, 1), (LONG, 1, 2)])
def test_rubber__takes_off_the_losers_game(edition, lost, balance):
    """Two singles against a treble are Foster's least rubber. Long whist adds nothing for it."""
    tallies = {"games": {"Ann": 1, "Ben": 1}, "rubber points": {"Ann": 1, "Ben": lost}}
    state = played_out(tricks(12), edition=edition, scores={"Ann": 3, "Ben": 3}, tallies=tallies)
    assert f"a balance of {balance}" in given(state, "whist.rubber")[-1].text


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"options": {"call_at_eight": True}}, "needs honours"),
        ({"edition": COTTON, "options": {"stock": True}}, "no cards are left"),
        ({"tallies": {"games": {"Ann": 1}}}, "only a rubber"),
        ({"edition": SHORT, "tallies": {"games": {"Ann": 2}}}, "already won"),
    ],
)
def test_what_cannot_be_played_is_refused(setup, reason):
    with pytest.raises(SetupError, match=reason):
        whist(**setup)


def test_the_computer_draws_trumps_when_it_has_five():
    state = dealt(tricks(6).replace("AH QH", "AH 3S").replace("QS 9S 6S 3S", "QH 9S 6S QS"))
    assert AGENTS["sensible"](state.view("Ann"), Random(1)).card.suit is HEARTS
