import pytest

from rules_engine import SetupError
from rules_engine.core.cards import HEARTS
from tests.games.auctions import FOUR, dealt, hands_of, play, points
from tests.games.worked import given, go_on, legal, not_given, play_out, played, refused

GAME, BOARD, SMUDGE = "auction-pitch", "foster-1914-board", "foster-1914-smudge"
CLUB_RULE = {"auction": "club-selling"}

# Three hands with no heart and no pips, so that whoever holds the hearts wins every trick.
SPADES, DIAMONDS, CLUBS = (" ".join(rank + suit for rank in "876543") for suit in "SDC")
ALL_FOUR = "AH KH QH JH TH 2H"
NO_JACK = "AH KH QH TH 9H 2H"
BEN_BIDS = "Ben bid {}; Cy pass; Di pass"


def with_ben(hand, actions="", **setup):
    return dealt(GAME, (SPADES, hand, DIAMONDS, CLUBS), actions, **setup)


def ben_on_the_board(hand, bid, edition=BOARD, **setup):
    return play_out(with_ben(hand, "Ann pass;" + BEN_BIDS.format(bid), edition=edition, **setup))


def ann_refuses(bid, **setup):
    """Ann takes Jack and Game, Ben has High and Di has Low, as in Foster, pp. 332-333."""
    hands = ("KH QH JH TH 9H 8H", "AH 3S 4S 5S 6S 7S", DIAMONDS, "2H 3C 4C 5C 6C 7C")
    state = dealt(GAME, hands, BEN_BIDS.format(bid) + "; Ann refuse", **setup)
    return play_out(play(state, "8H AH 3D 2H"))


def test_pack():
    refused(played(GAME, FOUR), "deal Ann JK 2S 3S 4S 5S 6S", "auction-pitch.pack")


def test_deal():
    state = with_ben(ALL_FOUR)
    assert [len(event.cards) for event in given(state, "auction-pitch.deal")] == [6] * 4
    assert state.trump is None
    assert state.sides == (("Ann",), ("Ben",), ("Cy",), ("Di",))


def test_bid__begins_on_the_sellers_left_and_goes_once_round():
    state = with_ben(ALL_FOUR)
    assert (state.to_act, legal(state)) == ("Ben", {"pass", "bid 1", "bid 2", "bid 3", "bid 4"})
    go_on(state, "Ben bid 2")
    refused(state, "Cy bid 2", "auction-pitch.bid")
    go_on(state, "Cy bid 4")
    assert (state.to_act, legal(state)) == ("Di", {"pass"})
    go_on(state, "Di pass")
    assert (state.to_act, legal(state)) == ("Ann", {"sell", "refuse"})


def test_bid__to_the_board_begins_with_eldest_and_pays_nobody():
    state = with_ben(ALL_FOUR, "Ann bid 1; Ben bid 4; Cy pass", edition=BOARD, scores={"Ann": 6})
    refused(state, "Di bid 4", "auction-pitch.bid")
    go_on(state, "Di pass")
    assert (state.to_act, state.scores["Ann"]) == ("Ben", 6)


def test_bid__may_be_equalled_by_the_dealer_alone():
    state = with_ben(
        ALL_FOUR, "Ann pass; Ben bid 3", edition=BOARD, options={"equal_bid": "dealer"}
    )
    refused(state, "Cy bid 3", "auction-pitch.bid")
    go_on(state, "Cy pass; Di bid 3")
    assert state.to_act == "Di"


def test_equalling_cannot_be_had_with_selling():
    with pytest.raises(SetupError, match='use auction = "board"'):
        played(GAME, FOUR, options={"equal_bid": "dealer"})


def test_bid_limit__foster_p331_a_seller_with_two_to_go_can_be_bid_only_one():
    state = with_ben(ALL_FOUR, scores={"Ann": 5})
    assert legal(state) == {"pass", "bid 1"}
    refused(state, "Ben bid 2", "auction-pitch.bid-limit")
    go_on(state, "Ben bid 1")
    assert legal(state) == {"pass"}
    # He is still entitled to all that he makes.
    play_out(go_on(state, "Cy pass; Di pass; Ann sell"))
    assert state.scores == {"Ann": 6, "Ben": 4, "Cy": 0, "Di": 0}


def test_bid_limit__leaves_no_bid_when_the_seller_has_one_to_go():
    state = with_ben(ALL_FOUR, scores={"Ann": 6})
    refused(state, "Ben bid 1", "auction-pitch.bid-limit")
    assert legal(state) == {"pass"}


def test_bid_limit__under_the_club_rule_the_seller_stops_one_short():
    actions = BEN_BIDS.format(4) + "; Ann sell"
    state = with_ben(NO_JACK, actions, options=CLUB_RULE, scores={"Ann": 5})
    assert points(given(state, "auction-pitch.bid-limit")) == [("Ann", 1)]
    assert play_out(state).scores == {"Ann": 6, "Ben": -4, "Cy": 0, "Di": 0}


def test_sell__scores_the_bid_at_once_and_for_good():
    state = with_ben(NO_JACK, BEN_BIDS.format(4) + "; Ann sell")
    assert points(given(state, "auction-pitch.sell")[1:]) == [("Ann", 4)]
    assert state.to_act == "Ben"
    assert play_out(state).scores["Ann"] == 4


def test_sell__refused_gives_the_seller_the_pitch_and_nobody_the_bid():
    state = with_ben(ALL_FOUR, BEN_BIDS.format(2) + "; Ann refuse")
    given(state, "auction-pitch.sell")
    assert state.to_act == "Ann"
    assert set(state.scores.values()) == {0}


@pytest.mark.parametrize(("edition", "first"), [(None, ""), (BOARD, "Ann pass;")])
def test_no_bid(edition, first):
    hands = ("8H 3S 4S 5S 6S 7S", ALL_FOUR, DIAMONDS, CLUBS)
    state = dealt(GAME, hands, first + "Ben pass; Cy pass; Di pass", edition=edition)
    given(state, "auction-pitch.no-bid")
    play_out(play(state, "8H AH 3D 3C"))
    assert state.scores == {"Ann": 0, "Ben": 4, "Cy": 0, "Di": 0}


def test_no_bid__gives_the_pitcher_no_precedence():
    hands = ("KH QH JH TH 9H 8H", "AH 3S 4S 5S 6S 7S", DIAMONDS, CLUBS)
    state = dealt(GAME, hands, "Ben pass; Cy pass; Di pass", scores={"Ann": 6, "Ben": 6})
    given(state, "auction-pitch.no-bid")
    assert play_out(play(state, "8H AH 3D 3C")).winners == ("Ben",)


def test_pitch():
    state = with_ben(ALL_FOUR, BEN_BIDS.format(2) + "; Ann sell; Ben play 2H")
    given(state, "auction-pitch.pitch")
    assert state.trump is HEARTS


def test_play():
    hands = ("8H 3S 4S 5S 6S 7S", "AH 2S 9S TS JS QS", DIAMONDS, CLUBS)
    state = play(dealt(GAME, hands, "Ben pass; Cy pass; Di pass"), "8H AH 3D 3C")
    given(go_on(state, "Ben play 2S"), "auction-pitch.play")
    assert (state.trump, state.to_act) == (HEARTS, "Cy")


def test_follow():
    hands = ("AH 3S 4S 5S 6S 7S", "2H 3H 2S 9D TD JD", DIAMONDS, CLUBS)
    state = dealt(GAME, hands, "Ben pass; Cy pass; Di pass; Ann play AH")
    refused(state, "Ben play 2S", "auction-pitch.follow")
    go_on(state, "Ben play 3H; Cy play 3D; Di play 3C; Ann play 7S")
    assert legal(state) == {"play 2S", "play 2H"}


def test_trick():
    hands = ("AH AS 4S 5S 6S 7S", "2H 3H 2S 9D TD JD", DIAMONDS, CLUBS)
    state = play(dealt(GAME, hands, "Ben pass; Cy pass; Di pass"), "AH 3H 3D 3C", "AS 2H 4D 4C")
    assert [event.player for event in given(state, "auction-pitch.trick")] == ["Ann", "Ben"]


def test_high():
    assert points(given(ann_refuses(2), "auction-pitch.high")) == [("Ben", 1)]


@pytest.mark.parametrize(("low", "player"), [("holder", "Di"), ("captor", "Ben")])
def test_low(low, player):
    state = ann_refuses(2, options={"low": low})
    assert points(given(state, "auction-pitch.low")) == [(player, 1)]


def test_jack():
    hands = ("JH 3S 4S 5S 6S 7S", NO_JACK, DIAMONDS, CLUBS)
    state = play_out(play(dealt(GAME, hands, "Ben pass; Cy pass; Di pass"), "JH AH 3D 3C"))
    assert points(given(state, "auction-pitch.jack")) == [("Ben", 1)]


def test_game():
    # Ann takes ten, king, queen and jack, 16 pips, to the 4 of Ben's ace.
    (event,) = given(ann_refuses(2), "auction-pitch.game")
    assert (event.players, event.details) == (("Ann",), (16, 4))


def test_tied_game():
    state = ben_on_the_board("9H 8H 7H 6H 5H 4H", 2)
    given(state, "auction-pitch.tied-game")
    assert state.scores == {"Ann": 0, "Ben": 2, "Cy": 0, "Di": 0}


def test_contract__scores_what_is_made_beyond_the_bid():
    state = ben_on_the_board(ALL_FOUR, 1)
    given(state, "auction-pitch.contract")
    assert state.scores["Ben"] == 4


def test_contract__foster_p332_the_bidder_goes_out_first():
    rows = (
        "2S 8H AH 3S 4S 5S 6S",
        "3D 9H 2D 4D 5D 6D 7D",
        "7S KH 2H 8S 9S TS JS",
        "8D QH 9D TD JD QD KD",
        "2C JH 3C 4C 5C 6C 7C",
        "8C TH 9C TC JC QC KC",
    )
    bidding = "B bid 2; C pass; D pass; E pass; F pass; G pass; A sell"
    state = dealt(GAME, hands_of(rows), bidding, "A B C D E F G", scores={"B": 5, "C": 5})
    play(state, *rows)
    given(state, "auction-pitch.contract")
    assert state.winners == ("B",)


def test_contract__foster_p333_a_seller_who_refuses_two_and_makes_them_wins():
    state = ann_refuses(2, options=CLUB_RULE, scores={"Ann": 5, "Ben": 5})
    given(state, "auction-pitch.contract")
    assert state.winners == ("Ann",)


def test_set_back__foster_pp332_333_a_seller_who_refuses_three_and_makes_two():
    state = ann_refuses(3, options=CLUB_RULE, scores={"Ann": 5, "Ben": 5})
    assert points(given(state, "auction-pitch.set-back")) == [("Ann", -3)]
    assert state.scores == {"Ann": 2, "Ben": 6, "Cy": 0, "Di": 1}  # Ann has five to go.


def test_bid_limit__forbids_the_bid_in_fosters_own_example():
    refused(with_ben(ALL_FOUR, scores={"Ann": 5, "Ben": 5}), "Ben bid 3", "auction-pitch.bid-limit")


def test_set_back__four_cannot_be_made_without_the_jack():
    state = ben_on_the_board(NO_JACK, 4)
    assert points(given(state, "auction-pitch.set-back")) == [("Ben", -4)]
    assert state.scores["Ben"] == -4


def test_target__the_others_go_out_in_the_order_of_the_points():
    state = ann_refuses(2, scores={"Ben": 6, "Di": 6})
    given(state, "auction-pitch.target")
    assert (state.winners, state.scores["Di"]) == (("Ben",), 6)


def test_smudge():
    state = ben_on_the_board(ALL_FOUR, 4, SMUDGE)
    given(state, "auction-pitch.smudge")
    assert (state.winners, state.scores["Ben"]) == (("Ben",), 4)


def test_smudge__does_not_win_from_the_hole():
    state = ben_on_the_board(ALL_FOUR, 4, SMUDGE, scores={"Ben": -1})
    given(state, "auction-pitch.smudge")
    assert (state.winners, state.scores["Ben"]) == ((), 3)


@pytest.mark.parametrize(("edition", "bid"), [(SMUDGE, 3), (BOARD, 4)])
def test_no_smudge_unless_it_is_played_and_bid(edition, bid):
    state = ben_on_the_board(ALL_FOUR, bid, edition)
    not_given(state, "auction-pitch.smudge")
    assert state.winners == ()


def test_a_record_can_begin_at_the_pitch():
    state = with_ben(NO_JACK, phase="play", trump=HEARTS, bidder="ben", bid=4)
    assert play_out(state).scores == {"Ann": 0, "Ben": -4, "Cy": 0, "Di": 0}
    # The next deal has an auction of its own, in which Ben sells.
    go_on(state, f"deal Ben {SPADES}; deal Cy {ALL_FOUR}; deal Di {DIAMONDS}; deal Ann {CLUBS}")
    assert (state.to_act, len(legal(state))) == ("Cy", 5)


@pytest.mark.parametrize(
    ("start", "cure"),
    [
        ({"bid": 2}, "add bidder"),
        ({"bidder": "Ben"}, "add bid = 1 to 4"),
        ({"bidder": "Eve", "bid": 2}, "use Ann, Ben, Cy or Di"),
        ({"bidder": "Ben", "bid": 5}, "use 1 to 4"),
        ({"bidder": "Ben", "bid": 0}, "use 1 to 4"),
        ({"bidder": "Ben", "bid": 2, "phase": None, "trump": None}, "add phase"),
    ],
)
def test_a_faulty_start_is_refused_with_its_cure(start, cure):
    with pytest.raises(SetupError, match=cure):
        played(GAME, FOUR, **{"phase": "play", "trump": HEARTS} | start)


def test_pitch__needs_a_trump_in_the_bidders_hand_and_not_in_eldests():
    start = {"phase": "play", "trump": HEARTS, "bidder": "Ben", "bid": 2}
    state = played(GAME, FOUR, f"deal Ann {SPADES}", **start)
    assert "Ben would have none" in refused(state, f"deal Ben {CLUBS}", "auction-pitch.pitch")
