"""What each seat may see, written from the rules and apart from the engine's zones.

A game's module here has `may_see(deal, player)`: every card of which the rules have by now given
that player a sight. `test_secrecy.py` holds his views to exactly that. A sentence may also name a
card without saying where it is, as in "Nobody has ♦Q": `MERELY_NAMED` lists the rules that do.
"""

from importlib import import_module
from typing import NamedTuple

from rules_engine import Card, Chose, Dealt, Lapsed, Turned


def sights_of(game):
    return import_module(f"{__name__}.{game.replace('-', '_')}")


def cards_among(details):
    for detail in details:
        if isinstance(detail, Card):
            yield detail
        elif isinstance(detail, tuple):
            yield from cards_among(detail)


class Deal(NamedTuple):
    """All that has happened in a deal so far, with nothing hidden."""

    events: list
    state: object

    def of(self, kind, *rules):
        """The events of this kind, or only those of these rules, named without the game."""
        events = (event for event in self.events if isinstance(event, kind))
        return [it for it in events if not rules or it.rule.partition(".")[2] in rules]

    def dealt_to(self, *players):
        return {card for it in self.of(Dealt) if it.player in players for card in it.cards}

    def chosen(self, verb, *players):
        """The cards that these players, or any, have named with this verb."""
        choices = (it for it in self.of(Chose) if not players or it.player in players)
        return {card for it in choices if it.action.verb == verb for card in it.action.cards}

    def turned(self):
        return {event.card for event in self.of(Turned)}

    def shown_by(self, *rules):
        """The cards named when one of these rules gave something to a player."""
        events = (it for it in self.of(tuple, *rules) if not isinstance(it, Lapsed))
        return {card for it in events for card in cards_among(getattr(it, "details", ()))}

    def as_usual(self, player):
        """His own cards, and those that are turned up or played."""
        return self.dealt_to(player) | self.turned() | self.chosen("play")
