"""Each player has a whole colour, so both know every card from the start."""


def may_see(deal, player):
    without_courts = deal.state.options["court_cards"] == "left-out"
    ranks = "A23456789T" if without_courts else "A23456789TJQK"
    return {rank + suit for rank in ranks for suit in "SHDC"}
