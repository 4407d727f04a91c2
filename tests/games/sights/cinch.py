"""Discards lie face up. A dealer who robs looks through the stock, and shows nothing he takes."""

from rules_engine import Chose

MERELY_NAMED = ("left-pedro",)


def may_see(deal, player):
    state, cards = deal.state, deal.as_usual(player) | deal.chosen("discard")
    if player != state.dealer or state.options["dealer_draws"] != "robbing":
        return cards
    all_have_discarded = sum(it.action.verb == "keep" for it in deal.of(Chose)) == 4
    if all_have_discarded and not state.cards_due:
        return cards | deal.chosen("take") | set(state.cards("stock"))
    return cards
