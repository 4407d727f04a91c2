"""Making ready for the tricks: an exchange, trumps, staying or passing, and a second exchange."""

from abc import abstractmethod
from collections.abc import Iterable

from rules_engine.core.actions import KEEP, NAME_A_SUIT, PASS, Action, Bar
from rules_engine.core.counters import CounterTable
from rules_engine.core.game import applies
from rules_engine.core.layout import Badge
from rules_engine.core.tricks import TrickTable
from rules_engine.games.guinguette.options import GuinguetteOptions

STAY = Action("stay")
PRICE = 2

EMPTY_TALON = Bar("second-exchange", "the talon is empty, so {player} must keep")


class Exchanging(TrickTable[GuinguetteOptions], CounterTable[GuinguetteOptions]):
    def clear(self) -> None:
        super().clear()
        self.stayed: tuple[int, ...] = ()
        self.passed: tuple[int, ...] = ()
        self.exchangers: tuple[int, ...] = ()  # Those still in the second exchange, in turn.

    @applies("first-exchange")
    def offer_first_exchange(self, seat: int) -> None:
        """Each in turn may exchange one card."""
        hand = self.hands[seat]
        self.ask_card(seat, "exchange", hand, "first-exchange", self.exchange_once, others=(KEEP,))

    def exchange_once(self, seat: int, action: Action) -> None:
        if action == KEEP:
            self.end_first_turn(seat)
        else:
            self.pay_and_discard(seat, action, "first-exchange")
            self.deal_to(seat, 1, "first-exchange", then=self.end_first_turn)

    def end_first_turn(self, seat: int) -> None:
        self.reshuffle(seat)
        if later := self.left_to_speak(seat):
            self.offer_first_exchange(later[0])
        else:
            self.name_trumps()

    def pay_and_discard(self, seat: int, action: Action, rule: str) -> None:
        self.stake([seat], PRICE, ["cotillon"], rule, "for the exchange")
        self.shown &= ~self.hands[seat]  # Any card that he showed may be the one that goes.
        self.discard(seat, action.card)

    @applies("reshuffle")
    def reshuffle(self, seat: int) -> None:
        """A player's discards rejoin the stock when his turn ends, and not before."""
        if self.discards[seat]:
            self.stock |= self.discards[seat]
            self.discards[seat] = 0
            why = "What {} discarded is shuffled into the talon"
            self.note("reshuffle", why, self.players[seat])

    @applies("trumps")
    def name_trumps(self) -> None:
        """Eldest names any suit as trumps."""
        self.ask(self.eldest, NAME_A_SUIT, "trumps", then=self.trumps_named)

    def trumps_named(self, eldest: int, action: Action) -> None:
        self.set_trump(action.suit)
        self.ask(eldest, (STAY, PASS), "stay", then=self.stay_or_pass)

    @applies("stay")
    def stay_or_pass(self, seat: int, action: Action) -> None:
        """Each in turn stays for the tricks, or passes and lays his hand aside."""
        if action == STAY:
            self.stayed += (seat,)
        else:
            self.passed += (seat,)
            self.discards[seat], self.hands[seat] = self.hands[seat], 0
        if later := self.left_to_speak(seat):
            self.ask(later[0], (STAY, PASS), "stay", then=self.stay_or_pass)
        elif len(self.stayed) < 2:
            self.walk_over()
        else:
            self.playing = self.exchangers = self.stayed
            self.offer_second_exchange()

    @applies("walkover")
    def walk_over(self) -> None:
        """A player who alone stays takes the cotillon. If nobody stays, it is left."""
        if self.stayed:
            self.take_pool(self.stayed[0], "cotillon", "walkover", "as the only one to stay")
        else:
            self.lapse("walkover", "Nobody stays in, so the cotillon pool is left")
        self.end_deal()

    @applies("second-exchange")
    def offer_second_exchange(self) -> None:
        """Each who stayed may exchange card after card, while the stock lasts, until he keeps."""
        if not self.exchangers:
            self.exchanges_done()
            return
        seat = self.exchangers[0]
        hand = self.hands[seat]
        bars = () if self.stock else (EMPTY_TALON.against("exchange", hand),)
        self.ask_card(seat, "exchange", hand, "second-exchange", self.exchange_again, bars, (KEEP,))

    def exchange_again(self, seat: int, action: Action) -> None:
        if action == KEEP:
            self.reshuffle(seat)
            self.exchangers = self.exchangers[1:]
            self.offer_second_exchange()
        else:
            self.pay_and_discard(seat, action, "second-exchange")
            self.deal_to(seat, 1, "second-exchange", then=self.replaced)

    @applies("second-exchange")
    def replaced(self, seat: int) -> None:
        """The player goes on at once; or else waits until the others have had a turn."""
        if self.options.second_exchange == "round-the-table":
            self.reshuffle(seat)
            self.exchangers = (*self.exchangers[1:], seat)
        self.offer_second_exchange()

    @abstractmethod
    def exchanges_done(self) -> None:
        """Go on to the tricks."""

    def seat_badges(self, seat: int) -> Iterable[Badge]:
        yield from super().seat_badges(seat)
        if seat in self.passed:
            yield Badge("passed", "bad")
        elif seat in self.stayed and not self.trick:
            yield Badge("stays", "good")
