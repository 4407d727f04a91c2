"""Replays a deal with guessed cards. The game itself judges whether they fit what was seen."""

from random import Random

from rules_engine.analysis.players.discarding import usefulness
from rules_engine.analysis.players.outlook import AnyTable
from rules_engine.analysis.players.sampling.guess import Guess
from rules_engine.analysis.players.sampling.history import NEVER, History, Moment, cards_named
from rules_engine.core.actions import Action
from rules_engine.core.cards import UNSEEN, Card, Cards, cards_in, hide
from rules_engine.core.dealer import pick
from rules_engine.core.events import Chose, Dealt, Event, Turned
from rules_engine.core.tricks import TrickTable


class MisfitError(Exception):
    """The guess does not fit. `suspects` are the cards that may be to blame, if any are known."""

    def __init__(self, suspects: Cards = 0) -> None:
        self.suspects = suspects


class Replay:
    def __init__(self, history: History, opening: AnyTable, guess: Guess, rng: Random) -> None:
        self.history, self.guess, self.rng = history, guess, rng
        self.table = opening.copy()
        self._slots = iter(guess.slots)
        self._spoilt = False

    def run(self) -> AnyTable:
        """The table at the end of the history, with every card in its place."""
        table, seen = self.table, self.history.seen
        log, wanted = table.log, seen.log
        while (time := len(log)) < len(wanted):
            self._step(time, wanted[time])
            for later in range(time + 1, len(log)):
                if later == len(wanted) or log[later] != wanted[later]:
                    raise MisfitError(cards_named(log[later]))
        places = zip(
            (*table.hands, *table.discards, table.stock),
            (*seen.hands, *seen.discards, seen.stock),
            strict=True,
        )
        known = seen.pack() & ~self.history.hidden
        if self._spoilt or any(hide(cards, known=known) != as_seen for cards, as_seen in places):
            raise MisfitError
        if table.seat != seen.seat or (seen.legal and table.legal != seen.legal):
            raise MisfitError
        return table

    def _step(self, time: int, event: Event) -> None:
        table = self.table
        if table.asking != event.rule:
            raise MisfitError
        if isinstance(event, Chose) and table.seat == self.history.seat_of[event.player]:
            table.decide(self._decision(Moment(table.seat, time), event.action))
        elif isinstance(event, Dealt | Turned) and table.chance:
            source = table.chance.source or table.stock
            if isinstance(event, Turned):
                table.befall(Action(event.verb, _from(source, event.card)))
                return
            cards = []
            for card in event.cards:
                cards.append(self._draw(source) if card is UNSEEN else _from(source, card))
                source ^= cards[-1]
            table.befall(Action("deal", tuple(cards)))
        else:
            raise MisfitError

    def _draw(self, source: Cards) -> Card:
        slot, table = next(self._slots), self.table
        if face_up := table.shown & sum(table.discards):
            self.history.voids.setdefault(slot.moment, face_up)
        if slot.card:
            return _from(source, slot.card)
        # It is to be laid aside, and few would part with a trump.
        seen = self.history.seen
        trumps = seen.order.trumps if isinstance(seen, TrickTable) else 0
        awkward = trumps & self.history.void(*slot.moment)
        due = self._due(slot.moment.time)
        if spare := source & ~sum(due):
            return pick(self.rng, cards_in(spare & ~awkward or spare))
        return max(cards_in(source), key=due.__getitem__)

    def _due(self, time: int) -> dict[Card, int]:
        """When each card must next be in the stock, from this time on."""
        dealt = [(slot.moment.time, slot.card) for slot in self.guess.slots if slot.card]
        later = sorted(each for each in (*dealt, *self.history.dealt_openly) if each[0] >= time)
        return {card: when for when, card in reversed(later)}

    def _decision(self, now: Moment, action: Action) -> Action:
        table = self.table
        if action.value is UNSEEN:
            if action.verb != "take":
                return self._laid_aside(now, action.verb)
            action = Action("take", self._draw(table.stock))
        learning = action.verb == "play" and self._learn_void(now, action.card)
        if action in table.legal:
            return action
        if learning and action.card & table.hands[now.seat]:
            self._spoilt = True  # But go on, to learn the other voids in the same replay.
            return action
        raise MisfitError(sum(each.card for each in table.legal if each.cards and action.cards))

    def _learn_void(self, now: Moment, played: Card) -> bool:
        """Ask the game's duty which cards would have forbidden this one, unless that is known."""
        table, voids = self.table, self.history.voids
        if now in voids or not isinstance(table, TrickTable):
            return False
        voids[now] = 0
        if table.trick_so_far:
            led = table.order.suit_of[table.trick[0]]
            others = cards_in(table.pack() & ~sum(table.played))
            voids[now] = sum(
                each for each in others if not table.duty(played | each, led)[0] & played
            )
        return True

    def _laid_aside(self, now: Moment, verb: str) -> Action:
        """A card that he cannot have kept if there is one, and otherwise his worst."""
        due = self._due(now.time)
        needed = sum(
            each.card
            for each in self.history.sightings
            if each.seat == now.seat
            and each.after < now.time < each.last
            and due.get(each.card, NEVER) >= each.first
        )
        choices = [
            each for each in self.table.legal if each.verb == verb and not each.card & needed
        ]
        if not choices:
            raise MisfitError(self.table.hands[now.seat])
        if wanted := [each for each in choices if each.card in due]:
            return min(wanted, key=lambda each: due[each.card])
        void = self.history.void(*now)
        choices = [each for each in choices if each.card & void] or choices
        return min(choices, key=lambda each: usefulness(self.table, each.card))


def _from(source: Cards, card: Card) -> Card:
    if not card & source:
        raise MisfitError(card)
    return card
