"""The ace that robs is shown, and so is each card that is turned after it. Discards are not."""


def may_see(deal, player):
    return deal.as_usual(player) | deal.shown_by("rob")
