"""What cards are worth in the High-Low-Jack family.

The values are not written here. They are found by putting made-up tricks to the game's own count,
so that they follow its options, and a new game of the family needs no entry.
"""

from dataclasses import dataclass, replace
from math import fsum, sqrt

from rules_engine.core.cards import Card, Cards, Suit, card_of, cards_in, size
from rules_engine.core.ranking import Order
from rules_engine.core.setup import Start
from rules_engine.games.high_low_jack.family import Family

US, THEM = 0, 1  # Neighbouring seats, which are never partners in this family.


@dataclass(frozen=True, eq=False, slots=True)
class Worth:
    """The points at stake with one suit as trumps."""

    order: Order
    prizes: dict[Card, float]  # The cards that score for their captor, and how much.
    cards: dict[Card, float]  # For every card, that and its share in the point for Game.
    usual_trick: float  # What the others' cards in a trick are worth, on average.
    high: int  # For whichever trump is the highest in play.
    low: int  # For whichever is the lowest.
    lows: tuple[Card, ...]  # The trumps that can be Low, from the lowest up.
    low_is_captured: bool
    game: int  # For the most pips.


def to_go(table: Family, seat: int) -> int:
    """How many points the seat's side needs to win the game."""
    return table.target() - table.score_of(seat)


_KNOWN: dict[object, Worth] = {}


def worth_of(table: Family, trump: Suit) -> Worth:
    key = type(table), table.options, len(table.players), trump
    if (worth := _KNOWN.get(key)) is None:
        endless = replace(table.setup, options=replace(table.options, target=9999), start=Start())
        worth = _KNOWN[key] = _worth(type(table)(endless), trump)
    return worth


def _worth(table: Family, trump: Suit) -> Worth:
    table.open_deal()
    table.set_trump(trump)
    pack, order = table.pack(), table.order
    plain = pack & ~order.trumps

    # What a lone seven of trumps earns, or the plain cards together, is tied to no one card.
    seven = card_of("7", trump).bit
    alone, for_pips = _counted(table, seven, seven), _counted(table, plain, plain)
    floating = {*alone, *for_pips}
    low = alone.get("low", 0)
    lows = tuple(it for it in order.ranked_trumps[::-1] if "low" in _counted(table, it.bit, it.bit))
    captured = bool(low) and "low" not in _counted(table, seven, 0)

    def fixed(card: Card, captor: int) -> int:
        counted = _counted(table, pack, card.bit, captor)
        at_the_count = sum(points for rule, points in counted.items() if rule not in floating)
        return at_the_count + _pegged(table, card, captor)

    # Half the difference between bringing one of our cards home and having it caught.
    swings = {card: (fixed(card, US) - fixed(card, THEM)) / 2 for card in cards_in(pack)}
    dealt = table.cards_dealt()
    if captured and dealt == size(pack):
        swings[lows[0]] += low
        low, captured = 0, False
    prizes = {card: swing for card, swing in swings.items() if swing}

    cards, for_game = swings.copy(), sum(for_pips.values())
    if for_game:
        # The more pips are in play, the less likely is any one of them to decide Game.
        per_pip = 0.24 * for_game / sqrt(table.pips(pack) * dealt / size(pack))
        cards = {card: swing + per_pip * table.pips(card.bit) for card, swing in swings.items()}
    usual = fsum(cards.values()) / len(cards) * (len(table.players) - 1)
    return Worth(order, prizes, cards, usual, alone.get("high", 0), low, lows, captured, for_game)


def _counted(table: Family, played: Cards, taken: Cards, captor: int = US) -> dict[str, int]:
    """Our points less theirs, by rule, when we have played some cards and he has taken some."""
    table = table.copy()
    table.played[US], table.taken[captor] = played, taken
    points: dict[str, int] = {}
    for award in table.count():
        if award.seat is not None:
            signed = award.points if award.seat == US else -award.points
            points[award.rule] = points.get(award.rule, 0) + signed
    return points


def _pegged(table: Family, card: Card, captor: int) -> int:
    """Our points less theirs, scored at once for a trick with this card of ours in it."""
    table = table.copy()
    table.hands[:] = [card.bit] * len(table.players)  # So that the deal does not end here.
    table.played[US] = table.taken[captor] = card.bit
    table.trick, table.trick_seats, table.winner = (card,), (US,), captor
    table.trick_won(captor, card)
    return table.score_of(US) - table.score_of(THEM)
