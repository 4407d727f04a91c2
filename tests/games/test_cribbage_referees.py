"""Random deals of six-card Cribbage, put to two programs that others wrote."""

from random import Random

import pyspiel
from cribbage_scorer import cribbage_scorer

from rules_engine import Scored, State

DEALS = 300
RANKS = "A23456789TJQK"
PLAYERS = ["Ann", "Ben"]
GO = 52 + 52 * 52


def random_deal(rng, **options):
    """The state as each card of the play is due, and then at the end of the deal."""
    state = State("cribbage", PLAYERS, edition="hoffmann-1909", options=options)
    while not (state.between_deals and state.deal_number):
        if not state.to_act:
            state.deal(rng)
            continue
        action = rng.choice(state.legal_actions())
        yield state, action
        state.apply(action)
    yield state, None


def number(card):
    return 13 * "CDHS".index(card.suit) + RANKS.index(card.rank)


def check_against_open_spiel(game, rng):
    """OpenSpiel allows a flush of four in the crib, which is one of our readings."""
    theirs, laid_out, seats = game.new_initial_state(), {name: [] for name in PLAYERS}, {}
    for state, action in random_deal(rng, flush="hand-or-crib"):
        if action and action.verb == "discard":
            laid_out[state.to_act].append(action.card)
            continue
        if not seats:
            seats = {"Ben": 0, "Ann": 1}  # Its first dealer sits first.
            for name in seats:
                for card in (*state.hand(name), *laid_out[name]):
                    theirs.apply_action(number(card))
            while not theirs.is_chance_node():
                (name,) = (it for it in seats if seats[it] == theirs.current_player())
                pair = [number(card) for card in laid_out[name]]
                either = {52 + 52 * one + other for one, other in (pair, pair[::-1])}
                theirs.apply_action(min(either & set(theirs.legal_actions())))
            theirs.apply_action(number(*state.cards("starter")))
        while not theirs.is_chance_node() and theirs.legal_actions() == [GO]:
            theirs.apply_action(GO)
        assert [state.scores[name] for name in seats] == theirs.returns(), state.record()
        if action:
            assert theirs.current_player() == seats[state.to_act]
            assert sorted(number(it.card) for it in state.legal_actions()) == theirs.legal_actions()
            theirs.apply_action(number(action.card))


def test_open_spiel_agrees_on_each_turn_choice_and_score():
    game, rng = pyspiel.load_game("cribbage"), Random(1)
    for _ in range(DEALS):
        check_against_open_spiel(game, rng)


def as_pairs(cards):
    return [(RANKS.index(card.rank) + 1, str(card.suit)) for card in cards]


def points_by(events, *rules):
    scored = (it for it in events if isinstance(it, Scored))
    return sum(it.points for it in scored if it.rule.partition(".")[2] in rules)


def check_against_the_scorer(rng):
    row = []
    for state, action in random_deal(rng):
        if action and action.verb == "play":
            events = state.copy().apply(action)
            row.append(action.card)
            ours = points_by(events, "play-fifteen", "play-pairs", "play-runs", "thirty-one")
            assert ours == cribbage_scorer.play_score_ongoing(as_pairs(row))[1], row
            if points_by(events, "go", "thirty-one"):
                row = []
    (starter,) = as_pairs(state.cards("starter"))
    shows = [("Ann", state.hand("Ann")), ("Ben", state.hand("Ben")), ("Ben", state.cards("crib"))]
    theirs = dict.fromkeys(PLAYERS, 0)
    for place, (name, cards) in enumerate(shows):
        theirs[name] += cribbage_scorer.show_calc_score(starter, as_pairs(cards), place == 2)[0]
    for name in PLAYERS:
        his = [it for it in state.events if isinstance(it, Scored) and name in it.players]
        assert points_by(his, "fifteens", "pairs", "runs", "flush", "nob") == theirs[name], shows


def test_cribbage_scorer_agrees_on_each_card_and_each_players_shows():
    rng = Random(2)
    for _ in range(DEALS):
        check_against_the_scorer(rng)
