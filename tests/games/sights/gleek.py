"""Ruffs that are seen to the end are shown. A low trump or a mournival is known once it is called.

A gleek is only named, a ruff that nobody sees stays hidden, and so do the buyer's discards.
"""

from rules_engine import Paid


def may_see(deal, player):
    seen = deal.as_usual(player) | deal.shown_by("ruff", "tiddy", "towser")
    for event in deal.of(Paid, "mournival"):
        rank = {8: "A", 6: "K", 4: "Q", 2: "J"}[event.amount]
        seen |= {rank + suit for suit in "SHDC"}
    return seen
