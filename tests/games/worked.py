"""Helpers for worked cases: short records whose outcome is reasoned from the rules.

A game's cases are in `test_<game>.py`. A case for the rule `guimbarde.grand-mariage` is named
`test_grand_mariage`, or `test_grand_mariage__what_it_shows`, and must pass that id to `given` or
`refused`. `conftest.py` and `test_every_rule.py` enforce this.
"""

import pytest

from rules_engine import IllegalActionError, Start, State
from rules_engine.core.position import table_of
from rules_engine.records.lines import LineReader

asserted: set[str] = set()


def played(game, players, actions="", *, edition=None, options=None, **start):
    """The state after some actions. `players` is names with spaces; `start` is `[start]`."""
    state = State(game, players.split(), edition=edition, options=options, start=Start(**start))
    return go_on(state, actions)


def go_on(state, actions):
    """Apply action lines, parted by line ends or semicolons."""
    reader = LineReader(state.players, table_of(state).VERBS)
    for line in actions.replace(";", "\n").splitlines():
        for step in reader.steps(line.partition("#")[0]):
            state.apply(step)
    return state


def given(state, rule):
    """The events that carry this rule's id, of which there must be at least one."""
    events = [event for event in state.events if event.rule == rule]
    assert events, f"no event gave {rule}"
    asserted.add(rule)
    return events


def not_given(state, rule):
    assert not [event.text for event in state.events if event.rule == rule]


def refused(state, action, rule):
    """Assert that this rule refuses the action, and return the reason."""
    with pytest.raises(IllegalActionError) as refusal:
        state.apply(action)
    assert refusal.value.rule == rule
    asserted.add(rule)
    return refusal.value.reason


def legal(state):
    """The legal actions, as a set of texts such as `play AH`."""
    return {str(action) for action in state.legal_actions()}


def rule_named_by(module, test):
    """The rule id that a test's name claims: it need not be one of the game's."""
    game = module.rpartition(".")[2].removeprefix("test_")
    rule = test.removeprefix("test_").partition("__")[0]
    return f"{game}.{rule}".replace("_", "-")


def play_out(state):
    """Finish the deal with each player's first legal action, for where the order cannot matter."""
    while state.to_act:
        state.apply(state.legal_actions()[0])
    return state
