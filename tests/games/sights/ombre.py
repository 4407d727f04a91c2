"""Discards and the stock are never shown. Matadors are claimed only once they have been played."""


def may_see(deal, player):
    return deal.as_usual(player)
