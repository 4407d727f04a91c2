"""Positions in which any good player would know what to do."""

from random import Random

import pytest

from rules_engine.analysis.players import AGENTS
from rules_engine.analysis.players.search import Search
from rules_engine.core.cards import HEARTS, cards_in
from rules_engine.core.position import table_of
from tests.games.worked import go_on, played

FOUR = "Ann Ben Cy Di"
FROM_THE_LEAD = {"phase": "play", "trump": HEARTS}

both = pytest.mark.parametrize(
    "agent", [AGENTS["sensible"], Search(100)], ids=["sensible", "search"]
)


def choice(state, agent=AGENTS["sensible"]):
    return str(agent(state.view(state.to_act), Random(1)))


def dealt(game, players, hands, actions="", **setup):
    """Deal each player the cards named for him, made up with the lowest spare black cards first."""
    state = played(game, players, **setup)
    table = table_of(state).copy()
    table.open_deal()
    named = " ".join([*hands.values(), actions]).replace(";", " ").split()
    spare = [str(card) for card in cards_in(table.stock) if str(card) not in named]
    spare.sort(key=lambda code: (code[1] == "H", code[0] in "AKQJT95"))
    for name in state.players:
        cards = hands.get(name, "").split()
        cards += [spare.pop(0) for _ in range(table.chance.sizes[0] - len(cards))]
        state.apply(f"deal {name} {' '.join(cards)}")
    return go_on(state, actions)


@both
@pytest.mark.parametrize(
    ("game", "prize"),
    [("all-fours", "JH"), ("trinidad-all-fours", "JH"), ("all-fives", "TH"), ("cinch", "5D")],
)
def test_a_scoring_card_is_kept_from_the_opponents_ace(game, prize, agent):
    hands = {"Ann": "AH", "Ben": f"{prize} 7H"}
    state = dealt(game, FOUR, hands, "Ann play AH", **FROM_THE_LEAD, **bidder(game))
    assert choice(state, agent) == "play 7H"


@pytest.mark.parametrize(
    ("game", "prize"),
    [("all-fours", "JH"), ("all-fives", "TH"), ("cinch", "5H"), ("don", "5H"), ("phat", "9H")],
)
def test_a_scoring_card_goes_on_partners_ace(game, prize):
    hands = {"Ann": "AH", "Ben": "3H", "Cy": f"{prize} 7H"}
    actions = "Ann play AH; Ben play 3H"
    assert choice(dealt(game, FOUR, hands, actions, **FROM_THE_LEAD, **bidder(game))) == (
        f"play {prize}"
    )


def bidder(game):
    return {"bidder": "Ann", "bid": 6} if game == "cinch" else {}


def test_the_last_player_catches_the_jack():
    hands = {"Ann": "JH", "Ben": "QH 3H"}
    state = dealt("all-fours", "Ann Ben", hands, "Ann play JH", **FROM_THE_LEAD)
    assert choice(state) == "play QH"


@pytest.mark.parametrize(("low", "card"), [("holder", "2H"), ("captor", "7H")])
def test_the_deuce_is_guarded_only_if_low_can_be_captured(low, card):
    hands = {"Ann": "AH", "Ben": "7H 2H"}
    state = dealt("all-fours", FOUR, hands, "Ann play AH", options={"low": low}, **FROM_THE_LEAD)
    assert choice(state) == f"play {card}"


@pytest.mark.parametrize(("game_point", "card"), [("pips", "3H"), ("trump-ten", "2C")])
def test_a_plain_ten_is_worth_a_trump_only_if_game_goes_by_pips(game_point, card):
    hands = {"Ann": "TS", "Ben": "3H 2C AD KD QD JD"}
    options = {"game_point": game_point}
    state = dealt("all-fours", "Ann Ben", hands, "Ann play TS", options=options, **FROM_THE_LEAD)
    assert choice(state) == f"play {card}"


@pytest.mark.parametrize(("points", "card"), [("fourteen", "3H"), ("sixty-three", "7H")])
def test_the_three_is_guarded_only_in_sixty_three(points, card):
    hands, start = {"Ann": "AH", "Ben": "7H 3H"}, FROM_THE_LEAD | bidder("cinch")
    state = dealt("cinch", FOUR, hands, "Ann play AH", options={"points": points}, **start)
    assert choice(state) == f"play {card}"


@pytest.mark.parametrize(
    ("hand", "action"), [("AH JH 2H 7S 8S 7D", "stand"), ("AS JS 2S AD 3D KC", "beg")]
)
def test_eldest_stands_on_trumps_and_begs_without(hand, action):
    assert choice(dealt("all-fours", "Ann Ben", {"Ann": hand}, "turn 8H")) == action


@pytest.mark.parametrize(
    ("hand", "score", "action"),
    [
        ("AH KH JH 2H 7S 7D", 0, "give"),
        ("AS JS 2S AD 3D KC", 0, "run"),
        ("AH KH JH 2H 7S 7D", 10, "run"),  # Cotton would let him give the game away.
    ],
)
def test_the_dealer_gives_a_point_only_for_good_trumps(hand, score, action):
    setup = {"edition": "cotton-1674", "scores": {"Ann": score}}
    state = dealt("all-fours", "Ann Ben", {"Ben": hand}, "turn 8H; Ann beg", **setup)
    assert choice(state) == action


def test_the_pitch_is_from_the_best_suit():
    assert choice(dealt("pitch", "Ann Ben", {"Ann": "AD JD 2D KS 9C 8C"})).endswith("D")


@both
@pytest.mark.parametrize("game", ["auction-pitch", "pedro", "cinch"])
def test_nothing_is_bid_on_rubbish(game, agent):
    rubbish = "8S 7S 8H 6H 7D 8C" + (" 6D 6C 4C" if game == "cinch" else "")
    assert (
        choice(dealt(game, FOUR, {"Ann" if game == "cinch" else "Ben": rubbish}), agent) == "pass"
    )


def test_three_sure_points_are_bid():
    # High and Low are certain, and the jack is safe behind the three top trumps.
    state = dealt("auction-pitch", FOUR, {"Ann": "AH KH QH JH 2H"}, edition="foster-1914-board")
    assert choice(state) in ("bid 3", "bid 4")


def test_the_last_bidder_bids_no_more_than_he_must():
    hands, actions = {"Di": "AH KH QH JH 2H"}, "Ann bid 1; Ben pass; Cy pass"
    state = dealt("auction-pitch", FOUR, hands, actions, edition="foster-1914-board")
    assert choice(state) == "bid 2"


@pytest.mark.parametrize(
    ("hand", "action"), [("AH KH QH JH 2H", "refuse"), ("8S 7S 8H 6H 7D 8C", "sell")]
)
def test_the_seller_keeps_the_pitch_only_with_a_better_hand(hand, action):
    state = dealt("auction-pitch", FOUR, {"Ann": hand}, "Ben bid 2; Cy pass; Di pass")
    assert choice(state) == action


def test_in_cinch_every_plain_card_goes_and_the_left_pedro_stays():
    actions = "Ann bid 7; Ben pass; Cy pass; Di pass"
    state = dealt("cinch", FOUR, {"Ann": "AH KH 3H 5D AS 9S 8C 7C 4D"}, actions)
    while state.to_act == "Ann":
        state.apply(f"Ann {choice(state)}")
    assert [str(card) for card in state.hand("Ann")] == ["AH", "KH", "3H", "5D"]


def guinguette(hands, actions="", **setup):
    hands = {"Ann": "KS KC 2D 8D", "Ben": "QS QC 2C 8C", "Cy": "QD KD 2S 8S"} | hands
    return dealt("guinguette", "Ann Ben Cy", hands, actions, **setup)


def test_without_a_cabaret_it_checks_but_will_not_pay():
    assert choice(guinguette({})) == "call"
    assert choice(guinguette({}, "Ann raise 1")) == "fold"


def test_it_stops_raising_even_with_the_best_cabaret():
    state = guinguette({"Ann": "JH TH 9H KS"}, "Ann call; Ben raise 4; Cy fold")
    answers = []
    while "fold" in map(str, state.legal_actions()) and len(answers) < 10:
        answers.append(choice(state).split()[0])
        go_on(state, f"Ann {choice(state)}" + ("; Ben raise 4" if answers[-1] == "raise" else ""))
    assert (answers[0], answers[-1]) == ("raise", "call")
    assert len(answers) < 10


def test_the_worst_cabaret_does_not_raise_a_raiser():
    assert not choice(guinguette({"Ben": "3H 2H AH QS"}, "Ann raise 2")).startswith("raise")


TO_TRUMPS = "Ann call; Ben call; Cy call; Ann keep; Ben keep; Cy keep"


def test_eldest_names_his_strong_suit_and_stays():
    state = guinguette({"Ann": "KH QH 7H 2D"}, TO_TRUMPS)
    assert choice(state) == "trump H"
    assert choice(go_on(state, "Ann trump H")) == "stay"


def test_a_hand_with_no_trick_in_it_passes_unless_it_is_the_last_one_left():
    hands, named = {"Cy": "QD 2S 4C 6S"}, f"{TO_TRUMPS}; Ann trump H"
    assert choice(guinguette(hands, f"{named}; Ann stay; Ben stay")) == "pass"
    assert choice(guinguette(hands, f"{named}; Ann pass; Ben pass")) == "stay"


@pytest.mark.parametrize(("held_over", "action"), [(0, "keep"), (200, "exchange 2D")])
def test_an_exchange_is_paid_for_only_when_much_is_at_stake(held_over, action):
    actions = f"{TO_TRUMPS}; Ann trump H; Ann stay; Ben stay; Cy pass"
    state = guinguette({"Ann": "KH QH JH 2D"}, actions, pools={"held_over": held_over})
    assert choice(state) == action


@pytest.mark.parametrize(("gruge", "card"), [("higher-melds", "7S"), ("every-meld", "9S")])
def test_a_rome_is_guarded_only_if_it_can_be_gruge(gruge, card):
    hands = {"Ann": "AS KH QD JC TH", "Ben": "7S 7H 9S 8D 6C"}
    state = dealt("romestecq", "Ann Ben", hands, "Ann play AS", options={"gruge": gruge})
    assert choice(state) == f"play {card}"


@pytest.mark.parametrize(
    ("reading", "card"), [("queen-captures-king", "QH"), ("queen-on-king", "7S")]
)
def test_the_queen_goes_on_the_king_only_if_the_grand_mariage_is_then_hers(reading, card):
    hands = {"Ann": "KH 8D 9D TD 9C", "Ben": "QH 7S 7D 7C 7H", "Cy": "AD AC AH TH TC"}
    options = {"grand_mariage": reading}
    state = dealt("guimbarde", "Ann Ben Cy", hands, "turn 8S; Ann play KH", options=options)
    assert choice(state) == f"play {card}"
