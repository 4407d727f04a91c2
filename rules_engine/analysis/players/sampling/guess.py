"""A guess at which card filled each slot of a history: a matching, made at random."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from rules_engine.analysis.players.sampling.history import History, Moment
from rules_engine.core.cards import Card, Cards, cards_in
from rules_engine.core.dealer import pick
from rules_engine.core.events import Chose
from rules_engine.thumb import Hunch, rules_of_thumb

STRONG = 30.0  # A hunch of this weight is met before the slots that have few cards to choose from.


class Claim(NamedTuple):
    """What needs one of `slots`: a card that was seen later, or else any that was laid aside."""

    card: Card | None
    slots: tuple[int, ...]


class Limits:
    """Where each card may go, given the voids that are known so far."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.hunches = _hunches(history)
        self.free = history.hidden
        self.claims: list[Claim] = []
        laid_aside = history.laid_aside.copy()
        for sighting in history.sightings:
            seat, card, last = sighting.seat, sighting.card.bit, sighting.last
            slots = self._slots(seat, card, sighting.after, sighting.first)
            self.claims.append(Claim(sighting.card, slots))
            # A card that he showed, and cannot have kept, is one of those that he laid aside.
            later = [each for each in laid_aside if each.seat == seat and each.time > last]
            if card & history.hidden and not card & history.void(seat, last):
                self.free &= ~card
            elif later and (card & history.hidden or history.last_seen[sighting.card] > last):
                laid_aside.remove(later[0])
        self.claims += [Claim(None, self._slots(seat, 0, -1, time)) for seat, time in laid_aside]
        self.allowed = [
            self.free & ~history.void(seat, time) & ~history.seen_after(time)
            for seat, time in history.slots
        ]

    def _slots(self, seat: int, card: Cards, after: int, before: int) -> tuple[int, ...]:
        return tuple(
            place
            for place, (holder, time) in enumerate(self.history.slots)
            if holder == seat
            and after < time < before
            and not card & self.history.void(seat, time, before)
        )


def _hunches(history: History) -> list[Hunch]:
    """One for each slot: the strongest thing that its holder's choices say of it."""
    seen, found = history.seen, [Hunch()] * len(history.slots)
    choices = [(time, event) for time, event in enumerate(seen.log) if isinstance(event, Chose)]
    for seat, name in enumerate(seen.players):
        his = [(time, choice) for time, choice in choices if choice.player == name]
        for hunch in rules_of_thumb(seen).hunches(seen, his):
            for place, slot in enumerate(history.slots):
                applies = slot.seat == seat and seen.moves[slot.time][0] in hunch.times
                if applies and found[place].weight <= max(hunch.weight, 1):
                    found[place] = hunch
    return found


def _bit(card: Card | None) -> Cards:
    return card.bit if card else 0


@dataclass(slots=True)
class Slot:
    moment: Moment
    hunch: Hunch
    allowed: Cards
    card: Card | None = None  # With none, it takes whatever the stock has when it is dealt.
    claim: Claim | None = None


class Guess:
    """Claims are met first, then the slots with a strong hunch, and then the most restricted."""

    def __init__(self, limits: Limits, rng: Random) -> None:
        self.rng, self.free = rng, limits.free
        self.slots = list(map(Slot, limits.history.slots, limits.hunches, limits.allowed))
        for claim in limits.claims:
            self._meet(claim, set())
        empty = [
            (-max(slot.hunch.weight, STRONG - 1), slot.allowed.bit_count() + rng.random(), place)
            for place, slot in enumerate(self.slots)
            if not slot.claim
        ]
        for *_, place in sorted(empty):
            self._fill(place, set())

    def move(self, cards: Cards) -> None:
        """Put one of these cards somewhere else, since a replay has found fault with them."""
        guessed = [place for place, slot in enumerate(self.slots) if slot.card and not slot.claim]
        if cards & self.free:
            card = pick(self.rng, cards_in(cards & self.free))
            if homes := [place for place in guessed if self.slots[place].allowed & card.bit]:
                slot = self.slots[pick(self.rng, homes)]
                self.free ^= card.bit | _bit(slot.card)
                slot.card = card
        elif guilty := [place for place in guessed if _bit(self.slots[place].card) & cards]:
            place = pick(self.rng, guilty)
            slot = self.slots[place]
            wrong, slot.card = _bit(slot.card), None
            self.free |= wrong
            for other in self.slots:
                if other.moment.seat == slot.moment.seat:
                    other.allowed &= ~wrong
            self._fill(place, set())

    def _meet(self, claim: Claim, tried: set[int]) -> bool:
        """Give the claim a slot, moving earlier claims if need be."""

        def preference(place: int) -> tuple[bool, float]:
            slot, chance = self.slots[place], self.rng.random()
            _, cards, weight = slot.hunch
            is_likely = cards & _bit(claim.card)
            return bool(slot.claim), chance / weight if is_likely else chance * weight

        for place in sorted(claim.slots, key=preference):
            slot = self.slots[place]
            if place not in tried:
                tried.add(place)
                if not slot.claim or self._meet(slot.claim, tried):
                    slot.claim, slot.card = claim, claim.card
                    return True
        return False

    def _fill(self, place: int, tried: set[int]) -> bool:
        """Give the slot a free card, or else what another slot has, if that can be filled anew."""
        slot = self.slots[place]
        if cards := slot.allowed & self.free:
            likely = cards & slot.hunch.cards
            odds = likely.bit_count() * slot.hunch.weight
            is_likely = self.rng.random() * (odds + (cards ^ likely).bit_count()) < odds
            card = pick(self.rng, cards_in(likely if is_likely else cards ^ likely))
            slot.card, slot.claim = card, None
            self.free ^= card.bit
            return True
        tried.add(place)
        for other in sorted(range(len(self.slots)), key=lambda _: self.rng.random()):
            card_there, claim = self.slots[other].card, self.slots[other].claim
            fits = place in claim.slots if claim else _bit(card_there) & slot.allowed
            if fits and other not in tried and self._fill(other, tried):
                slot.card, slot.claim = card_there, claim
                return True
        return False
