"""A hand is seen when its turn comes in the show, and the crib last. Pegging shows no card."""

from rules_engine import Noted


def may_see(deal, player):
    crib = deal.chosen("discard")
    showing = [event.details[0] for event in deal.of(Noted, "first-show", "show")]
    shown = deal.dealt_to(*showing) - crib
    return deal.as_usual(player) | shown | (crib if deal.of(Noted, "crib-show") else set())
