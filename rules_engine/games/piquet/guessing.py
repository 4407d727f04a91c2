"""Guesses at the opponent's cards that agree with all that was declared.

Few hands dealt at random would make the very calls that were heard. So one guess is kept, and cards
are swapped between his hand, his discards and the talon until it fits (a Metropolis walk). The game
itself says what each hand would have declared.
"""

from collections.abc import Iterator, Mapping
from math import exp
from random import Random

from rules_engine.core.cards import UNSEEN, Card, Cards, cards_in, set_of, size
from rules_engine.core.dealer import pick
from rules_engine.core.events import Chose, Dealt, Event, Noted, TrickWon
from rules_engine.core.zones import DISCARDS, PLAYED
from rules_engine.games.piquet.exchange import COURT_CARDS
from rules_engine.games.piquet.game import Piquet

HELD, DISCARDED, LEFT = range(3)
DECLARATIONS = ("declaring", "point", "sequence", "sets", "showing", "repique")

FEWEST_SWAPS, MOST_SWAPS = 10, 400  # Tried for one guess.
MISFIT = 2.0  # How strongly the walk avoids each declaration that is wrong.
THRIFT = 0.25  # How strongly it avoids having him discard good cards.


class Guesser:
    """Each call gives the deal's log as one seat saw it, with the unseen cards filled in."""

    def __init__(self, seen: Piquet, worth: Mapping[str, float]) -> None:
        self.seen, self.worth = seen, worth
        seat = max(seen.seats, key=seen.remembered.__getitem__)  # A view has only its own memory.
        self.other = other = seen.after(seat)
        rules = {seen.rule_ids[rule] for rule in DECLARATIONS}
        self.heard = {event for event in seen.log if event.rule in rules}
        own = seen.hands[seat] | seen.played[seat] | seen.cards(DISCARDS, seat)
        self.unplaced = seen.pack() & ~own
        self.glimpsed = self.cards_noted("look")
        self.blanche = set_of(self.cards_noted("carte-blanche")) if other in seen.blanches else 0

        self.sizes = size(seen.hands[other] | seen.played[other]), size(seen.cards(DISCARDS, other))
        self.places: list[Cards] = []

        # A table put back to the end of the exchange, on which to try each guess.
        self.scratch = seen.copy()
        self.scratch.hands[seat] |= seen.played[seat]
        self.scratch.played[:] = 0, 0

    def __call__(self, rng: Random) -> list[Event] | None:
        allowed = self.allowed(rng)
        if not self.places or not self.heard:
            self.places = self.first_guess(allowed, rng)
        misfits, cost = self.judge(self.places)
        for tries in range(MOST_SWAPS):
            if not misfits and tries >= FEWEST_SWAPS:
                return list(self.filled_in(rng))
            if swapped := self.swap(allowed, rng):
                its_misfits, its_cost = self.judge(swapped)
                if rng.random() < exp(min(cost - its_cost, 0)):
                    self.places, misfits, cost = swapped, its_misfits, its_cost
        return None

    def cards_noted(self, rule: str) -> tuple[Card, ...]:
        """The opponent's cards that a note under this rule has named."""
        notes = (it for it in self.seen.log if isinstance(it, Noted))
        details = (it.details[-1] for it in notes if it.rule == self.seen.rule_ids[rule])
        found = [each for each in details if isinstance(each, tuple)]
        return next((each for each in found if not set_of(each) & ~self.unplaced), ())

    def allowed(self, rng: Random) -> list[Cards]:
        """The cards that may lie in each place."""
        seen, other = self.seen, self.other
        held, left = (
            (seen.hands[other] | seen.played[other]) & seen.pack(),
            seen.stock & seen.pack(),
        )
        free = self.unplaced & ~held & ~left
        allowed = [held | free & ~self.void(), free, left | free]
        if other in seen.blanches:
            dealt = self.blanche or set_of(_shuffled(free & ~COURT_CARDS, rng)[: seen.HAND_SIZE])
            allowed[DISCARDED] &= dealt
            allowed[LEFT] &= ~dealt
        return allowed

    def void(self) -> Cards:
        """The suits that he has failed to follow."""
        lacked = 0
        for event in self.seen.log:
            if isinstance(event, TrickWon):
                led, answer = event.cards
                if answer.suit != led.suit and answer.bit & self.seen.cards(PLAYED, self.other):
                    lacked |= led.suit.cards
        return lacked

    def first_guess(self, allowed: list[Cards], rng: Random) -> list[Cards]:
        """Fill his discards and then his hand, each first with cards that can go nowhere later."""
        free = self.unplaced
        places = [0, 0, 0]
        for place, later in ((DISCARDED, (HELD, LEFT)), (HELD, (LEFT,))):
            cards = _shuffled(free & allowed[place], rng)
            cards.sort(key=lambda card: [bool(card.bit & allowed[each]) for each in later])
            places[place] = set_of(cards[: self.sizes[place]])
            free ^= places[place]
        places[LEFT] = free
        return places

    def swap(self, allowed: list[Cards], rng: Random) -> list[Cards] | None:
        first, second = pick(rng, ((HELD, DISCARDED), (HELD, LEFT), (DISCARDED, LEFT)))
        going, coming = self.places[first] & allowed[second], self.places[second] & allowed[first]
        if not going or not coming:
            return None
        pair = pick(rng, cards_in(going)).bit | pick(rng, cards_in(coming)).bit
        return [
            it ^ pair if place in (first, second) else it for place, it in enumerate(self.places)
        ]

    def judge(self, places: list[Cards]) -> tuple[int, float]:
        """How many declarations would differ from those heard, and how unlikely the guess is."""
        misfits = len(self.heard ^ self.declared(places)) if self.heard else 0
        wasted = sum(self.worth[card.rank] for card in cards_in(places[DISCARDED]))
        return misfits, MISFIT * misfits + THRIFT * wasted

    def declared(self, places: list[Cards]) -> set[Event]:
        table = self.scratch
        table.log, table.moves, table.scores = [], [], [-1000, -1000]  # So that nobody wins.
        table.hands[self.other] = places[HELD]
        table.zones[DISCARDS.name][self.other] = places[DISCARDED]
        table.declaring.elder_declares()
        if self.seen.cards(PLAYED):
            table.declaring.younger_declares()
        return set(table.log)

    def filled_in(self, rng: Random) -> Iterator[Event]:
        seen, (held, discarded, _) = self.seen, self.places
        choices = _shuffled(held & ~set_of(self.glimpsed), rng)
        if self.other in seen.blanches:
            # What he drew is whatever cannot have been in a carte blanche.
            choices.sort(key=lambda card: bool(card.bit & (self.blanche or ~COURT_CARDS)))
        drawn = (*self.glimpsed, *choices)[: size(held | discarded) - seen.HAND_SIZE]
        deals = iter((cards_in((held | discarded) ^ set_of(drawn)), drawn))
        discards = iter(cards_in(discarded))
        for event in seen.log:
            if isinstance(event, Dealt) and UNSEEN in event.cards:
                yield event._replace(cards=next(deals))
            elif isinstance(event, Chose) and event.action.value is UNSEEN:
                yield event._replace(action=event.action._replace(value=next(discards)))
            else:
                yield event


def _shuffled(cards: Cards, rng: Random) -> list[Card]:
    return sorted(cards_in(cards), key=lambda _: rng.random())
