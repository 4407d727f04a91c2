from random import Random

import pytest

from rules_engine.analysis.players.sampling import Sampler
from rules_engine.core.cards import ACES, HEARTS, KINGS, card, size
from rules_engine.core.position import table_of
from rules_engine.games.gleek.holdings import ruff_in
from rules_engine.thumb import preferred
from tests.games.cases import deal_for, play
from tests.games.worked import given, go_on, legal, not_given, play_out, played, refused

NAMES = ["Ann", "Ben", "Cy"]
# Ann has 47 in spades and four kings, and Cy 40 in diamonds and Tumbler. Once Ben has bought, he
# has 46 in clubs, three queens, Tib, Tiddy and Towser.
DEALT = """
    deal Ann AS KS TS 9S 7S JH KH 7H KD 8D KC 7C
    deal Ben QS 8S 6S 4S 9H 5H JD 7D 5D 6C 4C 5C
    deal Cy JS 5S QH TH 6H AD TD 9D 6D 4D JC 8C
"""
TURNED = DEALT + "turn 8H;"
SOLD = TURNED + "Ann bid 12; Ben bid 13; Cy pass; Ann pass;"
OUT, IN = "Ben discard 8S 6S 4S 7D 5D 5C 4C;", "deal Ben AH 4H QD AC QC TC 9C;"
BOUGHT = SOLD + OUT + IN
CALLED = BOUGHT + "Ann vie; Ben pass; Cy pass;"


def gleek(actions="", **options):
    return played("gleek", "Ann Ben Cy", actions, options=options)


def exchanged(actions, *pairs):
    """The same lines, with the two cards of each pair changing places."""
    for first, second in map(str.split, pairs):
        actions = actions.replace(first, "@").replace(second, first).replace("@", second)
    return actions


def payments(state, rule):
    events = (it for it in given(state, f"gleek.{rule}") if hasattr(it, "payers"))
    return [(" ".join(it.payers), it.amount, it.player) for it in events]


def test_pack():
    refused(gleek(), "deal Ann AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", "gleek.pack")


def test_deal():
    refused(gleek(), "deal Ann AS KS QS JS", "gleek.deal")
    assert size(table_of(gleek(DEALT)).stock) == 8


def test_turn_up():
    refused(gleek(DEALT), "Ann bid 12", "gleek.turn-up")
    state = gleek(TURNED)
    assert state.trump == HEARTS
    assert len(state.hand("Cy")) == 12


def test_bidding():
    state = gleek(TURNED)
    assert legal(state) == {"bid 12"}
    refused(go_on(state, "Ann bid 12"), "Ben bid 14", "gleek.bidding")
    go_on(state, "Ben pass; Cy bid 13; Ann bid 14")
    assert (state.to_act, legal(state)) == ("Cy", {"bid 15", "pass"})


def test_price__cottons_sixteen_is_eight_to_each():
    bids = "Ann bid 12; Ben bid 13; Cy bid 14; Ann bid 15; Ben bid 16; Cy pass; Ann pass"
    assert payments(gleek(TURNED + bids), "price") == [("Ben", 8, "Ann"), ("Ben", 8, "Cy")]


@pytest.mark.parametrize(
    ("bids", "odd_penny", "scores", "box"),
    [
        ("Ben bid 13; Cy pass; Ann pass", "eldest", [7, -13, 6], 0),
        ("Ben bid 13; Cy pass; Ann pass", "box", [6, -13, 6], 1),
        ("Ben bid 13; Cy bid 14; Ann bid 15; Ben pass; Cy pass", "eldest", [-15, 8, 7], 0),
    ],
)
def test_price__the_odd_penny(bids, odd_penny, scores, box):
    state = gleek(f"{TURNED} Ann bid 12; {bids}", odd_penny=odd_penny)
    given(state, "gleek.price")
    assert (list(state.scores.values()), state.pools["box"]) == (scores, box)


def test_exchange():
    refused(gleek(SOLD), IN[:-1], "gleek.exchange")
    refused(gleek(SOLD + OUT), "Ben discard QS", "gleek.exchange")
    assert len(gleek(BOUGHT).hand("Ben")) == 12


def test_exchange__taking_first_he_may_discard_what_he_bought():
    refused(gleek(SOLD, exchange="take-first"), "Ben discard 8S", "gleek.exchange")
    state = gleek(SOLD + IN + OUT.replace("8S", "9C"), exchange="take-first")
    assert (len(state.hand("Ben")), state.to_act) == (12, "Ann")


@pytest.mark.parametrize(
    ("swaps", "winner"),
    [
        ((), "Ann"),  # 47 against 46 and 40.
        (("7C 6C",), "Ann"),  # Ben has 47 too, but Ann is the elder.
        (("8C 6C",), "Ben"),  # 48.
        (("AS 5S", "AH 6H", "AC 8C"), "Cy"),  # Four aces, against 41 and 43.
    ],
)
def test_ruff(swaps, winner):
    state = gleek(exchanged(BOUGHT, *swaps) + "Ann vie; Ben see; Cy see")
    assert len(given(state, "gleek.ruff")) == 3
    assert {paid for *_, paid in payments(state, "ruff-paid")} == {winner}


def test_vying():
    state = gleek(BOUGHT)
    refused(state, "Ann see", "gleek.vying")
    assert legal(go_on(state, "Ann vie")) == {"see", "revie", "pass"}
    assert go_on(state, "Ben pass; Cy revie; Ann revie").to_act == "Cy"


def test_vying__an_early_pass():
    actions = BOUGHT + "Ann pass; Ben vie; Cy see"
    refused(gleek(actions), "Ann see", "gleek.play")
    state = gleek(actions + "; Ann see", ruff_pass="may-return")
    given(state, "gleek.vying")
    assert payments(state, "ruff-paid") == [("Ben", 4, "Ann"), ("Cy", 4, "Ann")]


def test_ruff_paid__cottons_six_and_four():
    state = gleek(BOUGHT + "Ann vie; Ben see; Cy revie; Ann see; Ben pass")
    assert payments(state, "ruff-paid") == [("Ben", 4, "Ann"), ("Cy", 6, "Ann")]


def test_ruff_paid__cottons_two_revies_make_eight_and_silence_costs_one():
    state = gleek(BOUGHT + "Ann vie; Ben revie; Cy pass; Ann revie; Ben see")
    assert payments(state, "ruff-paid") == [("Ben", 8, "Ann"), ("Cy", 1, "Ann")]


def test_ruff_paid__a_bluff_is_not_shown():
    state = gleek(BOUGHT + "Ann vie; Ben see; Cy revie; Ann pass; Ben pass")
    assert payments(state, "ruff-paid") == [("Ann", 4, "Cy"), ("Ben", 4, "Cy")]
    not_given(state, "gleek.ruff")


def test_double_ruff():
    refused(gleek(BOUGHT + "Ann pass; Ben pass"), "Cy pass", "gleek.double-ruff")
    state = gleek()
    doubled, won = "Ann pass; Ben pass; Cy double", "Ann vie; Ben see; Cy pass"
    for number, vying in enumerate((doubled, doubled, won, won)):
        seated = dict(zip(NAMES, (NAMES * 2)[number % 3 :], strict=False))
        lines = (BOUGHT + vying).replace(";", " ; ").replace("\n", " ; ").split()
        play_out(go_on(state, " ".join(seated.get(word, word) for word in lines)))
    # Twice doubled is only double, and the ruff after that is single again.
    assert [amount for _, amount, _ in payments(state, "ruff-paid")] == [8, 2, 4, 1]


@pytest.mark.parametrize(
    ("swaps", "paid"),
    [
        ((), [("Ann Cy", 2, "Ben")]),
        (("KC 8C",), [("Ben Cy", 3, "Ann"), ("Ann Cy", 2, "Ben")]),
        (("AD QD",), [("Ann Cy", 4, "Ben")]),
        (("JH 5S", "QS 9D"), [("Ann Ben", 1, "Cy")]),
    ],
)
def test_gleek(swaps, paid):
    assert payments(gleek(exchanged(CALLED, *swaps)), "gleek") == paid


@pytest.mark.parametrize(
    ("swaps", "paid"),
    [
        (("AS 5S", "AH 6H", "AC 8C"), ("Ann Ben", 8, "Cy")),
        ((), ("Ben Cy", 6, "Ann")),
        (("QH 9H",), ("Ann Cy", 4, "Ben")),
        (("JH 5S", "JD 9D"), ("Ann Ben", 2, "Cy")),
    ],
)
def test_mournival(swaps, paid):
    assert paid in payments(gleek(exchanged(CALLED, *swaps)), "mournival")


@pytest.mark.parametrize(("reading", "pays"), [("four-each", 4), ("two-each", 2)])
def test_tiddy(reading, pays):
    assert payments(gleek(CALLED, tiddy=reading), "tiddy") == [("Ann Cy", pays, "Ben")]
    assert payments(gleek(DEALT + "turn 4H", tiddy=reading), "tiddy") == [("Ann Ben", pays, "Cy")]
    not_given(gleek(CALLED, tiddy="left-out"), "gleek.tiddy")


def test_towser():
    assert payments(gleek(CALLED), "towser") == [("Ann Cy", 5, "Ben"), ("Ann Ben", 6, "Cy")]
    assert payments(gleek(exchanged(TURNED, "5H 8H")), "towser") == [("Ann Ben", 10, "Cy")]
    assert payments(gleek(exchanged(TURNED, "6H 8H")), "towser") == [("Ann Ben", 12, "Cy")]
    not_given(gleek(CALLED, towser_and_tumbler=False), "gleek.towser")


def test_play():
    refused(gleek(CALLED), "Ben play AH", "gleek.play")
    assert gleek(CALLED + "Ann play 7C; Ben play AC; Cy play 8C").to_act == "Ben"


def test_follow():
    refused(gleek(CALLED + "Ann play AS"), "Ben play 4H", "gleek.follow")
    state = gleek(CALLED + "Ann play AS; Ben play QS; Cy play 5S; Ann play KS")
    assert len(legal(state)) == 11


def test_trick():
    tricks = "7S QS JS, 7H 4H QH, JH 5H TH"  # The queen of trumps; then Tom, over the ten.
    state = play(gleek(CALLED), tricks + ", AS 9H 5S")
    assert [it.player for it in given(state, "gleek.trick")] == ["Ben", "Cy", "Ann", "Ben"]


# Ann wins four tricks in trumps, Ben four in spades and Cy four in clubs.
FOUR_EACH = """AH 4H 5H, KH 6H 7H, QH 8H 9H, JH TH 4D, 4S AS 5S, 6S KS 7S, 8S QS 9S, TS JS 5D,
    4C 5C AC, 6C 7C KC, 8C 9C QC, TC 6D JC"""


def played_out(tricks):
    lines = deal_for(tricks, NAMES)
    return play(played("gleek", "Ann Ben Cy", lines, phase="play", trump=HEARTS), tricks)


def test_reckoning__cottons_own_twelve_cards_lose_ten_and_four_honours_are_thirty():
    state = played_out(FOUR_EACH)
    given(state, "gleek.reckoning")
    assert state.scores == {"Ann": 30 + 12 - 22, "Ben": -10, "Cy": -10}
    assert state.pools == {"box": 0}


def test_honours__count_for_the_holder_though_they_are_captured():
    # Ben's king and Tom, Cotton's 12, fall to Ann's ace and queen.
    tricks = FOUR_EACH.replace("AH 4H", "AH KH").replace("KH 6H", "TH 6H")
    state = played_out(tricks.replace("QH 8H", "QH JH").replace("JH TH", "8H 4H"))
    given(state, "gleek.honours")
    assert state.scores == {"Ann": 18 + 12 - 22, "Ben": 12 + 12 - 22, "Cy": -10}


def test_honours__tib_turned_up_is_fifteen_to_the_dealer():
    state = play_out(gleek(exchanged(CALLED, "AH 8H")))
    assert given(state, "gleek.honours")[-1].details[:2] == ("Cy", 15 + 3)
    assert state.pools == {"box": 0}


def test_reckoning__a_discarded_honour_stays_in_the_box():
    state = play_out(gleek(exchanged(CALLED, "JH 8S")))
    given(state, "gleek.reckoning")
    assert state.pools == {"box": 9}


def test_a_sample_agrees_with_the_calls_and_the_ruffs_shown():
    state = gleek(BOUGHT + "Ann vie; Ben pass; Cy see; Ann play AS; Ben play QS")
    sampler, rng = Sampler(table_of(state.view("Cy"))), Random(1)
    for sample in (sampler.sample(rng) for _ in range(10)):
        ann, ben = (sample.hands[seat] | sample.played[seat] for seat in (0, 1))
        assert ruff_in(ann)[0] == 47
        assert ann & KINGS == KINGS
        assert all(ben & card(code).bit for code in ("QS", "QD", "QC", "4H", "5H"))
        assert size(ben & ACES) < 3


def test_the_computer_never_gives_up_four_aces():
    aces = exchanged(BOUGHT, "AS 5S", "AH 6H", "AC 8C")
    state = gleek(aces + "Ann vie; Ben pass;" + "Cy revie; Ann revie;" * 20)
    assert str(preferred(table_of(state))) == "revie"
