"""All that a program can observe of a record through the public API, boiled down to a digest.

It uses only names that release 1.0 has, so that any release can be asked.
"""

import hashlib

from rules_engine import Action, IllegalActionError, State

_WORDING = ("why", "details", "prize")
_PROBES = [Action(verb) for verb in ("give", "keep", "pass", "stand")] + [Action("bid", 4)]


def _plain(value):
    if isinstance(value, tuple | list):
        return [_plain(each) for each in value]
    return str(value)


def _facts(event):
    fields = event._asdict().items()
    return type(event).__name__, [_plain(value) for name, value in fields if name not in _WORDING]


def _position(position):
    return [
        position.to_act,
        position.dealer,
        position.sides,
        position.scores,
        position.pools,
        position.winners,
        str(position.trump),
        _plain(list(position.trick.items())),
        sorted(map(str, position.legal_actions())),
        [sorted(map(str, position.hand(player))) for player in position.players],
    ]


def _refusals(state):
    """The rule that refuses each card in the hand, and a few other actions."""
    legal = state.legal_actions()
    verbs = dict.fromkeys(action.verb for action in legal if action.cards)
    cards = sorted(state.hand(state.to_act), key=str)
    for action in [Action(verb, card) for verb in verbs for card in cards] + _PROBES:
        if action not in legal:
            try:
                state.apply(action)
            except IllegalActionError as refusal:
                yield refusal.rule


def observed(record, every_view=False):
    """For each step: its events, the position, the refusals, and one player's view or all."""
    state = State.opening(record)
    for number, step in enumerate(record.steps):
        facts = [[_facts(event) for event in state.apply(step)], _position(state)]
        if state.to_act:
            facts.append(list(_refusals(state)))
        players = state.players if every_view else [state.players[number % len(state.players)]]
        for view in map(state.view, players):
            facts += [_position(view), [_facts(event) for event in view.events[-8:]]]
        yield facts


def digest(record, every_view=False):
    return hashlib.sha256(repr(list(observed(record, every_view))).encode()).hexdigest()[:16]
