"""The cards that win a pool on the deal are shown, and so is the best point."""


def may_see(deal, player):
    return deal.as_usual(player) | deal.shown_by("card-pools", "point")
