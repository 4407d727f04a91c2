"""The turn-up stays in view. The dealer's discard, and a hand that is laid down, go face down."""


def may_see(deal, player):
    return deal.as_usual(player)
