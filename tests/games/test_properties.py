"""What must hold in every game, edition and number of players, and under every reading."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from rules_engine import (
    Action,
    Chose,
    Dealt,
    IllegalActionError,
    SetupError,
    State,
    all_games,
    find_game,
    format_record,
    parse_record,
    replay,
)
from rules_engine.core.actions import PLAYER_VERBS
from rules_engine.core.cards import SUITS, UNSEEN, cards_in
from rules_engine.core.dealer import Dealer
from rules_engine.core.view import unwrap

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
DEALS = 3


def setups():
    for game in all_games():
        for edition in game.editions:
            for players in edition.players:
                yield game.id, edition.id, players, ()
        for option in game.options.values():
            for reading in option.readings:
                if all(reading != edition.readings[option.name] for edition in game.editions):
                    yield first_that_allows(game, ((option.name, reading),))


def first_that_allows(game, readings):
    for edition in game.editions:
        setup = game.id, edition.id, edition.players[-1], readings
        try:
            opening(setup)
        except SetupError:
            continue
        return setup
    raise AssertionError(f"no edition of {game.id} allows {readings}")


def opening(setup):
    game, edition, players, readings = setup
    return State(game, NAMES[:players], edition=edition, options=dict(readings))


@cache
def random_record(setup):
    state, cards, choices = opening(setup), Random(f"cards {setup}"), Random(f"choices {setup}")
    table = unwrap(state)
    while not state.winners and not (table.between_deals and table.deals == DEALS):
        if state.to_act:
            state.apply(choices.choice(state.legal_actions()))
        else:
            state.deal(cards)
    return state.record()


def positions(setup, every=1):
    """The state after every so many steps. It is one object, changed in place."""
    state = opening(setup)
    for number, step in enumerate(random_record(setup).steps):
        state.apply(step)
        if number % every == 0:
            yield state


def label(setup):
    game, edition, players, readings = setup
    return "-".join([game, edition, str(players), *(f"{k}={v}" for k, v in readings)])


pytestmark = pytest.mark.parametrize("setup", list(setups()), ids=label)


def test_cards_and_counters_are_conserved(setup):
    for state in positions(setup):
        table = unwrap(state)
        places = [table.stock, *table.hands, *table.discards, *table.played, *table.turned]
        held = Counter(card for place in places for card in cards_in(place))
        assert held == Counter(cards_in(table.pack()))
        if table.target() is None:
            assert sum(state.scores.values()) + sum(state.pools.values()) == 0
            assert min(state.pools.values()) >= 0


def test_a_record_round_trips_and_each_event_has_a_rule_and_a_sentence(setup):
    record = random_record(setup)
    read = parse_record(format_record(record))
    assert read == record
    events = replay(read).events
    assert events == replay(record).events
    assert {event.rule for event in events} <= set(find_game(record.game).rules)
    assert not set("".join(event.text for event in events)) & set("{}<>[]")


def test_dealing_by_whole_rounds_is_the_same_as_dealing_to_each_player(setup):
    state = opening(setup)
    table = unwrap(state).copy()
    state.deal(Random(1))
    table.open_deal()
    Dealer(Random(1)).serve(table)
    assert vars(table) == vars(unwrap(state))


def test_a_copy_leaves_its_parent_alone(setup):
    rng = Random(1)
    for state in positions(setup, every=37):
        before = repr(vars(unwrap(state))), state.record(), state.events
        twin = state.copy()
        while twin.to_act:
            twin.apply(rng.choice(twin.legal_actions()))
        twin.deal(rng)
        assert (repr(vars(unwrap(state))), state.record(), state.events) == before
        for name, value in vars(unwrap(state)).items():
            flat = {dict: dict.values, list: list}.get(type(value), lambda alone: [alone])(value)
            assert not any(isinstance(item, list | dict | set) for item in flat), name
            if isinstance(value, list | dict):
                assert getattr(unwrap(state.copy()), name) is not value


def test_whatever_is_not_listed_is_refused_with_a_rule_and_changes_nothing(setup):
    rng, rules = Random(2), find_game(setup[0]).rules
    for state in positions(setup, every=13):
        if not state.to_act:
            continue
        table = unwrap(state)
        values = {
            "nothing": [None],
            "card": [*state.hand(state.to_act), rng.choice(cards_in(table.pack()))],
            "suit": SUITS[:1],
            "number": [0, 3, 99],
        }
        before = vars(table.copy())
        for verb in [*(action.verb for action in table.legal[:1]), rng.choice([*PLAYER_VERBS])]:
            for action in (Action(verb, value) for value in values[PLAYER_VERBS[verb]]):
                if action not in state.legal_actions():
                    with pytest.raises(IllegalActionError) as refusal:
                        state.apply(action)
                    assert refusal.value.rule in rules
        assert vars(table) == before


def swapped(step, first, second):
    swap = {first: second, second: first}
    verb, cards = step.action.verb, tuple(swap.get(card, card) for card in step.action.cards)
    if not cards:
        return step
    return replace(step, action=Action(verb, cards if verb == "deal" else cards[0]))


def announced(state):
    """What the rules made known to the whole table, gathered without the help of a view."""
    table = unwrap(state)
    secret = (event for event in state.events if isinstance(event, Chose | Dealt))
    hidden = {
        event
        for event in secret
        if (
            not event.face_up
            if isinstance(event, Dealt)
            else event.action.verb in table.SECRET_VERBS
        )
    }
    return [event for event in state.events if event not in hidden], state.to_act, table.shown


def never_seen(state, seat):
    table = unwrap(state)
    seen = table.known_to(seat) | sum(table.played) | sum(table.turned)
    for step in state.record().steps:
        if step.player is None or table.confides_in(state.players.index(step.player), seat):
            seen |= sum(step.action.cards)
    return cards_in(table.pack() & ~seen)


def test_a_view_does_not_change_when_unseen_cards_do(setup):
    rng, compared = Random(3), 0
    for state in positions(setup, every=4):
        table, seat = unwrap(state), rng.randrange(len(state.players))
        if table.deals > 1:
            break
        unseen = never_seen(state, seat)
        held = [card for card in unseen if not card & table.stock]
        if not held:
            continue
        record, pair = state.record(), (rng.choice(held), rng.choice(unseen))
        try:
            other = replay(replace(record, steps=tuple(swapped(s, *pair) for s in record.steps)))
        except IllegalActionError:
            continue
        if announced(other) == announced(state):
            assert other.view(state.players[seat]) == state.view(state.players[seat])
            compared += unwrap(other).hands != table.hands
    assert compared, "no pair of positions was compared"


def test_a_view_shows_its_own_hand_and_the_size_of_the_others(setup):
    for state in positions(setup, every=11):
        player = state.players[1]
        view = state.view(player)
        assert view.hand(player) == state.hand(player)
        assert view.legal_actions() == (state.legal_actions() if player == state.to_act else ())
        for other in state.players:
            assert len(view.hand(other)) == len(state.hand(other))
            assert set(view.hand(other)) <= {*state.hand(other), UNSEEN}
