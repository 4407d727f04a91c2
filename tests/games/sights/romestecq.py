"""Partners see each other's hands. A virlique is shown at once, and other melds only in play."""


def may_see(deal, player):
    (side,) = (side for side in deal.state.sides if player in side)
    return deal.dealt_to(*side) | deal.chosen("play") | deal.shown_by("virlique")
