"""♦Q and the winning cabaret are shown. Exchanges, and the hands of those who pass, are not."""

MERELY_NAMED = ("second-chance",)


def may_see(deal, player):
    return deal.as_usual(player) | deal.shown_by("queen", "cabaret")
