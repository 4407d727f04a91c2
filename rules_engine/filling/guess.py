"""What a search has assumed so far, and one filling that meets those assumptions.

A *slot* is one card of the pack, known by the mention that first brings it into the deal. Later
mentions of the same card are linked to its slot.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from rules_engine.core.cards import Card, Cards, cards_in
from rules_engine.core.dealer import pick


class Claim(NamedTuple):
    """That a slot holds one of these cards and, with a `mention`, is the card meant there."""

    slot: int
    cards: Cards
    mention: int | None = None


@dataclass(slots=True)
class Guess:
    allowed: dict[int, Cards] = field(default_factory=dict)  # By slot.
    card: dict[int, Card] = field(default_factory=dict)  # By slot. No two are alike.
    link: dict[int, int] = field(default_factory=dict)  # Each mention's slot.
    cut: frozenset[int] = frozenset()  # Slots whose card goes back, so another may be the same.

    def with_claims(self, claims: Iterable[Claim], rng: Random) -> "Guess | None":
        """A guess that meets these too, with as few cards changed as may be, if there is one."""
        twin = Guess(self.allowed.copy(), self.card.copy(), self.link.copy(), self.cut)
        for slot, cards, mention in claims:
            twin.allowed[slot] = allowed = twin.allowed.get(slot, cards) & cards
            if not allowed:
                return None
            if mention is not None:
                twin.link[mention] = slot
            if slot in twin.card and not twin.card[slot].bit & allowed:
                del twin.card[slot]
        return twin if twin.fill(rng) else None

    def shuffle(self, rng: Random) -> None:
        self.card = {}
        self.fill(rng)

    def fill(self, rng: Random, avoid: Cards = 0) -> bool:
        """Give a card to each slot that has none, moving others' if need be: a matching."""
        holders = {card: slot for slot, card in self.card.items() if slot not in self.cut}
        taken = sum(card.bit for card in holders)

        def place(slot: int, tried: set[int]) -> bool:
            nonlocal taken
            tried.add(slot)
            if free := self.allowed[slot] & ~taken:
                card = pick(rng, cards_in(free & ~avoid or free))
                taken |= card.bit
            else:
                for card in cards_in(self.allowed[slot]):
                    if holders[card] not in tried and place(holders[card], tried):
                        break
                else:
                    return False
            self.card[slot], holders[card] = card, slot
            return True

        empty = [slot for slot in self.allowed if slot not in self.card]
        for slot in sorted(empty, key=lambda each: self.allowed[each].bit_count() + rng.random()):
            if slot in self.cut:
                self.card[slot] = pick(rng, cards_in(self.allowed[slot]))
            elif not place(slot, set()):
                return False
        return True

    def is_assumed(self, claim: Claim) -> bool:
        return not self.allowed[claim.slot] & ~claim.cards
