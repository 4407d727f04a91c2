"""Bids are made without showing a card."""


def may_see(deal, player):
    return deal.as_usual(player)
