"""Finds the card that each mention means, as a deal is played with one guess."""

from collections.abc import Mapping
from random import Random

from rules_engine.core import referee
from rules_engine.core.cards import CARDS, Card, Cards, cards_in, set_of, size
from rules_engine.core.dealer import pick
from rules_engine.core.errors import IllegalActionError
from rules_engine.core.tricks import TrickTable
from rules_engine.filling.guess import Claim, Guess
from rules_engine.filling.lookahead import prospect
from rules_engine.filling.script import AnyTable, Move, Script
from rules_engine.records.record import TRICK


class PlainFaultError(IllegalActionError):
    """A refusal that owes nothing to the unknown cards, and so is given as it is."""


class ForkError(Exception):
    """A mention has no slot yet. These are the slots that it may have, and the `error` if none."""

    def __init__(
        self, move: Move, error: IllegalActionError, likely: list[Claim], unlikely: list[Claim]
    ) -> None:
        self.move, self.error, self.likely, self.unlikely = move, error, likely, unlikely


class Linker:
    """One try. `barred` has, for some mentions, cards that they may not be."""

    def __init__(
        self, script: Script, guess: Guess, pack: Cards, barred: Mapping[int, Cards], rng: Random
    ) -> None:
        self.script, self.guess, self.rng = script, guess, rng
        self._pack, self._barred = pack, barred
        self.slot_of: dict[Card, int] = {}  # For the cards that it has brought in so far.

    def card_for(self, table: AnyTable, move: Move, mention: int) -> Card:
        guess = self.guess
        if mention not in guess.link:
            self._link(table, move, mention)
        slot = guess.link[mention]
        card = guess.card[slot]
        if slot not in guess.cut:
            self.slot_of[card] = slot
        return card

    def _link(self, table: AnyTable, move: Move, mention: int) -> None:
        """Settle it on the spot if there is one choice and it changes no card. Otherwise, fork."""
        guess, written = self.guess, self.script.written[mention]
        wanted = written & self._pack & ~self._barred.get(mention, 0)
        pool, held = self._pool(table, move), set_of(self.slot_of)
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
        likely, unlikely = self._in_order(table, move, wanted, claims)
        raise ForkError(move, self._no_such_card(table, move, mention), likely, unlikely)

    def _in_order(
        self, table: AnyTable, move: Move, wanted: Cards, claims: list[Claim]
    ) -> tuple[list[Claim], list[Claim]]:
        """The claims in the order in which to try them. Those that leave him short can wait."""
        if len(claims) < 2 or move.seat is None:
            return claims, []
        allowed, ahead = self.guess.allowed, prospect(self.script, move.seat, move.place)
        named = sum({cards for cards in allowed.values() if size(cards) == 1})
        hand = cards_in(table.hands[move.seat])
        held = [self.slot_of[card] for card in hand if card in self.slot_of]
        legal = set_of(card for action in table.legal for card in action.cards)
        noise = 60 if self.rng.random() < 0.15 else 1
        ranks = {}
        for claim in claims:
            cards = allowed.get(claim.slot, wanted)
            after = [allowed[slot] for slot in held if slot != claim.slot]
            after += [cards & wanted] * (claim.slot not in held)
            revokes = bool(legal) and size(cards) == 1 and not cards & legal
            unlike = size(cards ^ wanted) + noise * self.rng.random()
            ranks[claim] = ahead.lacking(after, named), revokes, unlike
        claims.sort(key=ranks.__getitem__)
        likely = [it for it in claims if ranks[it][0] == ranks[claims[0]][0]]
        return likely, claims[len(likely) :]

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
        guess, linked, kinds = self.guess, self.linked(), {}
        # Of each kind the last is kept, so one whose card is already as wanted comes last.
        for card in (*cards_in(cards & ~wanted), *cards_in(cards & wanted)):
            slot = self.slot_of[card]
            if slot not in but and guess.allowed[slot] & wanted:
                if guess.allowed[slot] == wanted == card.bit:
                    return [slot]
                kinds[self.kind(slot, linked)] = slot
        return list(kinds.values())

    def linked(self) -> set[int]:
        return {slot for mention, slot in self.guess.link.items() if mention != slot}

    def kind(self, slot: int, linked: set[int]) -> object:
        """Slots of one kind came together, and nothing has yet told them apart."""
        return slot if slot in linked else (self.script.place_of[slot], self.guess.allowed[slot])

    def _was_played_by_name(self, table: AnyTable, card: Card, mention: int) -> bool:
        script = self.script
        return (
            isinstance(table, TrickTable)
            and table.player_of(card) is not None
            and any(
                script.written[it] == card.bit
                and script.moves[script.place_of[it]].verb in ("play", TRICK)
                for it in self.guess.link
                if it != mention
            )
        )

    def _no_such_card(self, table: AnyTable, move: Move, mention: int) -> IllegalActionError:
        script = self.script
        card = script.steps[move.place].action.cards[mention - script.moves[move.place].mentions[0]]
        if not script.written[mention] & self._pack:
            return PlainFaultError(f"{card.sign} is not in this pack", table.rule_ids["pack"])
        if self._was_played_by_name(table, card, mention):
            return PlainFaultError(f"{card.sign} has already been played", table.asking)
        if table.chance or move.seat is None:
            return IllegalActionError(f"no {card.sign} is left to {move.verb}", table.asking)
        reason = f"{table.players[move.seat]} can have no {card.sign} to {move.verb}"
        return IllegalActionError(reason, table.asking)
