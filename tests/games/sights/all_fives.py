"""As in All Fours: turn-ups are seen by all, and discards by nobody else."""


def may_see(deal, player):
    return deal.as_usual(player)
