"""Only the cards that are played are seen. A hand that is refused or thrown up is never shown."""


def may_see(deal, player):
    return deal.as_usual(player)
