from itertools import cycle

import pytest

from rules_engine import SetupError, replay
from rules_engine.core.cards import CLUBS, HEARTS, UNSEEN, card, cards_in
from rules_engine.core.display import Badge
from rules_engine.core.position import table_of
from rules_engine.corpus.loader import load
from rules_engine.records.reader import parse_record
from tests.games.auctions import FOUR, dealt, hands_of, play, points
from tests.games.worked import given, go_on, legal, play_out, played, refused

GAME, SIXTY_THREE = "cinch", "foster-1914-sixty-three"
SCORING = ("AH", "2H", "JH", "TH", "5H", "5D")

# Left in the stock: 9H 6H 3H 2H, then 5S 4S 3S 2S, 4D 3D 2D and 6C 5C 4C 3C 2C.
HANDS = (
    "AH KH 5H AS KS QS AD KD QD",
    "QH 5D JS TS 9S JD TD AC KC",
    "JH 8H 8S 7S 9D 8D QC JC TC",
    "TH 7H 4H 6S 7D 6D 9C 8C 7C",
)
ANN_BIDS = "Ann bid 8; Ben pass; Cy pass; Di pass; Ann trump H"
DISCARDS = """
    Ann discard AS KS QS AD KD QD; Ann keep
    Ben discard JS TS 9S JD TD AC KC; Ben keep
    Cy discard 8S 7S 9D 8D QC JC TC; Cy keep
    Di discard 6S 7D 6D 9C 8C 7C; Di keep
"""
DRAWS = "deal Ann 9H 5S 4S; deal Ben 6H 3S 2S 4D; deal Cy 3D 2D 6C 5C"


def drawn(more="", **setup):
    """All but the dealer have drawn. The stock holds 3H 2H 4C 3C 2C."""
    return dealt(GAME, HANDS, f"{ANN_BIDS}; {DISCARDS}; {DRAWS}; {more}", **setup)


def at_first_lead(rows, bid=8, players=FOUR, **setup):
    bidding = {"bidder": players.split()[0], "bid": bid} if bid else {}
    start = {"phase": "play", "trump": HEARTS, **bidding}
    return dealt(GAME, hands_of(rows), players=players, **start, **setup)


def taking(made, bid, scoring="difference", **setup):
    """A deal in which Ann bids, and her side takes so many of the 14 points.

    Every trick is led in a plain suit and trumped by one player, with one of the scoring cards.
    """
    ours = SCORING[: made % 5] + SCORING[4 : 4 + made // 5]
    theirs = [each for each in SCORING if each not in ours]
    trumping = [*zip(cycle((2, 0)), ours), *zip(cycle((1, 3)), theirs)]
    plain = (rank + suit for suit in "SC" for rank in "AKQJT9876")
    rows = [
        " ".join(trump if seat == winner else next(plain) for seat in range(4))
        for winner, trump in trumping
    ]
    return play(at_first_lead(rows, bid, options={"scoring": scoring}, **setup), *rows)


def sides(state):
    return state.scores["Ann"], state.scores["Ben"]


# Foster's four illustrative deals, pp. 342-344: bid, tricks, their winners, and the two scores.
PRINTED = {
    "foster-1": (
        8,
        "QC 3C 8H 5C, 2H 6H QH 4H, TH JH JC 9H, KH 5D 2S 4S, AH 7H 6S 9C, 3H 5H TS KD",
        "BBYAAY",
        (0, 15),
    ),
    "foster-2": (
        8,
        "3H 7H TH 8H, QH 2H 4H 9H, 6H JH AD 4C, 2C 7S KD 6S, KH AH 3C 6C, 5H 5D 2D TC",
        "BAYYYA",
        (10, 0),
    ),
    "foster-3": (
        12,
        "AH 3H 5D 6H, KH 4H 8H TH, 2H 7H 9H JH, QC KC 3C JC, 8S AC TC 2D, QH QS KD 5H",
        "AAZYYA",
        (10, 0),
    ),
    "foster-4": (
        8,
        "AH 6H JH 3H, 8H 7H 4H 9H, QH 2H 4D KH, QS 2C AC 9C, 5D 5H JC 7C, TH 4S JD 2D",
        "AZZBYA",
        (0, 19),
    ),
}


def printed(number, **setup):
    bid, tricks, _, _ = PRINTED[number]
    rows = tricks.split(", ")
    return play(at_first_lead(rows, bid, "A Y B Z", **setup), *rows)


def counted(state, rule):
    """Who counted what under a rule: the first partner of the side, and the points."""
    return [(event.details[0], event.details[2]) for event in given(state, rule)]


@pytest.mark.parametrize("number", PRINTED)
def test_trick__fosters_printed_deals(number):
    *_, winners, scores = PRINTED[number]
    state = printed(number)
    assert "".join(event.player for event in given(state, "cinch.trick")) == winners
    assert (state.scores["A"], state.scores["Y"]) == scores


@pytest.mark.parametrize("number", PRINTED)
def test_the_published_deals_are_fosters(number):
    published = replay(parse_record(load().games[GAME].deals[number].record))
    hands_dealt = 4  # The same cards, but a published hand is sorted.
    assert published.events[hands_dealt:] == printed(number).events[hands_dealt:]


def test_pack():
    refused(played(GAME, FOUR), "deal Ann JK 2S 3S 4S 5S 6S 7S 8S 9S", "cinch.pack")


def test_deal():
    state = dealt(GAME, HANDS)
    assert [len(event.cards) for event in given(state, "cinch.deal")] == [9] * 4
    assert state.sides == (("Ann", "Cy"), ("Ben", "Di"))


def test_bid__goes_once_round_from_eldest():
    state = dealt(GAME, HANDS)
    assert legal(state) == {"pass", *(f"bid {number}" for number in range(1, 15))}
    go_on(state, "Ann bid 6")
    refused(state, "Ben bid 6", "cinch.bid")
    go_on(state, "Ben bid 7; Cy pass; Di pass")
    refused(state, "Ann bid 8", "cinch.trumps")
    assert sides(state) == (0, 0)


def test_bid__is_repeated_in_sixty_three():
    state = dealt(GAME, HANDS, "Ann bid 20; Ben bid 30; Cy pass; Di pass", edition=SIXTY_THREE)
    refused(state, "Ann bid 64", "cinch.bid")
    go_on(state, "Ann bid 63; Ben pass; Ann trump H")
    assert state.trump is HEARTS


def test_trumps():
    state = dealt(GAME, HANDS, "Ann bid 6; Ben bid 7; Cy pass; Di pass; Ben trump C")
    assert given(state, "cinch.trumps")[0].player == "Ben"
    assert (state.trump, state.to_act) == (CLUBS, "Ann")


def test_no_bid():
    state = dealt(GAME, HANDS, "Ann pass; Ben pass; Cy pass; Di pass")
    given(state, "cinch.no-bid")
    assert (state.to_act, legal(state)) == ("Di", {"trump S", "trump H", "trump D", "trump C"})


@pytest.mark.parametrize(("suit", "five"), [("H", "5D"), ("D", "5H"), ("S", "5C"), ("C", "5S")])
def test_left_pedro(suit, five):
    state = dealt(GAME, HANDS, ANN_BIDS[:-1] + suit)
    assert given(state, "cinch.left-pedro")[0].details == (card(five),)
    around = [str(each) for each in table_of(state).order.ranked_trumps[9:12]]
    assert around == ["5" + suit, five, "4" + suit]


def test_discard__at_least_three():
    state = dealt(GAME, HANDS, ANN_BIDS + "; Ann discard AS KS")
    refused(state, "Ann keep", "cinch.discard")
    assert go_on(state, "Ann discard QS; Ann keep").to_act == "Ben"


def test_discard__no_trump_from_six_or_fewer():
    state = dealt(GAME, HANDS, ANN_BIDS + "; Ann discard AS KS QS; Ann keep")
    assert "more than six" in refused(state, "Ben discard 5D", "cinch.discard")


def test_discard__idle_trumps_first():
    hands = ("AH KH 5H 9H 6H 3H 2H AS KS", *HANDS[1:])
    state = dealt(GAME, hands, ANN_BIDS + "; Ann discard AS KS")
    assert "do not score" in refused(state, "Ann discard 2H", "cinch.discard")
    assert legal(state) == {"discard KH", "discard 9H", "discard 6H", "discard 3H"}
    assert legal(go_on(state, "Ann discard 3H")) == {"keep"}


def test_discard__is_seen_by_all():
    state = dealt(GAME, HANDS, ANN_BIDS + "; Ann discard AS")
    given(state, "cinch.discard")
    assert state.view("Ben").events[-1].text == "Ann discards ♠A."


def test_draw():
    state = drawn()
    sizes = [(event.player, len(event.cards)) for event in given(state, "cinch.draw")]
    assert sizes == [("Ann", 3), ("Ben", 4), ("Cy", 4)]


def test_draw__passes_over_a_full_hand():
    discards = DISCARDS.replace("AS KS QS AD KD QD", "AS KS QS")
    state = dealt(GAME, HANDS, f"{ANN_BIDS}; {discards}")
    assert "Ben must be dealt 4" in refused(state, "deal Ann 9H", "cinch.draw")


def test_draw__blind_leaves_points_dead_in_the_stock():
    state = drawn("deal Di 4C 3C 2C", options={"dealer_draws": "blind"})
    assert given(state, "cinch.draw")[-1].player == "Di"
    assert given(play_out(state), "cinch.low")[0].text.startswith("Nobody")


def test_rob__must_leave_room_for_every_trump():
    state = drawn("Di take 4C")
    refused(state, "Di take 3C", "cinch.rob")
    go_on(state, "Di take 2H; Di take 3H")
    assert state.to_act == "Ann"


def test_rob__is_seen_by_the_dealer_alone():
    state = drawn("Di take 2H")
    given(state, "cinch.rob")
    assert state.view("Ann").events[-1].text == "Di takes a card."
    assert set(cards_in(table_of(state.view("Ann")).stock)) == {UNSEEN}
    assert UNSEEN not in cards_in(table_of(state.view("Di")).stock)


def test_rob__discards_a_seventh_trump():
    draws = "deal Ann 5S 4S 4C; deal Ben 3C 3S 2S 4D; deal Cy 3D 2D 6C 5C"
    takes = "Di take 9H; Di take 6H; Di take 3H; Di take 2H"
    state = dealt(GAME, HANDS, f"{ANN_BIDS}; {DISCARDS}; {draws}; {takes}")
    assert legal(state) == {f"discard {rank}H" for rank in "97643"}
    given(go_on(state, "Di discard 3H"), "cinch.rob")
    assert (state.to_act, len(state.hand("Di"))) == ("Ann", 6)


def test_rob__makes_room_by_giving_up_plain_cards():
    discards = DISCARDS.replace("6S 7D 6D 9C 8C 7C", "6S 7D 6D")
    state = dealt(GAME, HANDS, f"{ANN_BIDS}; {discards}; {DRAWS}; Di take 3H; Di take 2H")
    given(state, "cinch.rob")
    assert legal(state) == {"discard 9C", "discard 8C", "discard 7C"}


def test_short_stock():
    # Nobody but the dealer is dealt a heart, so the others ask for 18 of the 16 cards.
    hands = (
        "AS KS QS JS TS 9S 8S 7S 6S",
        "AD KD QD JD TD 9D 8D 7D 6D",
        "AC KC QC JC TC 9C 8C 7C 6C",
        "AH KH 5S 4S 3S 2S 4D 3D 2D",
    )
    state = dealt(GAME, hands, ANN_BIDS)
    for name, hand in zip(FOUR.split(), (*hands[:3], hands[3][6:]), strict=True):
        go_on(state, f"{name} discard {hand}; {name} keep")
    go_on(state, "deal Ann QH JH TH 9H 8H 7H; deal Ben 6H 5H 4H 3H 2H 5D")
    given(state, "cinch.short-stock")
    go_on(state, "deal Cy 5C 4C 3C 2C AS AD; Di take KS; Di take KD; Di take KC; Di take AC")
    assert [len(state.hand(name)) for name in state.players] == [6] * 4
    assert state.to_act == "Ann"


def test_short_stock__for_the_dealer():
    # The others draw 6, 4 and 4, which leaves two cards for a dealer who wants three.
    hands = ("AS KS QS AD KD QD 5S 4S 4D", *HANDS[1:])
    discards = DISCARDS.replace("Ann keep", "Ann discard 5S 4S 4D; Ann keep")
    draws = "deal Ann AH KH 5H 9H 6H 3H; deal Ben 3S 2S 3D 2D; deal Cy 6C 5C 4C 3C"
    state = dealt(GAME, hands, f"{ANN_BIDS}; {discards}; {draws}")
    given(state, "cinch.short-stock")
    assert go_on(state, "Di take 2H; Di take 2C; Di take AS").to_act == "Ann"


def test_lead():
    robbed = "Di take 2H; Di take 3H; Di take 2C"
    assert len(legal(drawn(robbed))) == 6
    state = drawn(robbed, options={"first_lead": "trump"})
    refused(state, "Ann play 5S", "cinch.lead")
    assert legal(state) == {"play AH", "play KH", "play 9H", "play 5H"}


def test_play():
    leaders = [event.player for event in given(printed("foster-1"), "cinch.play")][::4]
    assert "".join(leaders) == "ABBYAA"


def test_follow__the_left_pedro_follows_trumps_and_not_its_own_suit():
    rows = (
        "AH 5D 2C 3C",
        "AD 2S 4C 5C",
        "KD 3S 6C 7C",
        "QD 4S 8C 9C",
        "JD 5S TC JC",
        "TD 6S QC KC",
    )
    state = go_on(at_first_lead(rows), "Ann play AH")
    refused(state, "Ben play 2S", "cinch.follow")
    assert len(legal(go_on(at_first_lead(rows), "Ann play AD"))) == 6


def test_high():
    assert counted(printed("foster-2"), "cinch.high") == [("Y", 1)]


@pytest.mark.parametrize(("low", "side", "score"), [("captor", "A", 10), ("holder", "Y", 8)])
def test_low(low, side, score):
    state = printed("foster-2", options={"low": low})
    assert counted(state, "cinch.low") == [(side, 1)]
    assert state.scores["A"] == score


def test_jack():
    assert counted(printed("foster-1"), "cinch.jack") == [("Y", 1)]


def test_game():
    assert counted(printed("foster-3"), "cinch.game") == [("A", 1)]


def test_pedros():
    assert counted(printed("foster-1"), "cinch.pedros") == [("Y", 5), ("A", 5)]


def test_sixty_three():
    # In Foster's third deal A wins the king and the three, and Z the nine.
    state = printed("foster-3", edition=SIXTY_THREE)
    assert counted(state, "cinch.sixty-three") == [("A", 25), ("A", 15), ("Y", 9)]
    assert state.scores["A"] == (12 + 25 + 15) - (2 + 9)


def test_discarded_points():
    # Ben holds seven of the nine trumps that score in Sixty-three, and must let one go.
    hands = (
        "QH 8H AS KS QS JS TS 9S 8S",
        "AH KH JH TH 9H 5H 2H 2S 3S",
        "7H 6H AD KD QD JD TD 9D 8D",
        "3H 5D 4H AC KC QC JC TC 9C",
    )
    discards = """
        Ann discard AS KS QS; Ann keep; Ben discard 2S 3S 2H; Ben keep
        Cy discard AD KD QD; Cy keep; Di discard AC KC QC; Di keep
    """
    state = play_out(dealt(GAME, hands, f"{ANN_BIDS}; {discards}", edition=SIXTY_THREE))
    assert counted(state, "cinch.discarded-points") == [("Ann", 1)]


def test_contract__is_tested_before_any_subtraction():
    state = printed("foster-3")
    assert "is made" in given(state, "cinch.contract")[0].text
    assert state.scores["A"] == 10  # Less than the 12 that were bid.


@pytest.mark.parametrize(
    ("scoring", "bid", "made", "scores"),
    [
        pytest.param("difference", 8, 10, (6, 0), id="foster-p338"),
        pytest.param("difference", 8, 11, (8, 0), id="foster-p348"),
        pytest.param("difference", 7, 7, (0, 0), id="a-tie"),
        pytest.param("difference", 6, 6, (0, 2), id="made-with-a-minority"),
        pytest.param("set-back", 6, 6, (6, 8), id="each-scores-its-own"),
        pytest.param("eight-to-score", 7, 7, (0, 0), id="foster-p339-seven-all"),
        pytest.param("eight-to-score", 6, 8, (8, 6), id="foster-p339-eight"),
        pytest.param("eight-to-score", 6, 6, (0, 8), id="foster-p339-six"),
    ],
)
def test_scoring(scoring, bid, made, scores):
    state = taking(made, bid, scoring)
    given(state, "cinch.scoring")
    assert sides(state) == scores


def test_scoring__with_no_bid_nobody_fails():
    rows = PRINTED["foster-4"][1].split(", ")
    rows = [" ".join(row.split()[1:] + row.split()[:1]) for row in rows]  # A deals.
    state = play(at_first_lead(rows, None, "Y B Z A"), *rows)
    assert points(given(state, "cinch.scoring")) == [("Y", "Z", 11 - 3)]


@pytest.mark.parametrize(
    ("scoring", "bid", "made", "scores"),
    [
        pytest.param("difference", 8, 5, (0, 17), id="foster-p338"),
        pytest.param("eight-to-score", 7, 6, (0, 15), id="foster-p340"),
        pytest.param("eight-to-score", 8, 7, (0, 15), id="seven-all"),
        pytest.param("set-back", 8, 5, (-8, 9), id="set-back"),
    ],
)
def test_failed_bid(scoring, bid, made, scores):
    state = taking(made, bid, scoring)
    given(state, "cinch.failed-bid")
    assert sides(state) == scores


def test_target__foster_p339_sweating_out():
    def after(scores, made, bid):
        return taking(made, bid, "set-back", scores=dict(zip(("Ann", "Ben"), scores, strict=True)))

    # Two failures cost 18 and give away 16.
    scores = sides(after(sides(after((0, 0), 6, 9)), 6, 9))
    # The others take 23 on two bids of their own, which leaves 5. Foster does not say two.
    for made in (11, 12):
        scores = sides(after(scores[::-1], made, 8))[::-1]
    assert [51 - score for score in scores] == [64, 12]
    for _ in range(4):
        scores = sides(state := after(scores, 11, 8))
    given(state, "cinch.target")
    assert (51 - scores[0], state.winners) == (20, ("Ben", "Di"))


def test_target__foster_p339_twelve_made_cannot_stop_a_side_that_wants_two():
    state = taking(12, 12, "set-back", scores={"Ann": 51 - 15, "Ben": 51 - 2})
    given(state, "cinch.target")
    assert state.winners == ("Ben", "Di")


@pytest.mark.parametrize("scoring", ["set-back", "eight-to-score"])
def test_target__the_bidders_count_first(scoring):
    state = taking(8, 8, scoring, scores={"Ann": 43, "Ben": 50})
    given(state, "cinch.target")
    assert state.winners == ("Ann", "Cy")


def test_the_table_shows_how_near_the_bidder_is():
    rows = PRINTED["foster-3"][1].split(", ")
    state = play(at_first_lead(rows, 12), rows[0])  # The ace and the Left Pedro.
    assert list(table_of(state).seat_badges(0)) == [Badge("bid 12"), Badge("side has 6")]
    assert Badge("side has 12", "good") in table_of(play(state, *rows[1:])).seat_badges(0)


def test_eight_to_score_cannot_be_had_in_sixty_three():
    with pytest.raises(SetupError, match='use "difference" or "set-back"'):
        played(GAME, FOUR, edition=SIXTY_THREE, options={"scoring": "eight-to-score"})
