"""An honour is shown when it scores, and so is a hand that is thrown up."""


def may_see(deal, player):
    return deal.as_usual(player) | deal.shown_by("honours", "throw-up")
