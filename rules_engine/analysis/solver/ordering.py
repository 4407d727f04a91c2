"""Which cards the search must try, and in what order. The order changes only its speed."""

from typing import Any, cast

from rules_engine.core.actions import Action
from rules_engine.core.cards import TENS, Card, Cards, cards_in, count
from rules_engine.core.tricks import TrickTable


def prizes_of(table: TrickTable[Any], counting: Cards) -> dict[Card, int]:
    """A rough weight for each counting card, from what a side would give up by losing it alone."""
    left = cards_in(sum(table.hands))
    if len(left) < 2:
        return {}
    most = table.score_bound(0, 0)
    return {
        card: (6 if card & TENS else 3) + 2 * min(most - table.score_bound(0, card), 10)
        for card in left
        if card & counting
    }


def worth_trying(table: TrickTable[Any], counting: Cards, prizes: dict[Card, int]) -> list[Action]:
    """The legal plays, the likeliest first, with only one of any that come to the same thing."""
    seat, order, side_of = cast(int, table.seat), table.order, table.side_of
    leading = len(table.trick) == len(table.trick_seats)
    rivals = sum(table.hands) ^ table.hands[seat]
    still_to_play = table.playing
    if not leading:
        rivals |= table.trick[table.trick_seats.index(table.winner)]
        still_to_play = table.trick_seats[len(table.trick) :]
    later = [0, 0]
    for other in still_to_play:
        later[side_of[other]] |= table.hands[other]
    threats = later[1 - side_of[seat]]
    partner_wins = not leading and side_of[table.winner] == side_of[seat]
    ruff = None if leading else order.best(later[side_of[seat]] ^ table.hands[seat])
    partner_can_win = ruff and ruff & table.beaters and not threats & order.beaters[ruff]
    rich = leading or sum(table.trick) & counting

    ranked: dict[object, tuple[float, Action]] = {}
    for action in table.legal:
        card = action.card
        beaters, trump, prize = order.beaters[card], card & order.trumps, prizes.get(card, 0)
        heads = leading or card & table.beaters
        danger = threats & (beaters if heads else table.beaters)
        if (heads or partner_wins) and not danger:
            merit = 10 + prize - (4 if trump and not rich else 0)
        elif partner_can_win:
            merit = 4 + prize - (2 if trump else 0)
        else:
            merit = -prize - (2 if trump else 0)
            if heads and not leading and not danger & ~order.trumps:
                merit += 5  # It forces out a trump.
            if heads and trump and not danger & counting:
                merit += 8  # No counting card can be brought home over it.
        # Two cards that count for nothing are alike if no other player's card lies between them.
        likeness = card if card & counting else (order.suit_of[card], beaters & rivals)
        ranked[likeness] = -merit - count(beaters) / 50, action
    return [action for _, action in sorted(ranked.values())]
