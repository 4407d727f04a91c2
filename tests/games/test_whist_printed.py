"""The hands and sums that the books of Whist print, and the places where they are wrong."""

import tomllib
from pathlib import Path

import pytest

from rules_engine import IllegalActionError, Scored, TrickWon, parse_record, replay
from rules_engine.corpus.reader import DATA
from tests.games.cases import deal_for, play, rows
from tests.games.worked import go_on, legal, played, refused

SEATS = "AYBZ"
HANDS = tomllib.loads(Path(__file__).with_name("whist_hands.toml").read_text(encoding="utf-8"))


def dealt(hand, tricks=None):
    cards = deal_for(tricks or f"{hand['tricks']}, {hand['ending']}", SEATS)
    scores = dict(zip("AY", hand["scores"], strict=True))
    actions = f"{cards} turn {hand['turn']}"
    return played("whist", "A Y B Z", actions, edition="cavendish-1889", scores=scores)


def published(name):
    return replay(parse_record((DATA / f"games/whist/deals/{name}.toml").read_text("utf-8")))


def winners(state):
    return "".join(event.player for event in state.events if isinstance(event, TrickWon))


def points(state, rule):
    scored = [it for it in state.events if isinstance(it, Scored) and it.rule == f"whist.{rule}"]
    return [sum(it.points for it in scored if name in it.players) for name in "AY"]


@pytest.mark.parametrize("number", range(1, 40))
def test_cavendishs_hands_give_his_leads_his_counts_and_his_results(number):
    hand = HANDS[str(number)]
    state = dealt(hand)
    drawn = zip(hand["tricks"].split(","), hand["leaders"], hand["count"], strict=True)
    for trick, leader, count in drawn:
        assert state.to_act == leader
        assert sum(name in "AB" for name in winners(play(state, trick))) == count
    play(state, hand["ending"])
    if "game" in hand:
        assert state.tallies["games"][hand["game"]] == 1
    else:
        assert points(state, "odd-tricks") == hand["cards"]
        assert points(state, "honours") == hand.get("honours", [0, 0])


@pytest.mark.parametrize("number", [1, 3, 4, 5, 6, 13, 23, 28, 30, 34, 37, 38])
def test_a_published_hand_is_the_one_that_was_tested(number):
    hand, state = HANDS[str(number)], published(f"cavendish-{number}")
    tested = play(dealt(hand), f"{hand['tricks']}, {hand['ending']}")
    assert (state.events[4:], state.scores) == (tested.events[4:], tested.scores)


@pytest.mark.parametrize(("number", "mended", "printed"), [("8", "TC", "8C"), ("36", "8H", "7H")])
def test_two_of_cavendishs_hands_have_a_card_twice(number, mended, printed):
    hand = HANDS[number]
    with pytest.raises(IllegalActionError, match="already left the pack"):
        dealt(hand, f"{hand['tricks']}, {hand['ending']}".replace(mended, printed))


def test_cavendishs_hand_15_can_give_a_trick_more_than_he_counts():
    """If Y keeps his trump and leads a diamond, he loses only to the king."""
    hand = HANDS["15"]
    state = play(dealt(hand), f"{hand['tricks']}, KD TD 7S 4D, QS TH TS 2S, 7D 9D JC JS")
    assert (hand["cards"], points(state, "odd-tricks")) == ([0, 3], [0, 4])


def test_cavendishs_hand_38_leads_a_card_that_has_gone():
    """His summary has the six of clubs at the eleventh trick, and his remark the five."""
    hand = HANDS["38"]
    state = play(dealt(hand), ",".join([hand["tricks"], *hand["ending"].split(",")[:2]]))
    assert "does not hold" in refused(state, "B play 6C", "whist.play")
    assert "play 5C" in legal(state)


def test_cavendishs_hand_39_has_its_undertrump_at_the_ninth_trick_and_not_the_tenth():
    hand = HANDS["39"]
    assert [(a, b) for a, _, b, _ in rows(hand["tricks"])[8:10]] == [("4D", "3D"), ("2D", "8D")]
    assert winners(play(dealt(hand), hand["tricks"]))[8:10] == "AB"


@pytest.mark.parametrize(
    ("number", "underlined", "last"),
    [(1, "ABABABYZAAAA", "B"), (2, "BABAABABBBAA", "Z"), (4, "ZBZYZZYBZZZZ", "Z")],
)
def test_fosters_hands_give_the_winners_that_he_marks(number, underlined, last):
    """At the last trick of 1 and 2 he marks A's card too, though it is trumped."""
    assert winners(published(f"foster-{number}")) == underlined + last


def test_fosters_hand_4_makes_game_with_eleven_tricks_and_honours_divided():
    state = published("foster-4")
    assert (state.scores["Z"], state.tallies["games"]["Z"]) == (5, 1)


def test_fosters_hand_3_has_a_revoke_and_is_legal_with_two_cards_exchanged():
    state = published("foster-3")
    refused(state, "Y play 9D", "whist.follow")
    go_on(state, "Y play AC; B play 7C; A play 3S; Y play 9D; B play TC; Z play 9C")
    marked = "BYZ-Y-AAAA-AA"
    assert winners(state) == marked.replace("-", "Z")


def test_the_rubber_in_enquire_within_is_won_by_6_to_2():
    state = published("third-game")
    assert state.tallies["rubber points"] == {"Ann": 6, "Ben": 2, "Cy": 6, "Di": 2}
    assert "a balance of 4" in state.events[-1].text
