import pytest

from rules_engine import SetupError
from tests.games.worked import given, go_on, legal, not_given, play_out, played, refused

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]
# Hearts are trumps throughout.
ACE = ("AH 2S 3S 4S 5S", "KS QS 2D 3D 4D")
FOUR = ("QS 2D 3D 4D 5D", "9H 3H 2C 3C 4C", "JH 4H 5C 6C 7C", "2H KS 2S QH 8C")
SWEEP = ("KH QH JH TH 9H", "2S 3S 4S 5S 6S")


def dealt(hands, actions="turn 7H", plays="", **setup):
    names = NAMES[: len(hands)]
    deals = "".join(f"deal {name} {hand};" for name, hand in zip(names, hands, strict=True))
    state = played("french-ruff", " ".join(names), deals + actions, **setup)
    for card in plays.split():
        state.apply(f"{state.to_act} play {card}")
    return state


def held(state, name):
    return {str(card) for card in state.hand(name)}


def test_pack():
    short = played("french-ruff", "Ann Ben", options={"pack_size": 32})
    refused(short, "deal Ann KS QS JS AS 6S", "french-ruff.pack")
    played("french-ruff", "Ann Ben", "deal Ann KS QS JS AS 2S")


def test_deal():
    refused(played("french-ruff", "Ann Ben"), "deal Ann KS QS JS", "french-ruff.deal")
    with pytest.raises(SetupError):
        played("french-ruff", "Ann Ben Cy")


def test_turn_up():
    state = dealt(SWEEP, "turn 7S", "KH 2S")
    given(state, "french-ruff.turn-up")
    assert state.to_act == "Ben"


def test_rob():
    state = dealt(ACE)
    given(state, "french-ruff.rob")
    assert "7H" in held(state, "Ann")
    assert "AH" in held(dealt(SWEEP, "turn AH"), "Ben")
    not_given(dealt(SWEEP), "french-ruff.rob")


def test_rob__in_the_other_readings():
    not_given(dealt(ACE, options={"robbing": "turned"}), "french-ruff.rob")
    given(dealt(SWEEP, "turn AH", options={"robbing": "turned"}), "french-ruff.rob")
    not_given(dealt(SWEEP, "turn AH", options={"robbing": "none"}), "french-ruff.rob")
    not_given(dealt(ACE, options={"robbing": "none"}), "french-ruff.rob")


def test_rob_on():
    state = dealt(ACE, "turn 7H; show KH; show 2H; show KC")
    assert held(state, "Ann") == {*ACE[0].split(), "7H", "KH", "2H"}
    given(state, "french-ruff.rob-on")
    assert state.to_act == "Ann"


def test_rob_on__stops_when_the_stock_is_empty():
    hands = ["AH KH QH JH TH", "KS QS JS AS TS", "KD QD JD AD TD", "KC QC JC AC TC"]
    hands += ["9S 8S 7S 9D 8D", "7D 9C 8C 7C 9H"]
    state = dealt(hands, "turn 7H; show 8H", options={"pack_size": 32})
    given(state, "french-ruff.rob-on")
    assert len(legal(state)) == 7


def test_lay_out():
    state = dealt(ACE, "turn 7H; show KH; show KC; Ann discard 2S")
    refused(state, "Ann play AH", "french-ruff.lay-out")
    assert "play AH" in legal(go_on(state, "Ann discard 7H"))


def test_play():
    refused(dealt(FOUR), "Ben play 9H", "french-ruff.play")
    assert dealt(FOUR, plays="QS 9H JH 2S").to_act == "Cy"


def test_follow():
    state = dealt(FOUR, plays="QS 9H JH")
    refused(state, "Di play QH", "french-ruff.follow")
    assert legal(state) == {"play KS", "play 2S"}


def test_trump_again():
    hands = (FOUR[0], "KH 3H 2C 3C 4C", *FOUR[2:])
    state = dealt(hands, plays="QS KH")
    refused(state, "Cy play 5C", "french-ruff.trump-again")
    assert legal(state) == {"play JH", "play 4H"}


def test_overtrump():
    refused(dealt(FOUR, plays="QS 9H"), "Cy play 4H", "french-ruff.overtrump")
    assert legal(dealt(FOUR, plays="2D 9H JH")) == {"play QH"}
    # Trumps are led, and her partner's card is the best so far.
    hands = ("5H 2D 3D 4D 5D", "9H 2C 3C 4C 3S", "4H 5C 6C 7C 4S", FOUR[3])
    refused(dealt(hands, plays="5H 9H 4H"), "Di play 2H", "french-ruff.overtrump")


def test_win():
    assert len(legal(dealt(FOUR, plays="QS"))) == 5
    assert legal(dealt(FOUR, plays="QS 2C 5C")) == {"play KS", "play 2S"}
    always = {"options": {"must_win": "always"}}
    refused(dealt(FOUR, plays="QS", **always), "Ben play 2C", "french-ruff.win")
    state = dealt(("QS 2D 3D 4D 5D", "KS 2S 2H 2C 3C"), plays="QS", **always)
    refused(state, "Ben play 2S", "french-ruff.win")


def test_trick():
    state = dealt(("AS AD KC 2C 3C", "JS TD 2H 3H 4H"), plays="AD TD KC 2H JS AS")
    assert [event.player for event in given(state, "french-ruff.trick")] == ["Ann", "Ben", "Ben"]


def test_three_tricks():
    """Ann wins two and her partner one, against Ben's two."""
    hands = ("KS QS 2D 2C 3C", "2S 3S 3D KC QC", "4S 5S KD 4C 5C", "6S 7S 4D 6C 7C")
    plays = "KS 2S 4S 6S QS 3S 5S 7S 2D 3D KD 4D"
    state = play_out(dealt(hands, plays=plays))
    given(state, "french-ruff.three-tricks")
    assert state.scores == {"Ann": 1, "Ben": 0, "Cy": 1, "Di": 0}


def test_five_tricks():
    state = play_out(dealt(SWEEP, options={"target": 9}))
    given(state, "french-ruff.five-tricks")
    assert (state.scores, state.winners) == ({"Ann": 5, "Ben": 0}, ())


def test_target():
    state = play_out(dealt(SWEEP))
    given(state, "french-ruff.target")
    assert state.winners == ("Ann",)
    four_tricks = ("KH QH JH TH 2C", "KC QC JC AC TC")
    assert play_out(dealt(four_tricks, scores={"Ann": 4})).winners == ("Ann",)
    assert not play_out(dealt(four_tricks, scores={"Ann": 3})).winners
    with pytest.raises(SetupError, match="use 1 or more"):
        dealt(SWEEP, options={"target": 0})
