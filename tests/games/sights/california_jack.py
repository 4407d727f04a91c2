"""The cut is seen by both. So is each card that comes to the top of a face-up stock."""


def may_see(deal, player):
    return deal.as_usual(player)
