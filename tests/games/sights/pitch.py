"""Nothing is turned, and no card is seen until it is played."""


def may_see(deal, player):
    return deal.as_usual(player)
