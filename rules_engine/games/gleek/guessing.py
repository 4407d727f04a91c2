"""Guesses at the other hands that agree with the ruffs shown and with all that was called.

Few hands dealt at random would make just those calls. So the unseen cards are dealt at random, and
then swapped in pairs until they fit.
"""

from random import Random

from rules_engine.core.cards import Cards, cards_in, set_of, size
from rules_engine.core.events import Noted, Paid, TrickWon
from rules_engine.games.gleek.game import SET_NAMES, Gleek
from rules_engine.games.gleek.holdings import GLEEKS, low_trumps, ruff_in

MOST_SWAPS = 4000
THRIFTY_SWAPS = 200  # For so long, it also tries to keep trumps out of the buyer's discards.
SLIPS = 0.02  # How often a swap for the worse is kept, so that no dead end holds it.


class Told:
    """What one player's calls and play have told of the twelve cards that he held."""

    def __init__(self, seen: Gleek, seat: int) -> None:
        name = seen.players[seat]
        self.known = (seen.hands[seat] | seen.played[seat]) & seen.pack()
        self.wanted = seen.HAND_SIZE - size(self.known)
        self.barred = _suits_not_followed(seen, seat)
        self.barred |= set_of(low.card for low in low_trumps(seen.trump_suit, seen.options))
        calls = {it.details for it in seen.log if isinstance(it, Paid) and it.player == name}
        self.sets = {
            rank.cards: next((n for n, kind in SET_NAMES.items() if (kind, rank.name) in calls), 0)
            for rank in GLEEKS
        }
        notes = (it for it in seen.log if isinstance(it, Noted))
        shown = (it.details for it in notes if it.rule == seen.rule_ids["ruff"])
        ruffs = (ruff for who, _, ruff in shown if who == name and isinstance(ruff, tuple))
        self.ruff = set_of(next(ruffs, ()))

    def misfits(self, guessed: Cards) -> int:
        hand, wrong = self.known | guessed, size(guessed & self.barred)
        for rank, called in self.sets.items():
            held = size(hand & rank)
            wrong += abs(held - called) if called else max(held - 2, 0)
        if self.ruff:
            wrong += size(ruff_in(hand)[1] & ~self.ruff)
        return wrong


def fitting_hands(seen: Gleek, seat: int, rng: Random) -> dict[int, Cards]:
    """A hand for each of the seat's opponents, or none if no fit was found."""
    others = [other for other in seen.seats if other != seat]
    told = [Told(seen, other) for other in others]
    unseen = [card.bit for card in cards_in(seen.pack() & ~seen.known_to(seat))]
    rng.shuffle(unseen)
    first, second = told[0].wanted, told[0].wanted + told[1].wanted
    places = [sum(unseen[:first]), sum(unseen[first:second]), sum(unseen[second:])]

    def faults(places: list[Cards], tries: int) -> int:
        wasted = size(places[2] & seen.order.trumps) if tries < THRIFTY_SWAPS else 0
        return 2 * (told[0].misfits(places[0]) + told[1].misfits(places[1])) + wasted

    wrong = 0
    for tries in range(MOST_SWAPS):
        if tries in (0, THRIFTY_SWAPS):
            wrong = faults(places, tries)
        if not wrong:
            return {
                other: seen.hands[other] & seen.pack() | cards
                for other, cards in zip(others, places, strict=False)
            }
        pair = rng.choice(unseen) | rng.choice(unseen)
        swapped = [cards ^ pair if cards & pair not in (0, pair) else cards for cards in places]
        if swapped != places and ((its := faults(swapped, tries)) <= wrong or rng.random() < SLIPS):
            places, wrong = swapped, its
    return {}


def _suits_not_followed(seen: Gleek, seat: int) -> Cards:
    tricks = [event.cards for event in seen.log if isinstance(event, TrickWon)]
    lacked = 0
    for trick in filter(None, (*tricks, seen.trick_so_far)):
        if set_of(trick) & seen.played[seat] & ~trick[0].suit.cards:
            lacked |= trick[0].suit.cards
    return lacked
