import pytest

from rules_engine import Card, SetupError, find_game
from rules_engine.core.cards import CARDS
from rules_engine.core.position import table_of
from rules_engine.games.guinguette.cabaret import best_cabaret
from tests.games.worked import given, go_on, legal, not_given, played, refused

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]

# Ann has ♦Q in each, so after the deal three players stand at 0, -3 and -3.
NO_CABARET = ("QD KS 9H 2C", "KH QH 5S 3C", "KC QC 7D 4H")
BEN_BEST = ("QD 5S 4H 3C", "JS TH 9C 2D", "KC 8D 7H 6S")
# With spades as trumps, Ann wins every trick.
SLAM = ("QD KS QS JS", "2H 5H 8H JH", "2C 5C 8C JC")
SLAM_PLAY = "KS 2H 2C QS 5H 5C JS 8H 8C QD JH JC"


def dealt(*hands, **setup):
    names = NAMES[: len(hands)]
    lines = [f"deal {name} {hand}" for name, hand in zip(names, hands, strict=True)]
    return played("guinguette", " ".join(names), ";".join(lines), **setup)


def say(state, words):
    """Each action, parted by commas, is taken by the player whose turn it is."""
    for action in words.split(","):
        state.apply(f"{state.to_act} {action}")
    return state


def all_say(state, action):
    return say(state, ",".join([action] * len(state.players)))


def play(state, cards):
    return say(state, ",".join(f"play {card}" for card in cards.split()))


def at_first_exchange(*hands, **setup):
    return all_say(dealt(*hands, **setup), "call")


def at_second_exchange(state, stays=None):
    """From the start of vying: all check and keep, spades are named, and all stay unless told."""
    say(all_say(all_say(state, "call"), "keep"), "trump S")
    return say(state, stays) if stays else all_say(state, "stay")


def at_first_lead(state, stays=None):
    at_second_exchange(state, stays)
    while "keep" in legal(state):
        say(state, "keep")
    return state


def scores(state):
    return list(state.scores.values())


def badges(position, seat):
    return [badge.text for badge in table_of(position).seat_badges(seat)]


def test_pack__is_whole_for_parlett():
    assert "2C" in map(str, dealt(*NO_CABARET).hand("Ann"))
    refused(played("guinguette", "Ann Ben Cy"), "deal Ann JK 2C 3C 4C", "guinguette.pack")


@pytest.mark.parametrize("players", ["Ann Ben Cy", "Ann Ben Cy Di"])
def test_pack__has_36_cards_for_three_or_four_in_adpoker(players):
    state = played("guinguette", players, edition="adpoker")
    refused(state, "deal Ann AS 6S 7S 5S", "guinguette.pack")
    go_on(state, "deal Ann AS 6S 7S KS")


def test_adpoker_gives_five_the_whole_pack_and_goes_anticlockwise():
    state = played("guinguette", "Ann Ben Cy Di Ed", "deal Ann 2S 3S 4S 5S", edition="adpoker")
    assert len(state.hand("Ann")) == 4
    assert find_game("guinguette").edition("adpoker").direction == "anticlockwise"


@pytest.mark.parametrize("players", ["Ann Ben", "A B C D E F G H I"])
def test_it_is_for_three_to_eight(players):
    with pytest.raises(SetupError, match="3 to 8"):
        played("guinguette", players)


def test_stakes__are_paid_with_the_first_deal_line():
    state = played("guinguette", "Ann Ben Cy Di", pools={"cabaret": 5})
    assert state.pools == {"guinguette": 0, "cabaret": 5, "cotillon": 0, "held_over": 0}
    go_on(state, "deal Ann QD KS 9H 2C")
    given(state, "guinguette.stakes")
    assert state.pools == {"guinguette": 4, "cabaret": 9, "cotillon": 4, "held_over": 0}
    assert scores(state) == [-3, -3, -3, -3]


def test_deal__is_four_cards_each():
    refused(played("guinguette", "Ann Ben Cy"), "deal Ann QD KS 9H 2C 3C", "guinguette.deal")


def test_queen__goes_to_the_holder_of_the_queen_once_the_dealer_has_his_cards():
    state = played("guinguette", "Ann Ben Cy", "deal Ann QD KS 9H 2C; deal Ben KH QH 5S 3C")
    assert state.pools["guinguette"] == 3
    go_on(state, "deal Cy KC QC 7D 4H")
    given(state, "guinguette.queen")
    assert scores(state) == [0, -3, -3]
    assert state.to_act == "Ann"
    assert [str(card) for card in state.view("Ben").hand("Ann")] == ["QD", "??", "??", "??"]


NO_QUEEN = ("KD KS 9H 2C", *NO_CABARET[1:])


def test_second_chance__gives_everyone_a_card_even_after_the_queen_appears():
    state = go_on(dealt(*NO_QUEEN), "deal Ann QD")
    assert (state.to_act, state.pools["guinguette"]) == (None, 3)
    go_on(state, "deal Ben 9S; deal Cy 9C")
    given(state, "guinguette.second-chance")
    assert scores(state) == [0, -3, -3]
    assert [len(state.hand(name)) for name in state.players] == [5, 5, 5]


def test_queen__stays_when_the_second_chance_fails_and_an_exchange_does_not_win_it():
    state = go_on(dealt(*NO_QUEEN), "deal Ann 9D; deal Ben 9S; deal Cy 9C")
    go_on(all_say(state, "call"), "Ann exchange 2C; deal Ann QD")
    assert len(given(state, "guinguette.queen")) == 1
    assert state.pools["guinguette"] == 3


def test_without_the_extra_card_vying_begins_at_once():
    state = dealt(*NO_QUEEN, options={"extra_card": "not-drawn"})
    not_given(state, "guinguette.second-chance")
    assert (state.to_act, len(state.hand("Ann")), state.pools["guinguette"]) == ("Ann", 4, 3)


@pytest.mark.parametrize(
    ("hand", "ranks"),
    [
        ("JS TH 9C 2D", "JT9"),
        ("3S 2S AS KD", "32A"),
        ("QS JH TC 9D", "JT9"),
        ("8S 7H 6C 5D 4S", "876"),
        ("5S 4H 4C 3D", "543"),
        ("KS QH JC TD", ""),
        ("2S AH KC QD", ""),
        ("7S 6H AC KD", ""),
        ("9S 8S 6S 5S", ""),
    ],
)
def test_a_hand_counts_its_best_run_of_three_below_the_queen(hand, ranks):
    cabaret = best_cabaret(sum(CARDS[code].bit for code in hand.split()))
    assert "".join(str(card.rank) for card in cabaret) == ranks
    assert all(isinstance(card, Card) and str(card) in hand for card in cabaret)


def test_cabaret__is_shown_by_its_winner_alone():
    state = all_say(dealt(*BEN_BEST), "call")
    (shown,) = given(state, "guinguette.cabaret")
    assert "♠J ♥10 ♣9" in shown.text
    view = state.view("Ann")
    assert [str(card) for card in view.hand("Ben")] == ["JS", "TH", "9C", "??"]
    assert {str(card) for card in view.hand("Cy")} == {"??"}


def test_vying__offers_a_call_three_raises_and_a_fold_even_with_nothing_to_match():
    state = dealt(*BEN_BEST)
    assert legal(state) == {"call", "raise 1", "raise 2", "raise 4", "fold"}
    refused(state, "Ann raise 3", "guinguette.vying")
    refused(state, "Ben call", "guinguette.vying")


def test_vying__a_raise_first_makes_the_bets_level():
    # Ann pays 1, Ben 1 + 2, Cy 3, and Ann 2 + 4 to stand at 7.
    state = say(dealt(*BEN_BEST), "raise 1, raise 2, call, raise 4")
    given(state, "guinguette.vying")
    assert scores(state) == [-7, -6, -6]
    assert state.pools["cabaret"] == 3 + 13


def test_vying__goes_round_until_those_still_in_are_level():
    state = say(dealt(*BEN_BEST), "call, call, raise 2, fold")
    assert state.to_act == "Ben"
    say(state, "raise 1")
    assert state.to_act == "Cy"
    say(state, "call")
    given(state, "guinguette.vying")
    # Ben and Cy bet 3 each, and Ben's J-10-9 takes those and the 3 staked.
    assert scores(state) == [0, -3 - 3 + 9, -6]
    assert "keep" in legal(state)


def test_vying__gives_the_dealer_his_word_though_the_bets_are_level():
    state = say(dealt(*BEN_BEST), "fold, call")
    given(state, "guinguette.vying")
    assert state.to_act == "Cy"
    assert "fold" in legal(state)


def test_vying__has_no_limit_on_raises():
    state = say(dealt(*BEN_BEST), ",".join(["raise 4"] * 30))
    given(state, "guinguette.vying")
    assert "raise 4" in legal(state)
    assert state.pools["cabaret"] == 3 + 4 * (28 + 29 + 30)


def test_showdown__leaves_out_a_player_who_folded_but_he_plays_on():
    state = say(dealt(*BEN_BEST), "call, fold, call")
    (won,) = given(state, "guinguette.showdown")
    assert (won.player, won.amount) == ("Cy", 3)
    assert say(state, "keep").to_act == "Ben"


def test_showdown__between_equals_goes_to_the_earlier_seat_whoever_spoke_last():
    state = say(dealt("QD 8S 7S 6S", "KH QH 5S 3C", "KC 8D 7H 6C"), "call, fold, raise 1, call")
    (won,) = given(state, "guinguette.showdown")
    assert (won.player, won.amount) == ("Ann", 5)


def test_showdown__without_a_cabaret_leaves_stakes_and_bets():
    state = say(dealt(*NO_CABARET), "raise 2, call, call")
    given(state, "guinguette.showdown")
    assert state.pools["cabaret"] == 9
    assert scores(state) == [-2, -5, -5]


@pytest.mark.parametrize("reading", ["needs-cabaret", "takes-bets"])
def test_showdown__rewards_a_lone_player_with_a_cabaret_though_he_never_spoke(reading):
    state = say(dealt(*BEN_BEST, options={"lone_vier": reading}), "fold, fold")
    (won,) = given(state, "guinguette.showdown")
    assert (won.player, won.amount) == ("Cy", 3)


@pytest.mark.parametrize(
    ("reading", "ben", "left"), [("needs-cabaret", -8, 9), ("takes-bets", -2, 3)]
)
def test_lone_vier__without_a_cabaret(reading, ben, left):
    # Ann bets 1 and Ben 5, on top of the 3 staked.
    state = say(dealt(*NO_CABARET, options={"lone_vier": reading}), "raise 1, raise 4, fold, fold")
    given(state, "guinguette.lone-vier")
    assert scores(state) == [-1, ben, -3]
    assert state.pools["cabaret"] == left


def test_first_exchange__is_one_card_paid_for_as_it_is_discarded():
    state = at_first_exchange(*NO_CABARET)
    assert legal(state) == {"keep", "exchange QD", "exchange KS", "exchange 9H", "exchange 2C"}
    go_on(state, "Ann exchange 2C")
    given(state, "guinguette.first-exchange")
    assert (state.to_act, state.scores["Ann"], state.pools["cotillon"]) == (None, -2, 5)
    assert go_on(state, "deal Ann QS").to_act == "Ben"


def test_reshuffle__returns_a_discard_for_the_next_player_but_not_for_its_owner():
    state = go_on(at_first_exchange(*NO_CABARET), "Ann exchange 2C")
    refused(state, "deal Ann 2C", "guinguette.first-exchange")
    go_on(state, "deal Ann QS; Ben exchange 3C; deal Ben 2C")
    assert len(given(state, "guinguette.reshuffle")) == 2


def test_an_exchange_hides_whether_a_shown_card_is_still_held():
    views = [
        go_on(at_first_exchange(*NO_CABARET), f"Ann exchange {card}; deal Ann QS").view("Ben")
        for card in ("QD", "2C")
    ]
    assert views[0] == views[1]


def test_trumps__are_any_suit_that_eldest_names_after_the_first_exchange():
    state = all_say(at_first_exchange(*NO_CABARET), "keep")
    assert legal(state) == {"trump S", "trump H", "trump D", "trump C"}
    refused(state, "Ben trump H", "guinguette.trumps")
    assert str(go_on(state, "Ann trump C").trump) == "C"


def test_stay__eldest_may_pass_and_the_first_who_stayed_then_leads():
    state = at_first_lead(dealt(*NO_CABARET), "pass, stay, stay")
    given(state, "guinguette.stay")
    assert (state.to_act, state.hand("Ann")) == ("Ben", ())
    assert play(state, "KH 4H").to_act == "Ben"


def test_stay__a_passed_hand_does_not_rejoin_the_stock():
    state = at_second_exchange(dealt(*NO_CABARET), "pass, stay, stay")
    given(state, "guinguette.stay")
    refused(go_on(state, "Ben exchange 3C"), "deal Ben KS", "guinguette.second-exchange")


def test_walkover__gives_a_lone_stayer_the_cotillon_and_nothing_more():
    state = at_second_exchange(dealt(*NO_CABARET, pools={"held_over": 7}), "pass, stay, pass")
    given(state, "guinguette.walkover")
    assert scores(state) == [0, 0, -3]
    assert (state.to_act, state.pools["held_over"]) == (None, 7)


def test_walkover__with_nobody_leaves_the_cotillon_and_eldest_deals_next():
    state = at_second_exchange(dealt(*NO_CABARET), "pass, pass, pass")
    given(state, "guinguette.walkover")
    go_on(state, "deal Ben QD KS 9H 2C")
    assert (state.dealer, state.pools["cotillon"]) == ("Ann", 6)


def test_second_exchange__goes_on_until_the_player_keeps():
    state = at_second_exchange(dealt(*NO_CABARET))
    go_on(state, "Ann exchange 2C; deal Ann 2H; Ann exchange 2H")
    refused(state, "deal Ann 2C", "guinguette.second-exchange")
    go_on(state, "deal Ann QS; Ann keep; Ben exchange 3C; deal Ben 2C; Ben keep; Cy keep")
    assert scores(state) == [-4, -5, -3]
    assert state.pools["cotillon"] == 9
    assert "play QS" in legal(state)


def test_second_exchange__must_end_with_keep_when_the_stock_is_empty():
    pack = ["QD", *(code for code in CARDS if code not in ("QD", "JK"))]
    state = at_second_exchange(dealt(*(" ".join(pack[at : at + 4]) for at in range(0, 32, 4))))
    for out, drawn in zip(["QD", *pack[32:]], pack[32:], strict=False):
        go_on(state, f"Ann exchange {out}; deal Ann {drawn}")
    assert legal(state) == {"keep"}
    assert "empty" in refused(state, f"Ann exchange {pack[-1]}", "guinguette.second-exchange")
    assert state.pools["cotillon"] == 8 + 2 * 20
    assert len(legal(say(state, "keep"))) == 5


def test_second_exchange__round_the_table_is_one_card_a_turn_until_all_have_kept():
    state = at_second_exchange(dealt(*NO_CABARET, options={"second_exchange": "round-the-table"}))
    go_on(state, "Ann exchange 2C; deal Ann 2H")
    refused(state, "Ann exchange 2H", "guinguette.second-exchange")
    go_on(state, "Ben keep; Cy exchange 4H; deal Cy 2C; Ann exchange 2H; deal Ann QS")
    go_on(state, "Cy keep; Ann keep")
    assert "play QS" in legal(state)


def test_play__is_led_by_eldest():
    refused(at_first_lead(dealt(*NO_CABARET)), "Ben play KH", "guinguette.play")


def test_follow__suit_if_able():
    state = play(at_first_lead(dealt("QD KH 2C 2D", "QH 5H KS 3C", "KC QC 7D 4H")), "KH")
    refused(state, "Ben play KS", "guinguette.follow")
    assert legal(state) == {"play QH", "play 5H"}


def test_head__the_best_card_so_far_and_not_just_the_lead():
    state = play(at_first_lead(dealt("QD 6H 2C 2D", "JH 5H AH KS", "KH QH 7H 4C")), "6H")
    refused(state, "Ben play AH", "guinguette.head")
    refused(state, "Ben play KS", "guinguette.follow")
    assert legal(state) == {"play JH"}
    assert legal(play(state, "JH")) == {"play KH", "play QH"}


def test_head__is_not_asked_of_a_plain_suit_once_the_trick_is_trumped():
    state = play(at_first_lead(dealt("QD 6H 2C 2D", "2S 5C 7C KD", "KH 3H KS 4C")), "6H")
    assert legal(play(state.copy(), "2S")) == {"play KH", "play 3H"}
    trumps_led = play(at_first_lead(dealt("QD 6S 2C 2D", "2S 7S 7C KD", "KH 3H KS 4C")), "6S")
    refused(trumps_led, "Ben play 2S", "guinguette.head")


def test_must_trump__and_overtrump_when_void():
    state = play(at_first_lead(dealt("QD 6H 2C 2D", "8S 2S 7C KD", "KS 9S 3S 4C")), "6H")
    refused(state, "Ben play 7C", "guinguette.must-trump")
    assert legal(state) == {"play 8S", "play 2S"}
    play(state, "8S")
    assert "overtrump" in refused(state, "Cy play 3S", "guinguette.must-trump")
    assert legal(state) == {"play KS", "play 9S"}


def test_must_trump__even_when_it_cannot_win():
    state = play(at_first_lead(dealt("QD 6H 2C 2D", "8S 2S 7C KD", "AS 3S 5D 4C")), "6H 8S")
    refused(state, "Cy play 4C", "guinguette.must-trump")
    assert legal(state) == {"play AS", "play 3S"}


def test_trick__the_ace_is_low_the_queen_is_plain_and_any_trump_wins():
    state = at_first_lead(dealt("QD AH 2C 2D", "KD 2H 7C 9C", "AS 3H 5D 8H"))
    play(state, "QD KD 5D 2H 3H AH 8H")
    assert legal(state) == {"play 2C", "play 2D"}
    play(state, "2D 7C AS 2C 9C")
    winners = [(won.player, str(won.card)) for won in given(state, "guinguette.trick")]
    assert winners == [("Ben", "KD"), ("Cy", "3H"), ("Cy", "8H"), ("Cy", "AS")]


def test_cotillon__goes_to_most_tricks_and_not_to_the_first_with_two():
    hands = ("KH QH 2C 2D", "3H 4H KC QC", "9S 7S 5S 2S")
    state = go_on(dealt(*hands), "deal Ann 8C; deal Ben JC; deal Cy KS")
    play(at_first_lead(state, "stay, stay, pass"), "KH 3H QH 4H 2C JC KC 8C QC 2D")
    (won,) = given(state, "guinguette.cotillon")
    assert (won.player, won.amount) == ("Ben", 3)
    not_given(state, "guinguette.one-trick")
    not_given(state, "guinguette.no-trick")


def test_cotillon__between_equals_goes_to_the_first_to_that_number():
    # Ann wins the first and last tricks, and Ben the two between.
    state = at_first_lead(dealt("KH 2C 4C QD", "3H KC QC 2D", "9S 7S 5S 2S"), "stay, stay, pass")
    play(state, "KH 3H 2C QC KC 4C 2D QD")
    (won,) = given(state, "guinguette.cotillon")
    assert won.player == "Ben"
    assert scores(state) == [0, 0, -3]


def test_cotillon__stays_when_four_players_win_a_trick_each():
    hands = ("KH 2C QD 2S", "2H KC 2D 5S", "4H 4C KD 7S", "8H 8C 8D KS")
    state = at_first_lead(dealt(*hands))
    play(state, "KH 2H 4H 8H 2C KC 4C 8C 2D KD 8D QD 7S KS 2S 5S")
    given(state, "guinguette.cotillon")
    assert state.pools["cotillon"] == 4 + 4 * 2
    assert scores(state) == [-1, -5, -5, -5]


def test_one_trick__pays_two_after_the_cotillon_is_won():
    state = at_first_lead(dealt("KH QH JH QD", "3H 5H 8H KD", "9S 7S 5S 2S"), "stay, stay, pass")
    play(state, "KH 3H QH 5H JH 8H QD KD")
    given(state, "guinguette.one-trick")
    not_given(state, "guinguette.slam")
    assert scores(state) == [3, -5, -3]
    assert state.pools["cotillon"] == 2


def test_no_trick__costs_each_what_the_cotillon_held_at_the_first_lead():
    # Two exchanges bring the cotillon to 3 + 4. Ben takes one trick, and Cy none.
    state = at_second_exchange(dealt("KH QH JH QD", "3H 5H 8H KD", "2C 5C 8C JC"))
    go_on(state, "Ann keep; Ben keep; Cy exchange 2C; deal Cy 3C; Cy exchange 3C; deal Cy KC")
    say(state, "keep")
    assert "fine for no trick: 7" in [badge.text for badge in table_of(state).badges()]
    play(state, "KH 3H 5C QH 5H 8C JH 8H JC QD KD KC")
    given(state, "guinguette.no-trick")
    assert scores(state) == [7, -5, -3 - 4 - 7]
    assert state.pools == {"guinguette": 0, "cabaret": 3, "cotillon": 2, "held_over": 7}


def test_slam__takes_one_from_every_player_passed_or_not():
    state = play(at_first_lead(dealt(*SLAM), "stay, stay, pass"), "KS 2H QS 5H JS 8H QD JH")
    given(state, "guinguette.slam")
    assert scores(state) == [3 + 2, -3 - 1 - 3, -3 - 1]
    assert state.pools["held_over"] == 3


def test_held_over__pots_go_to_a_slam_but_not_those_of_its_own_deal():
    state = play(at_first_lead(dealt(*SLAM, pools={"held_over": 20})), SLAM_PLAY)
    (won,) = given(state, "guinguette.held-over")
    assert won.amount == 20
    assert scores(state) == [3 + 20 + 2, -7, -7]
    assert state.pools["held_over"] == 6


def all_pass(state, eldest):
    names = NAMES[eldest:3] + NAMES[:eldest]
    go_on(state, ";".join(f"deal {name} {hand}" for name, hand in zip(names, SLAM, strict=True)))
    return at_second_exchange(state, "pass, pass, pass")


def test_pots_wait_for_a_slam():
    state = all_pass(play(at_first_lead(dealt(*SLAM)), SLAM_PLAY), 1)
    assert (state.pools["cotillon"], state.pools["held_over"]) == (3, 6)


def test_held_over__pots_may_return_one_a_deal():
    # The first deal's cotillon is 3 and the starting 5, so Ben and Cy each make a pot of 8.
    state = dealt(*SLAM, pools={"held_over": 5}, options={"held_over": "one-a-deal"})
    play(at_first_lead(state), SLAM_PLAY)
    assert (state.pools["cotillon"], state.pools["held_over"]) == (0, 16)
    for eldest, cotillon, held_over in [(1, 11, 8), (2, 22, 0), (0, 25, 0)]:
        all_pass(state, eldest)
        assert (state.pools["cotillon"], state.pools["held_over"]) == (cotillon, held_over)
    assert len(given(state, "guinguette.held-over")) == 3


def test_badges_show_bets_folding_and_only_the_cabarets_that_can_be_seen():
    state = say(dealt(*BEN_BEST), "raise 1, raise 2, fold")
    assert badges(state, 0) == ["cabaret 5-4-3", "bet 1", "2 to call"]
    assert badges(state, 1) == ["cabaret J-10-9", "bet 3"]
    assert badges(state.view("Ann"), 1) == ["bet 3"]
    assert badges(state.view("Ann"), 2) == ["folded"]


def test_badges_show_who_stays_and_who_has_passed():
    view = at_second_exchange(dealt(*NO_CABARET), "pass, stay, stay").view("Cy")
    assert [badges(view, seat) for seat in range(3)] == [["passed"], ["stays"], ["stays"]]
