"""Searches for the ways to fill in one deal.

It plays the deal with a guess. Where that fails, it splits the guess into narrower ones which
between them leave out only what must fail likewise. So when none is left, no other way exists.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from random import Random
from typing import Any

from rules_engine.core import referee
from rules_engine.core.cards import CARDS, Card, Cards, cards_in, set_of, size
from rules_engine.core.dealer import pick
from rules_engine.core.errors import IllegalActionError
from rules_engine.core.tricks import TrickTable
from rules_engine.filling import blame
from rules_engine.filling.guess import Claim, Guess
from rules_engine.filling.script import AnyTable, Move, RefusedError, Script, Way, play
from rules_engine.records.record import TRICK


class _ForkError(Exception):
    """A mention has no slot yet. These are the slots that it may have."""

    def __init__(self, likely: list[Claim], unlikely: list[Claim]) -> None:
        self.likely, self.unlikely = likely, unlikely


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
        self._guess = Guess()
        self._slot_of: dict[Card, int] = {}  # For the cards that this try has brought in so far.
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
            self._guess, self._slot_of = guess, {}
            try:
                way = play(self.script, self.opening, self.start, self._card_for)
            except _ForkError as fork:
                self._waiting.extend((guess, [claim], False) for claim in reversed(fork.likely))
                self._waiting.extendleft((guess, [claim], False) for claim in fork.unlikely)
            except RefusedError as refused:
                self._stopped(refused.move, refused.error, firmly=True)
                if not self._explain(refused):
                    self._try_other_cards(refused)
            else:
                self._try_other_cards()
                yield way

    # Finding the card that a mention means

    def _card_for(self, table: AnyTable, move: Move, mention: int) -> Card:
        guess = self._guess
        if mention not in guess.link:
            self._link(table, move, mention)
        slot = guess.link[mention]
        card = guess.card[slot]
        if slot not in guess.cut:
            self._slot_of[card] = slot
        return card

    def _link(self, table: AnyTable, move: Move, mention: int) -> None:
        """Settle it on the spot if there is one choice and it changes no card. Otherwise, fork."""
        guess, written = self._guess, self.script.written[mention]
        wanted = written & self._pack & ~self._barred.get(mention, 0)
        pool, held = self._pool(table, move), set_of(self._slot_of)
        claims = [
            Claim(slot, wanted, mention)
            for slot in self._unlike(
                pool & held, wanted, {guess.link.get(m) for m in move.mentions}
            )
        ]
        if pool & ~held and wanted:
            claims.append(Claim(mention, wanted, mention))
        if len(claims) == 1:
            slot = claims[0].slot
            if slot == mention and table.chance and table.chance.target is None:
                guess.cut |= {slot}
            if slot == mention and (free := wanted & ~set_of(guess.card.values())):
                guess.card[slot] = pick(self.rng, cards_in(free))
            if slot in guess.card and guess.card[slot].bit & wanted:
                guess.allowed[slot] = guess.allowed.get(slot, wanted) & wanted
                guess.link[mention] = slot
                return
        self._stopped(move, self._no_such_card(table, move, mention))
        needed = list(self.script.still_to_part_with(move.seat, move.place))
        named_later = [it for it in claims if _is_needed(guess.allowed.get(it.slot, 0), needed)]
        unlikely = [] if table.chance else named_later
        legal = set_of(card for action in table.legal for card in action.cards)
        noise = 60 if self.rng.random() < 0.15 else 1

        def rank(claim: Claim) -> tuple[bool, float]:
            allowed = guess.allowed.get(claim.slot, wanted)
            revokes = size(allowed) == 1 and not allowed & legal
            if table.chance:
                return claim not in named_later, (claim.slot != mention) + noise * self.rng.random()
            return revokes, size(allowed ^ wanted) + noise * self.rng.random()

        raise _ForkError(sorted((it for it in claims if it not in unlikely), key=rank), unlikely)

    def _pool(self, table: AnyTable, move: Move) -> Cards:
        """The cards among which a move's must be. It is refused here if no card could serve."""
        if chance := table.chance:
            if (move.verb, move.seat) == (chance.verb, chance.seat) and (
                len(move.mentions) in chance.sizes
            ):
                return table.source_of(chance)
        elif move.seat is not None and move.seat == table.seat:
            hand = table.hands[move.seat]
            if cards := set_of(it.card for it in table.legal if it.verb == move.verb and it.cards):
                return cards | hand if cards & hand else cards
        action = self.script.action(move, [CARDS["AS"]] * len(move.mentions))
        raise referee.refusal(table, move.seat, action) or IllegalActionError("", table.asking)

    def _unlike(self, cards: Cards, wanted: Cards, but: set[int | None]) -> list[int]:
        """The slots of these cards that could be the one wanted: one of each kind."""
        guess, kinds = self._guess, {}
        for card in (*cards_in(cards & ~wanted), *cards_in(cards & wanted)):
            slot = self._slot_of[card]
            if slot not in but and guess.allowed[slot] & wanted:
                if guess.allowed[slot] == wanted == card.bit:
                    return [slot]
                kinds[slot] = slot
        linked = self._linked()
        return list({self._kind(slot, linked): slot for slot in kinds}.values())

    def _linked(self) -> set[int]:
        return {slot for mention, slot in self._guess.link.items() if mention != slot}

    def _kind(self, slot: int, linked: set[int]) -> object:
        """Slots of one kind came together, and nothing has yet told them apart."""
        return slot if slot in linked else (self.script.place_of[slot], self._guess.allowed[slot])

    def _no_such_card(self, table: AnyTable, move: Move, mention: int) -> IllegalActionError:
        script = self.script
        card = script.steps[move.place].action.cards[mention - script.moves[move.place].mentions[0]]
        if not script.written[mention] & self._pack:
            return IllegalActionError(f"{card.sign} is not in this pack", table.rule_ids["pack"])
        if table.chance or move.seat is None:
            return IllegalActionError(f"no {card.sign} is left to {move.verb}", table.asking)
        reason = f"{table.players[move.seat]} can have no {card.sign} to {move.verb}"
        return IllegalActionError(reason, table.asking)

    def _stopped(self, move: Move, error: IllegalActionError, *, firmly: bool = False) -> None:
        if move.place + firmly > self.furthest[0]:
            self.furthest = move.place, error

    # Going on from a try

    def _explain(self, refused: RefusedError) -> bool:
        """If the refusal is one that trick play accounts for, wait on each way round it."""
        move, table, guess = refused.move, refused.table, self._guess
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
        allowed = {card: guess.allowed[slot] for card, slot in self._slot_of.items()}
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
        if (claims := blame.as_claims(cards, self._slot_of)) is None:
            return False
        claims = [it for it in self._trumps(table, earlier) + claims if not guess.is_assumed(it)]
        self._waiting.extend(
            (guess, [*claims[:at], Claim(claim.slot, ~claim.cards)], False)
            for at, claim in enumerate(claims)
        )
        if void:
            kept = cards_in(hand & ~played.bit & set_of(self._slot_of))
            lacking = guess, claims + [Claim(self._slot_of[card], ~void) for card in kept], False
            if any(not it & ~void for it in self.script.still_to_part_with(move.seat, move.place)):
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
        slots = [self._guess.link[each] for each in makers if each in self._guess.link]
        return [Claim(slot, self._guess.card[slot].suit.cards) for slot in slots]

    def _try_other_cards(self, refused: RefusedError | None = None) -> None:
        """Wait on every filling but this one. After a refusal, change the nearest cards first."""
        guess, linked = self._guess, self._linked()
        slots = [slot for slot, cards in guess.allowed.items() if size(cards) > 1]
        if refused:
            table, suspects = refused.table, {guess.link.get(it) for it in refused.move.mentions}
            hand = 0 if table.seat is None else table.hands[table.seat]
            slots.sort(
                key=lambda slot: (
                    self.rng.random() - (slot in suspects) - bool(guess.card[slot].bit & hand) / 2
                )
            )
        kinds = [self._kind(slot, linked) for slot in slots]
        same = [Claim(slot, guess.card[slot].bit) for slot in slots]
        for at in reversed(range(len(slots))):
            others = (
                it for it, kind in zip(slots[at:], kinds[at:], strict=True) if kind == kinds[at]
            )
            differing = [Claim(slot, ~same[at].cards) for slot in others]
            self._waiting.append((guess, same[:at] + differing, refused is not None))


def _is_needed(allowed: Cards, later: Sequence[Cards]) -> bool:
    """Whether a slot is one certain card, which the record names for a later step."""
    return size(allowed) == 1 and allowed in later
