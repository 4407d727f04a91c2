"""Searches for the ways to fill in one deal.

It plays the deal with a guess. Where that fails, it splits the guess into narrower ones which
between them leave out only what must fail likewise. So when none is left, no other way exists.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from random import Random
from typing import Any

from rules_engine.core.cards import Cards, cards_in, set_of, size
from rules_engine.core.errors import IllegalActionError
from rules_engine.core.tricks import TrickTable
from rules_engine.filling import blame
from rules_engine.filling.guess import Claim, Guess
from rules_engine.filling.linking import ForkError, Linker
from rules_engine.filling.lookahead import prospect
from rules_engine.filling.script import AnyTable, Move, RefusedError, Script, Way, play
from rules_engine.records.record import TRICK


class Search:
    """One search of the deal that begins at step `start`.

    Attributes:
        tries: How many times it has played the deal.
        furthest: The place of the latest step at which it has been stopped, and why.
    """

    def __init__(
        self,
        script: Script,
        opening: AnyTable,
        start: int,
        rng: Random,
        barred: Mapping[int, Cards] | None = None,
    ) -> None:
        self.script, self.opening, self.start, self.rng = script, opening, start, rng
        self.tries = 0
        self.furthest = -1, IllegalActionError("")
        self._barred, self._pack = barred or {}, opening.pack()
        self._try = self._linker(Guess())
        self._waiting: deque[tuple[Guess, Sequence[Claim], bool]] = deque([(Guess(), (), False)])

    @property
    def is_done(self) -> bool:
        """Whether every way has been found."""
        return not self._waiting

    def ways(self, most_tries: int) -> Iterator[Way]:
        """Each way that it finds until it has tried so often. One may come more than once."""
        while self._waiting and self.tries < most_tries:
            parent, claims, anew = self._waiting.pop()
            if not (guess := parent.with_claims(claims, self.rng)):
                continue
            if anew:
                guess.shuffle(self.rng)
            self.tries += 1
            self._try = self._linker(guess)
            try:
                way = play(self.script, self.opening, self.start, self._try.card_for)
            except ForkError as fork:
                self._stopped(fork.move, fork.error)
                self._waiting.extend((guess, [claim], False) for claim in reversed(fork.likely))
                self._waiting.extendleft((guess, [claim], False) for claim in fork.unlikely)
            except RefusedError as refused:
                self._stopped(refused.move, refused.error, firmly=True)
                if not self._explain(refused):
                    self._try_other_cards(refused)
            else:
                self._try_other_cards()
                yield way

    def _linker(self, guess: Guess) -> Linker:
        return Linker(self.script, guess, self._pack, self._barred, self.rng)

    def _stopped(self, move: Move, error: IllegalActionError, *, firmly: bool = False) -> None:
        if move.place + firmly > self.furthest[0]:
            self.furthest = move.place, error

    # Going on from a try

    def _explain(self, refused: RefusedError) -> bool:
        """If the refusal is one that trick play accounts for, wait on each way round it."""
        move, table, guess = refused.move, refused.table, self._try.guess
        chance = table.chance
        if chance and (move.verb, move.seat) == (chance.verb, chance.seat):
            return len(move.mentions) not in chance.sizes
        if not isinstance(table, TrickTable):
            return False
        due = (
            chance.seat if chance else table.seat
        )  # The winner of a trick may draw before he leads.
        if move.verb != chance.verb if chance else due is None or table.then:
            return False
        if not chance and (move.verb != "play" or (table.trick_so_far and move.seat != due)):
            return move.verb in ("play", TRICK)  # No card changes whose turn it is within a trick.
        earlier = self.script.moves[self.start : move.place + 1]
        in_columns = any(each.verb == TRICK for each in earlier)
        allowed = {card: guess.allowed[slot] for card, slot in self._try.slot_of.items()}
        winners = blame.for_winners(table, allowed, last=not in_columns)
        cards, void, hand = winners, 0, table.hands[move.seat or 0]
        if move.seat != due or table.seat is None:
            if not winners or due != table.winner:
                return False
        else:
            played = guess.card[guess.link[move.mentions[0]]]
            if not table.trick_so_far or not played.bit & hand:
                return False
            cards, void = blame.for_duty(table, played, allowed[played])
            cards = winners + cards if in_columns else cards
            if not void & hand:
                return False
        if (claims := blame.as_claims(cards, self._try.slot_of)) is None:
            return False
        claims = [it for it in self._trumps(table, earlier) + claims if not guess.is_assumed(it)]
        self._waiting.extend(
            (guess, [*claims[:at], Claim(claim.slot, ~claim.cards)], False)
            for at, claim in enumerate(claims)
        )
        if void:
            kept = cards_in(hand & ~played.bit & set_of(self._try.slot_of))
            lacking = (
                guess,
                claims + [Claim(self._try.slot_of[card], ~void) for card in kept],
                False,
            )
            if prospect(self.script, move.seat or 0, move.place).shows_one_of(void):
                self._waiting.appendleft(lacking)
            else:  # It is likelier that he followed suit, if he could have, than that he had none.
                behind = bool(claims) and self.rng.random() < 0.8
                self._waiting.insert(len(self._waiting) - behind, lacking)
        return True

    def _trumps(self, table: TrickTable[Any], earlier: Sequence[Move]) -> list[Claim]:
        """That the cards which may have made trumps, turned or pitched, keep their suits."""
        if table.trump is None or table.taken_up_in_play:
            return []
        makers = [each.mentions[0] for each in earlier if each.verb == "turn"]
        if not makers and not any(each.verb == "trump" for each in earlier):
            before = len(list(takewhile(lambda it: it.verb not in ("play", TRICK), earlier)))
            makers = list(earlier[before].mentions)
        slots = [self._try.guess.link[each] for each in makers if each in self._try.guess.link]
        return [Claim(slot, self._try.guess.card[slot].suit.cards) for slot in slots]

    def _try_other_cards(self, refused: RefusedError | None = None) -> None:
        """Wait on every filling but this one. After a refusal, change the nearest cards first."""
        guess, linked = self._try.guess, self._try.linked()
        slots = [slot for slot, cards in guess.allowed.items() if size(cards) > 1]
        if refused:
            table, suspects = refused.table, {guess.link.get(it) for it in refused.move.mentions}
            hand = 0 if table.seat is None else table.hands[table.seat]
            slots.sort(
                key=lambda slot: (
                    self.rng.random() - (slot in suspects) - bool(guess.card[slot].bit & hand) / 2
                )
            )
        kinds = [self._try.kind(slot, linked) for slot in slots]
        same = [Claim(slot, guess.card[slot].bit) for slot in slots]
        for at in reversed(range(len(slots))):
            others = (
                it for it, kind in zip(slots[at:], kinds[at:], strict=True) if kind == kinds[at]
            )
            differing = [Claim(slot, ~same[at].cards) for slot in others]
            self._waiting.append((guess, same[:at] + differing, refused is not None))
