from dataclasses import replace
from random import Random

from rules_engine.analysis.session import deal_due
from rules_engine.core.cards import HEARTS
from tests.games.cases import NO_PIPS, TWO_EACH, Cases, deal_for, play
from tests.games.worked import go_on, legal

pitch = Cases("pitch", "Ann Ben")


def test_pack():
    pitch.check_pack()


def test_deal():
    pitch.check_deal()


def test_pitch():
    pitch.check_pitch()


def test_pitch__leaves_no_room_to_beg():
    pitch.refuses(pitch(pitch.dealt), "Ann beg", "pitch")


def test_pitch__passes_with_the_deal():
    state = play(pitch(deal_for(TWO_EACH, ["Ann", "Ben"])), TWO_EACH)
    state.apply("deal Ben AH KH 9S 8S 7D 3C")
    state.apply("deal Ann 2H JH QS TS 6D 5C")
    pitch.refuses(state, "Ann play 2H", "pitch")
    state.apply("Ben play 7D")
    assert str(state.trump) == "D"


def test_play():
    pitch.check_play()


def test_follow():
    pitch.check_follow(may_trump=True)


def test_trick():
    pitch.check_trick(TWO_EACH, "Ann Ben Ben Ann Ann Ben")


def test_high():
    assert pitch.scored(pitch.played_out(TWO_EACH), "high") == ["Ann 1"]


def test_low__stays_with_its_holder_when_captured():
    assert pitch.scored(pitch.played_out(TWO_EACH), "low") == ["Ben 1"]


def test_jack():
    caught = "AH JH, KH 2H, 9S QS, 8S TS, 7D 6D, 3C 5C"
    assert pitch.scored(pitch.played_out(TWO_EACH), "jack") == ["Ben 1"]
    assert pitch.scored(pitch.played_out(caught), "jack") == ["Ann 1"]
    assert pitch.scored(pitch.played_out(NO_PIPS), "jack") == ["nobody"]


def test_game():
    assert pitch.scored(pitch.played_out(TWO_EACH), "game") == ["Ann 1"]


def test_game__adds_partners_tricks():
    # Ben wins a ten. Ann's ace, king and queen (9) and Cy's ace (4) beat it only together.
    tricks = "AH KH QH 2H, 2S TS 3S 4S, 2D 3D AD 4D, 5D 6D 7D 8D, 2C 3C 4C 5C, 6C 7C 8C 9C"
    four = replace(pitch, players="Ann Ben Cy Di")
    assert four.scored(four.played_out(tricks), "game") == ["Ann Cy 1"]


def test_tied_game__foster_p_328():
    assert pitch.scored(pitch.played_out(NO_PIPS), "tied-game") == ["nobody"]


def test_tied_game__goes_to_eldest_in_cassell():
    assert pitch.scored(pitch.played_out(NO_PIPS, edition="cassell"), "tied-game") == ["Ann 1"]


def test_target__is_counted_out_in_order():
    # High brings Ann to 6, and Low puts Ben out before she can add Game.
    state = pitch.played_out(TWO_EACH, scores={"Ann": 5, "Ben": 6})
    pitch.refuses(state, "deal Ben AH KH 9S 8S 7D 3C", "target")
    assert (state.winners, state.scores) == (("Ben",), {"Ann": 6, "Ben": 7})


def test_target__is_nine_in_cassell():
    state = pitch.played_out(TWO_EACH, edition="cassell", scores={"Ann": 7, "Ben": 6})
    pitch.refuses(state, "deal Ben AH KH 9S 8S 7D 3C", "target")
    assert (state.winners, state.scores) == (("Ann",), {"Ann": 9, "Ben": 8})


def test_pitch__needs_a_trump_when_a_record_names_them():
    no_hearts = "deal {} AS KS 9D 8D 7C 3C"
    assert "none to lead" in pitch.refuses(
        pitch.at_first_lead(""), no_hearts.format("Ann"), "pitch"
    )
    state = pitch.at_first_lead("deal Ann AH 2S 3S 4S 5S 6S;" + no_hearts.format("Ben"))
    assert legal(state) == {"play AH"}


def test_cards_drawn_at_random_give_the_pitcher_one_of_the_named_trumps():
    for seed in range(40):  # About one hand in six has no heart.
        state = pitch.at_first_lead("")
        state.deal(Random(seed))
        assert {action.card.suit.name for action in state.legal_actions()} == {"hearts"}


def test_the_deal_after_one_with_named_trumps_is_free():
    state = go_on(
        pitch.played_out(TWO_EACH), "deal Ben AS KS 9D 8D 7C 3C; deal Ann 2H JH QS TS 6D 5C"
    )
    assert len(legal(state)) == 6


def test_a_sitting_deals_the_pitcher_one_of_the_named_trumps():
    for seed in range(40):  # One hand in six has no heart.
        state = pitch.at_first_lead("")
        deal_due(state, seed)
        assert {action.card.suit for action in state.legal_actions()} == {HEARTS}


def test_trumps_that_were_turned_need_not_be_in_eldests_hand():
    state = Cases("all-fives", "Ann Ben").at_first_lead("deal Ann AS KS 9D 8D 7C 3C")
    assert len(state.hand("Ann")) == 6
