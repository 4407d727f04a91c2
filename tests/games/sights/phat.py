"""The whole pack is dealt face down, and partners do not see each other's hands."""


def may_see(deal, player):
    return deal.as_usual(player)
