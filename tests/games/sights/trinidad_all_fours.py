"""Every card that is kicked is seen by all. Partners do not see each other's hands."""


def may_see(deal, player):
    return deal.as_usual(player)
