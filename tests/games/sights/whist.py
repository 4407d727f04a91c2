"""The ace that ruffs is shown, and so are honours that are claimed at eight or after the play."""


def may_see(deal, player):
    return deal.as_usual(player) | deal.shown_by("ruff", "call", "honours")
