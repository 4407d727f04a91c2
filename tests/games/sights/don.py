"""In Ireland the holder of ♦2 shows it, to claim the first pitch."""


def may_see(deal, player):
    return deal.as_usual(player) | deal.shown_by("first-pitcher")
