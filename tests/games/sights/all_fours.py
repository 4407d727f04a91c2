"""The turn-ups are seen by all. What is discarded after a run lies face down."""


def may_see(deal, player):
    return deal.as_usual(player)
