import copy
import pickle
from random import Random

import pytest

from rules_engine import Action, IllegalActionError, RecordError, SetupError, Start, State


@pytest.fixture
def state():
    state = State("all-fours", ["Ann", "Ben"])
    for line in ["deal Ann AH 4H KS 9S TD 3C", "deal Ben JH QS 8S 7D 6C 5C", "turn 8H"]:
        state.apply(line)
    return state


def test_apply_returns_only_what_just_happened(state):
    state.apply(Action("stand"))
    state.apply("ann play a♥")
    assert {name: str(card) for name, card in state.trick.items()} == {"Ann": "AH"}
    assert [type(event).__name__ for event in state.apply("Ben play JH")] == ["Chose", "TrickWon"]
    assert state.trick == {}


def test_a_note_reaches_the_record(state):
    state.apply("Ann beg # Rashly.")
    assert state.record().steps[-1].note == "Rashly."


@pytest.mark.parametrize("text", ["", "Ann discard AH 4H", "Ann beg # why\nBen run"])
def test_text_must_be_one_action(state, text):
    with pytest.raises(RecordError, match="one at a time"):
        state.apply(text)


@pytest.mark.parametrize("action", [Action("play", "AH"), Action("play"), Action("dance")])
def test_an_action_made_by_hand_is_checked(state, action):
    state.apply("Ann stand")
    with pytest.raises(IllegalActionError):
        state.apply(action)


def test_a_seed_repeats_and_deal_stops_at_a_decision():
    first, second = (State("guimbarde", ["Ann", "Ben", "Cy"]) for _ in range(2))
    assert first.deal(Random(5)) == second.deal(Random(5))
    assert (first.to_act, first.deal(Random(6))) == ("Ann", [])


def test_a_view_hides_the_other_hand_and_how_it_was_dealt(state):
    view = state.view("Ann")
    assert [str(card) for card in view.hand("Ben")] == ["??"] * 6
    assert view.events[1].text == "Ben is dealt 6 cards."
    state.apply("Ann stand")
    assert view.legal_actions() == (Action("stand"), Action("beg"))


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_the_standard_ways_to_copy_give_a_state_that_plays_on_alone(state, clone):
    twin = clone(state)
    for line in ["Ann stand", "Ann play AH", "Ben play JH"]:
        twin.apply(line)
    assert (len(twin.hand("Ben")), len(state.hand("Ben"))) == (5, 6)


def test_a_bad_setup_names_the_choices():
    with pytest.raises(SetupError, match="3 to 8 players, not 2"):
        State("guimbarde", ["Ann", "Ben"])
    with pytest.raises(SetupError, match="list of names"):
        State("all-fours", "AB")


def test_a_start_takes_its_trump_as_a_suit_and_says_how_to_make_one():
    with pytest.raises(SetupError, match=r"parse_suit"):
        Start(phase="play", trump="H")
