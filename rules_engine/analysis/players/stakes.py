"""What is at stake in the tricks of each kind of game, as the player to act sees it."""

from collections.abc import Mapping
from functools import singledispatch
from typing import NamedTuple

from rules_engine.analysis.players.outlook import Tricks, lacking
from rules_engine.analysis.players.worth import Family, worth_of
from rules_engine.core.cards import CARDS, KINGS, QUEENS, Card, Cards, cards_in, count
from rules_engine.games.guimbarde import GUIMBARDE, ROI, TOP_TRUMPS, Guimbarde, is_mariage
from rules_engine.games.high_low_jack.california_jack import CaliforniaJack
from rules_engine.games.high_low_jack.parts.family import HighLowJack
from rules_engine.games.romestecq import Romestecq

DRAWN_TRUMP = 0.15  # What it is worth to draw a middling trump, in California Jack.
DRAWN_PLAIN = -0.06  # And to draw the lowest plain card, where the ace is worth nothing.
STECQ = (0.0, 1.0, 0.6, 0.15, 0.05, 0.0)  # How much of it goes with a trick, by cards in hand.
STECQ_LATER = 0.3
HIDDEN_MELDS = 0.08  # What catching an opponent's card is worth, on average.

_NOTHING = dict.fromkeys(CARDS.values(), 0.0)


class Stakes(NamedTuple):
    trick: float  # For winning a trick, whatever is in it.
    usual: float  # For winning a later trick, with what others are likely to put in it.
    cards: Mapping[Card, float] = _NOTHING  # For winning each card.
    prizes: Mapping[Card, float] = {}  # The cards that must not be given away.
    extras: Mapping[Card, float] = {}  # For playing a card at this moment.


@singledispatch
def stakes(table: Tricks, seat: int, out: Cards) -> Stakes:
    """`out` is what opponents may hold. In a game that is not known here, tricks are to be won."""
    return Stakes(1.0, 1.0)


@stakes.register(HighLowJack)
def _points(table: Family, seat: int, out: Cards) -> Stakes:
    assert table.trump
    worth = worth_of(table, table.trump)
    cards, prizes = worth.cards, worth.prizes
    if worth.low_is_captured:
        seen = table.hands[seat] | sum(table.played)
        under = 0
        for low in worth.lows:
            if low & seen:
                held = count(table.hands[seat]) * (len(table.players) - 1)
                value = worth.low * lacking(held, count(out))[under]
                cards = cards | {low: cards[low] + value}
                if value > 0.4:
                    prizes = prizes | {low: prizes.get(low, 0) + value}
                break
            under += bool(low & out)
    return Stakes(0.0, worth.usual_trick, cards, prizes)


@stakes.register
def _guimbarde(table: Guimbarde, seat: int, out: Cards) -> Stakes:
    players, hand = len(table.players), table.hands[seat]
    trick = table.trick_so_far
    still_to_play = table.trick_seats[len(trick) + 1 :] if trick else table.seats
    extras: dict[Card, float] = {}
    for card in cards_in(hand & (KINGS | QUEENS)):
        if trick and is_mariage(trick[-1], card) and card not in TOP_TRUMPS:
            extras[card] = -0.2  # The bride's player gains nothing, and pays if she is captured.
        elif card & KINGS and still_to_play and card.suit & QUEENS & out:
            extras[card] = 0.4 * (players - 2) * count(hand) / count(out)

    reading = table.options.grand_mariage
    if reading == "queen-captures-king" and ROI in trick:
        extras[GUIMBARDE] = 2.0 * players
    elif trick[-1:] == (ROI,):
        extras[GUIMBARDE] = -2.0 if reading == "queen-on-king" else 0.5
    if reading != "one-hand" and hand & ROI and not hand & GUIMBARDE:
        queen = table.holder_of(GUIMBARDE)  # She was shown for her pool.
        if reading == "queen-on-king" and queen == (seat + 1) % players and still_to_play:
            extras[ROI] = 0.5 * players
        elif reading == "queen-captures-king" and (queen in still_to_play or GUIMBARDE in trick):
            extras[ROI] = -2.0
    trick_worth = table.pools["point"] / 4 + 0.01
    return Stakes(trick_worth, trick_worth, extras=extras)


@stakes.register
def _california_jack(table: CaliforniaJack, seat: int, out: Cards) -> Stakes:
    """The winner of a trick draws the card that is showing, and the loser takes his chance."""
    usual = _points(table, seat, out)
    if not table.stock & table.shown:
        return usual
    (top,) = cards_in(table.stock & table.shown)
    lowness = count(table.order.beaters[top] & top.suit) / 12
    draw = DRAWN_TRUMP * (2 - 1.5 * lowness) if top & table.order.trumps else DRAWN_PLAIN * lowness
    return usual._replace(trick=draw + usual.cards[top] / 2)


@stakes.register
def _romestecq(table: Romestecq, seat: int, out: Cards) -> Stakes:
    prizes: dict[Card, float] = {}
    partners = table.side_with(seat)
    for partner in partners:
        for meld in table.melds_of(partner):
            safe, gruge = table.values(meld)
            if safe > gruge and not table.lost_from(meld, partner):
                prizes |= dict.fromkeys(cards_in(meld.cards), (safe - gruge) / 2)
    stecq, catch = table.options.stecq, HIDDEN_MELDS * len(partners)
    trick = catch + stecq * STECQ[count(table.hands[seat])]
    return Stakes(trick, catch + stecq * STECQ_LATER, _NOTHING | prizes, prizes)
