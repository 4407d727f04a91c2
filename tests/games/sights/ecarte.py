"""Discards and draws are secret. A king that is announced is known to both."""


def may_see(deal, player):
    return deal.as_usual(player) | deal.shown_by("king")
