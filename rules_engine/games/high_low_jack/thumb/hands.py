"""How many points a hand of the High-Low-Jack family should make with a suit as trumps."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from rules_engine.core.cards import SUITS, Card, Suit, size
from rules_engine.core.zones import TURN_UP
from rules_engine.games.high_low_jack.family import Family
from rules_engine.games.high_low_jack.thumb.worth import worth_of
from rules_engine.thumb.outlook import lacking

TOP_TRUMPS = (3.2, 2.2, 1.7, 1.3)  # Their power to take tricks, against 1 for any other trump.
SAVED = 0.4  # The chance of bringing home a card that can be caught, with no control of trumps.
CAUGHT = 0.5  # The chance of catching an opponent's, with full control.


class Prospect(NamedTuple):
    trump: Suit
    power: float  # Of the hand's own trumps.
    ours: float
    spread: float  # The standard deviation of `ours`.
    theirs: float  # All the opponents' together.


def prospect(table: Family, seat: int, trump: Suit) -> Prospect:
    worth, hand = worth_of(table, trump), table.hands[seat]
    out = table.pack() & ~hand & ~sum(table.zones.get(TURN_UP.name, ()))
    unseen, held, players = size(out), size(hand), len(table.players)
    friends = table.side_of.count(table.side_of[seat]) - 1
    foes = players - 1 - friends
    # The chances that a card that he does not hold is played by his side, and by the other.
    drawn = (unseen / held - players + 1) / players if table.HAS_DRAW else 0
    with_friend = (friends + (friends + 1) * drawn) * held / unseen
    with_foe = foes * (1 + drawn) * held / unseen
    in_play = with_friend + with_foe

    power = elsewhere = 0.0
    for place, card in enumerate(worth.order.ranked_trumps):
        each = TOP_TRUMPS[place] if place < len(TOP_TRUMPS) else 1.0
        if card.bit & hand:
            power += each
        elif card.bit & out:
            elsewhere += each
    us, them = power + elsewhere * with_friend, elsewhere * with_foe
    control = us * us / (us * us + them * them + 0.01)
    saved, caught = SAVED + (0.95 - SAVED) * control, CAUGHT * control

    def extreme(cards: Iterable[Card]) -> float:
        """The chance that the first of these cards to have been dealt is on our side."""
        beyond, alone = 0, 0.0
        for card in cards:
            if card.bit & hand:
                alone = lacking(held * (players - 1), unseen)[beyond]
                break
            beyond += bool(card.bit & out)
        return alone + (1 - alone) * with_friend / in_play

    low = extreme(worth.lows) if worth.low else 0.0
    # Each point at stake: its value, our chance of it, and the chance that anybody scores it.
    points: list[tuple[float, float, float]] = [
        (worth.high, extreme(worth.order.ranked_trumps), 1.0),
        (worth.low, low * saved + (1 - low) * caught if worth.low_is_captured else low, 1.0),
        (worth.game, 0.1 + 0.8 * control, 1.0),
    ]
    all_lack = lacking(round(with_foe * unseen), unseen)
    for card, value in worth.prizes.items():
        if card.bit & hand:
            master = all_lack[size(worth.order.beaters[card] & out)]
            points.append((value, master + (1 - master) * saved, 1.0))
        elif card.bit & out:
            points.append((value, with_friend * saved + with_foe * caught, in_play))
    ours = variance = total = 0.0
    for value, chance, scored in points:
        ours += value * chance
        variance += value * value * chance * (1 - chance)
        total += value * scored
    return Prospect(trump, power, ours, sqrt(max(variance, 0)), total - ours)


def best_prospect(table: Family, seat: int) -> Prospect:
    """With the suit that the seat would make trumps."""
    prospects = [prospect(table, seat, suit) for suit in SUITS if suit.cards & table.hands[seat]]
    return max(prospects, key=lambda each: each.ours - each.theirs)
