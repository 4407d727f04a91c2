"""A flush is shown, and so is whatever spares a player from it. Hands thrown in are not."""


def may_see(deal, player):
    return deal.as_usual(player) | deal.shown_by("flush", "rival-flush")
