import pytest

from rules_engine import SetupError
from rules_engine.core.position import table_of
from rules_engine.thumb import preferred
from tests.games.worked import given, go_on, legal, not_given, play_out, played, refused

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
FIVE, FOSTER = "hoffmann-1909-five", "foster-1914"
FIRST_WAY, SECOND_WAY = "cotton-1674", "cotton-1674-second"

# With hearts as trumps, Ann wins every trick of either.
SWEEP = ("AH KH AS", "2S 3D 4C", "5S 6D 7C")
SWEEP_OF_FIVE = ("AH KH QH JH AS", "2S 3S 3D 4C 5C", "5S 6S 6D 7C 8C")
PLAIN = "KS 9S 8D 7D 2C"
SPADES, DIAMONDS, HEARTS = "QS JS 7S 4S 2S", "KD 6D 5D 3D 2D", "7H 6H 5H 4H 3H"


def deal(state, hands, turn="8H"):
    """Deal the hands to Ann, Ben and the rest, beginning with whoever is now eldest."""
    first = state.deal_number % len(hands)
    lines = [f"deal {name} {hand}" for name, hand in zip(NAMES, hands, strict=False)]
    return go_on(state, ";".join([*lines[first:], *lines[:first], f"turn {turn}" * bool(turn)]))


def dealt(*hands, turn="8H", pool=0, edition=None, **options):
    names = " ".join(NAMES[: len(hands)])
    state = played("loo", names, edition=edition, options=options, pools={"pool": pool})
    return deal(state, hands, turn)


def say(state, words):
    """Each action, parted by commas, is taken by the player whose turn it is."""
    for action in words.split(","):
        state.apply(f"{state.to_act} {action}")
    return state


def play(state, cards):
    return say(state, ",".join(f"play {card}" for card in cards.split()))


def playable(state):
    return {action.removeprefix("play ") for action in legal(state)}


def money(state):
    return [*state.scores.values(), state.pools["pool"]]


def test_pack__may_lose_its_threes_to_sevens_but_keeps_its_twos():
    setup = {"edition": FIRST_WAY, "options": {"pack_for_few": 32}}
    six = played("loo", " ".join(NAMES[:6]), **setup)
    refused(six, "deal Ann AS 8S 2S 9S 7S", "loo.pack")
    assert len(go_on(six, "deal Ann AS 8S 2S 9S TS").hand("Ann")) == 5
    assert len(played("loo", " ".join(NAMES), "deal Ann 3S 4S 5S 6S 7S", **setup).hand("Ann")) == 5


def test_stake__is_the_dealers_and_one_for_each_trick():
    state = dealt(*SWEEP)
    assert given(state, "loo.stake")[0].text == "Cy puts 3 into the pool for the deal."
    assert money(state) == [0, 0, -3, 3]
    assert money(dealt(*SWEEP_OF_FIVE, edition=SECOND_WAY)) == [0, 0, -5, 5]
    assert money(dealt(*SWEEP_OF_FIVE, edition=FIRST_WAY)) == [0, 0, 0, 0]


def test_deal__is_of_three_cards_or_five():
    refused(played("loo", "Ann Ben Cy"), f"deal Ann {PLAIN}", "loo.deal")
    refused(played("loo", "Ann Ben Cy", edition=FIVE), "deal Ann AS KS QS", "loo.deal")


def test_turn_up__makes_trumps():
    state = play(dealt("AS 3C 4C", "2D 5C 6C", "KS 7C 8C", turn="9D"), "AS 2D KS")
    assert given(state, "loo.turn-up")
    assert state.to_act == "Ben"


def test_single__must_be_played_by_all():
    state = dealt(*SWEEP)
    assert given(state, "loo.single")
    assert legal(state) == {"play AH"}
    assert legal(dealt(*SWEEP, pool=3)) == legal(dealt(*SWEEP, single="free"))
    assert legal(dealt(*SWEEP, pool=3)) == {"stay", "miss", "pass"}


@pytest.mark.parametrize(("single", "forced"), [("must", True), ("first-must", False)])
def test_single__comes_again_when_nobody_is_looed(single, forced):
    state = dealt("AS 2D 2C", "2S AD 3C", "3S 3D AC", single=single)
    assert given(play(state, "AS 2S 3S 2D AD 3D 3C AC 2C"), "loo.single")
    assert money(state) == [1, 1, -2, 0]
    assert ("pass" not in legal(deal(state, SWEEP))) == forced


def test_late_trump__decides_the_trick_that_called_for_it():
    state = dealt("AS KS 4C", "9S 6S QH", "JS 3D 8C", turn="", edition=FOSTER)
    refused(play(state, "AS 6S JS KS 9S 3D"), "Ann play 4C", "loo.late-trump")
    assert go_on(state.copy(), "turn 9D").to_act == "Cy"
    assert go_on(state, "turn 9H").to_act == "Ann"


def test_club_law__forces_play_only_by_agreement_and_on_a_club():
    state = dealt(*SWEEP, turn="9C", pool=3, club_law=True)
    assert given(state, "loo.club-law")
    assert playable(state) == {"AH", "KH", "AS"}
    assert "pass" in legal(dealt(*SWEEP, pool=3, club_law=True))
    assert "pass" in legal(dealt(*SWEEP, turn="9C", pool=3))


def test_eldest__binds_the_rest_by_playing():
    state = say(dealt(*SWEEP_OF_FIVE, edition=FIRST_WAY), "stay")
    assert given(state, "loo.eldest")
    assert (state.to_act, len(playable(state))) == ("Ann", 5)
    free = say(dealt(*SWEEP_OF_FIVE, edition=FIRST_WAY, eldest_binds=False), "stay")
    assert (free.to_act, legal(free)) == ("Ben", {"stay", "pass"})


def test_eldest__speaks_again_in_the_first_way_only_and_still_leads():
    state = say(dealt(*SWEEP_OF_FIVE, edition=FIRST_WAY), "pass,stay,stay")
    assert given(state, "loo.eldest")
    assert (state.to_act, legal(state)) == ("Ann", {"stay", "pass"})
    assert say(state, "stay").to_act == "Ann"
    second = say(dealt(*SWEEP_OF_FIVE, edition=SECOND_WAY, pool=5), "pass,stay,stay")
    assert second.to_act == "Ben"


def test_stay__or_pass_and_pay_nothing():
    state = dealt(*SWEEP, pool=3)
    refused(state, "Ben stay", "loo.stay")
    assert money(play_out(say(state, "stay,pass,stay"))) == [6, 0, -6, 3]


def test_exchange__gives_the_miss_to_one_player():
    state = go_on(dealt(*SWEEP, pool=3), "Ann stay; Ben miss; deal Ben QH JD TC")
    assert set(state.hand("Ben")) == {"QH", "JD", "TC"}
    refused(state, "Cy miss", "loo.exchange")


def test_exchange__draws_only_what_the_stock_can_replace():
    hands = [" ".join(rank + suit for suit in "SHDC") for rank in "AKQT987"]
    odd = ["6S", "6H", "6D", "6C", "JS", "JH", "JD"]
    hands = [f"{hand} {card}" for hand, card in zip(hands, odd, strict=True)]
    state = dealt(*hands, turn="JC", pool=5, edition=FIVE)
    draws = ["5S 5H 5D 5C 4S", "4H 4D 4C 3S 3H", "3D 3C 2S 2H 2D"]  # Of the sixteen left.
    for name, hand, drawn in zip(NAMES, hands, draws, strict=False):
        go_on(state, f"{name} stay; {name} discard {hand}; {name} keep; deal {name} {drawn}")
    refused(say(state, "stay,discard TS"), "Di discard TH", "loo.exchange")


def test_defend__leaves_winnings_in_the_pool():
    state = say(dealt("AS KD 2C", *SWEEP[1:], pool=3), "stay,pass")
    refused(state, "Cy pass", "loo.defend")
    play(go_on(state, "Cy defend; deal Cy 3S AD 3C"), "AS 3S KD AD 3C 2C")
    assert money(state) == [2, 0, -3, 4]


def test_defend__is_never_looed():
    state = go_on(dealt(*SWEEP, pool=3), "Ann stay; Ben pass; Cy defend; deal Cy 9S 9D 9C")
    assert money(play_out(state)) == [6, 0, -3, 0]
    refused(say(dealt(*SWEEP, pool=3), "stay,pass"), "Cy pass", "loo.defend")
    assert "defend" not in legal(say(dealt(*SWEEP, pool=3), "stay,stay"))


def test_walkover__goes_to_the_dealer_or_a_lone_miss():
    state = say(dealt(*SWEEP, pool=3), "pass,pass")
    assert given(state, "loo.walkover")[0].text.startswith("Cy takes 6 from the pool as")
    assert money(state) == [0, 0, 3, 0]
    state = go_on(dealt(*SWEEP, pool=3), "Ann miss; deal Ann 9S 9D 9C; Ben pass; Cy pass")
    assert money(state) == [6, 0, -3, 0]


def test_flush__of_three_trumps_loos_those_who_stayed():
    hands = "AH KS 2D", "2H 3H 4H", "5S 6D 7C"
    state = say(dealt(*hands, pool=3, edition=FOSTER), "stay,stay,pass")
    assert given(state, "loo.flush")
    assert money(state) == [-3, 6, -3, 3]
    not_given(say(dealt(*hands, pool=3), "stay,stay,pass"), "loo.flush")
    plain = dealt(*hands, turn="8S", pool=3, edition=FOSTER)
    not_given(say(plain, "stay,stay,pass"), "loo.flush")


def test_flush__of_five_loos_the_table_at_once_but_spares_pam():
    state = dealt(PLAIN, SPADES, "JC AH KH 9D 3C", pool=5, edition=FIVE)
    assert given(state, "loo.flush")
    assert money(state) == [-5, 10, -5, 5]


def test_flush__may_be_drawn_and_made_with_pam_but_not_in_cotton():
    hands = PLAIN, "QS JS 7S 4S 3C", "AH KH 9D 4C 5C"
    state = dealt(*hands, pool=5, edition=FIVE)
    go_on(state, "Ann pass; Ben stay; Ben discard 3C; Ben keep; deal Ben JC; Cy pass")
    assert given(state, "loo.flush")
    assert money(state) == [-5, 10, -10, 10]
    not_given(dealt(PLAIN, "QS JS 7S 4S JC", hands[2], edition=SECOND_WAY), "loo.flush")


@pytest.mark.parametrize(
    ("says", "expected"), [("stay, keep", [0, 10, -10, 5]), ("pass", [-5, 10, -10, 10])]
)
def test_flush__spares_pam_only_in_a_hand_that_stayed(says, expected):
    state = dealt("KS 9S 8D 7D JC", "QS JS 7S 4S 3C", "AH KH 9D 4C 5C", pool=5, edition=FIVE)
    go_on(say(state, says), "Ben stay; Ben discard 3C; Ben keep; deal Ben 2S; Cy pass")
    assert given(state, "loo.flush")
    assert money(state) == expected


def test_flush__takes_the_pool_in_the_first_way_though_nobody_else_stays():
    state = say(dealt(PLAIN, SPADES, "AH KH 9D 4C 5C", pool=15, edition=FIRST_WAY), "pass, stay")
    say(state, "pass, pass")
    assert given(state, "loo.flush")
    assert money(state) == [0, 15, 0, 0]


@pytest.mark.parametrize(
    ("second", "options", "expected"),
    [
        (DIAMONDS, {}, [0, 10, -10, 5]),
        (HEARTS, {}, [0, 10, -10, 5]),
        ("JC 6D 5D 3D 2D", {}, [0, 10, -10, 5]),
        ("QD JD 6D 5D 3D", {}, [10, 0, -10, 5]),
        ("QD JD 7D 4D 2D", {}, [10, 0, -10, 5]),
        (HEARTS, {"rival_flush": "spared"}, [10, 0, -10, 5]),
    ],
)
def test_rival_flush__goes_by_trumps_then_cards_then_seat(second, options, expected):
    state = dealt(SPADES, second, "KS 9S 8D 3C 2C", pool=5, edition=FIVE, **options)
    assert given(state, "loo.rival-flush")
    assert money(state) == expected


def test_cotton_loos_even_a_younger_flush_in_trumps():
    assert money(dealt(SPADES, HEARTS, PLAIN, edition=SECOND_WAY)) == [5, -5, -10, 10]


def test_play__begins_with_the_first_who_stayed():
    refused(say(dealt(*SWEEP, pool=3), "pass,stay,stay"), "Cy play 5S", "loo.play")


@pytest.mark.parametrize(
    ("hand", "turn", "says", "lead", "allowed"),
    [
        ("AH 2H AS", "8H", "stay", "one-of-two", "AH"),
        ("KH 9S AS", "AH", "stay", "one-of-two", "KH"),
        ("KH 2H AS", "8H", "stay", "one-of-two", "KH 2H"),
        ("KH 2H AS", "8H", "pass", "one-of-two", "KH"),
        ("KH QH 2H", "8H", "pass", "one-of-two", "KH QH"),
        ("9H 7H AS", "8H", "pass", "one-of-two", "9H 7H"),  # Hoffmann's example, in note 28.
        ("KH QH AS", "8H", "stay", "highest", "KH"),
        ("KH 2H AS", "8H", "pass", "any-trump", "KH 2H"),
        ("2H 9S AS", "8H", "stay", "any-trump", "2H"),
    ],
)
def test_lead__to_the_first_trick(hand, turn, says, lead, allowed):
    state = say(dealt(hand, *SWEEP[1:], turn=turn, pool=3, lead=lead), f"stay,{says},stay")
    assert playable(state) == set(allowed.split())
    refused(state, f"Ann play {hand.split()[-1]}", "loo.lead")


def test_lead__of_a_lone_trump_is_forced_only_after_a_trick():
    state = dealt("2H AS KD", *SWEEP[1:])
    assert playable(state) == {"2H", "AS", "KD"}
    refused(play(state, "AS 2S 5S"), "Ann play KD", "loo.lead")
    assert len(playable(dealt(*SWEEP_OF_FIVE, edition=SECOND_WAY))) == 5


def test_follow__suit_rather_than_trump():
    refused(play(dealt("AS 2D 2C", "2S AH 3C", SWEEP[2]), "AS"), "Ben play AH", "loo.follow")


def test_head__in_suit_or_by_trumping_but_never_undertrump():
    state = play(dealt("9S 2D 2C", "KS 2S 3C", "9H 3D 4C", "QH 2H 5C", "3H 4D 6C"), "9S")
    refused(state, "Ben play 2S", "loo.head")
    assert playable(play(state, "KS")) == {"9H"}
    assert playable(play(state, "9H")) == {"QH"}
    assert playable(play(state, "QH")) == {"3H", "4D", "6C"}


def test_cotton_asks_only_that_suit_be_followed():
    state = dealt(PLAIN, "AS 2S 3D 4C 5C", "2H 3H 6D 7C 8C", edition=SECOND_WAY)
    assert playable(play(state, "9S")) == {"AS", "2S"}
    assert len(playable(play(state, "2S"))) == 5


def test_pam__is_a_trump_and_no_club():
    state = play(dealt(PLAIN, "JC 3S 3D 4D 5D", "AH 6S 6D 5S 4S", edition=FIVE), "2C JC")
    assert len(playable(state)) == 5  # The ace of trumps cannot head him.
    assert given(play(state, "AH"), "loo.pam")[0].player == "Ben"


def test_pam_be_civil__unless_he_is_the_only_trump():
    ace = "AH KS 9S 8D 2C"
    state = play(dealt(ace, "JC 2H 3S 3D 4C", SWEEP_OF_FIVE[2], edition=FIVE), "AH")
    refused(state, "Ben play JC", "loo.pam-be-civil")
    alone = play(dealt(ace, "JC 2S 3S 3D 4C", SWEEP_OF_FIVE[2], edition=FIVE), "AH")
    assert playable(alone) == {"JC"}


def test_trick__goes_to_the_best_of_the_suit_led():
    state = play(dealt("9S 2D 2C", "TS 3D 3C", "AD AC KC"), "9S TS AD")
    assert given(state, "loo.trick")[0].player == "Ben"


def test_share__in_hoffmanns_example():
    """On p. 88 five play. Two tricks take two thirds and one a third, and three are looed."""
    state = dealt("AS KS 2D", "2S 3S AD", "4S 5S 3D", "6S 7S 4D", "8S 9S 5D")
    assert len(given(play_out(state), "loo.share")) == 2
    assert money(state) == [2, 1, -3, -3, -6, 9]


def test_share__gives_odd_counters_to_the_earliest_tricks():
    state = say(dealt("AS 2D 2C", "2S AD 3C", "3S 3D AC", pool=5), "stay,stay,stay")
    assert given(play(state, "AS 2S 3S 2D AD 3D 3C AC 2C"), "loo.share")
    assert money(state) == [3, 3, -1, 0]


@pytest.mark.parametrize(
    ("pool", "reckoning", "expected"),
    [
        (40, "five-deals", [10, 10, 5, 15]),
        (40, "five-deals-shared", [16, 16, 8, 0]),
        (12, "five-deals", [4, 4, 2, 2]),
    ],
)
def test_share__waits_for_five_deals_in_the_first_way(pool, reckoning, expected):
    """Each eldest waits, the others pass, and he chalks up five: Ann and Ben twice, Cy once."""
    state = dealt(*SWEEP_OF_FIVE, pool=pool, edition=FIRST_WAY, reckoning=reckoning)
    for _ in range(4):
        assert money(say(state, "pass,pass,pass")) == [0, 0, 0, pool]
        deal(state, SWEEP_OF_FIVE)
    say(state, "pass,pass,pass")
    assert given(state, "loo.share")
    assert money(state) == expected


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [9, -3, -6, 6]),
        ({"loo": "unlimited"}, [9, -9, -12, 18]),
        ({"loo": "unlimited", "looed_dealer": "twice"}, [9, -9, -21, 27]),
    ],
)
def test_loo__is_the_stake_or_the_whole_pool(options, expected):
    state = play_out(say(dealt(*SWEEP, pool=6, **options), "stay,stay,stay"))
    assert given(state, "loo.loo")
    assert money(state) == expected


def test_readings_of_another_form_are_refused_with_the_cure():
    with pytest.raises(SetupError, match="pam = true is played only with hand_size = 5"):
        played("loo", "Ann Ben Cy", options={"pam": True})


def test_the_computer_stays_on_top_trumps_and_risks_the_miss_only_for_a_large_pool():
    def choice(pool, *says):
        state = dealt(*SWEEP, "9S 9D 9C", pool=pool)
        return str(preferred(table_of(say(state, ",".join(says)) if says else state)))

    assert choice(3) == "stay"
    assert choice(1, "stay") == "pass"
    assert choice(30, "stay") == "miss"
