"""Making ready for the tricks: an exchange, trumps, staying or passing, and a second exchange."""

from collections.abc import Callable, Iterable

from rules_engine.core.actions import Action, Bar
from rules_engine.core.display import Badge
from rules_engine.core.marks import applies
from rules_engine.core.table import Part
from rules_engine.core.tricks import TrickTable
from rules_engine.core.verbs import EXCHANGE, KEEP, NAME_A_SUIT, PASS, STAY
from rules_engine.core.zones import DISCARDS, HAND, TALON
from rules_engine.games.guinguette.options import GuinguetteOptions

PRICE = 2
STAY_OR_PASS = (STAY(), PASS())
EMPTY_TALON = Bar("second-exchange", "the talon is empty, so {player} must keep")


class Exchanging(Part[TrickTable[GuinguetteOptions]]):
    def __init__(self, table: TrickTable[GuinguetteOptions], then: Callable[[], None]) -> None:
        super().__init__(table)
        self.done = then
        self.stayed: tuple[int, ...] = ()
        self.passed: tuple[int, ...] = ()
        self.exchangers: tuple[int, ...] = ()  # Those still to exchange, the next first.

    def begin(self) -> None:
        self.exchangers = self.table.seats
        self.offer_first_exchange()

    @applies("first-exchange")
    def offer_first_exchange(self) -> None:
        """Each in turn may exchange one card."""
        seat = self.exchangers[0]
        choices = (*EXCHANGE.any_of(self.table.hands[seat]), KEEP())
        self.table.ask(seat, choices, "first-exchange", then=self.exchange_once)

    def exchange_once(self, seat: int, action: Action) -> None:
        if action.verb == KEEP:
            self.end_first_turn()
        else:
            self.exchange(seat, action, "first-exchange", then=self.end_first_turn)

    def exchange(self, seat: int, action: Action, rule: str, then: Callable[[], None]) -> None:
        self.table.stake([seat], PRICE, ["cotillon"], rule, "for the exchange")
        self.table.move(action.card.bit, HAND, DISCARDS, seat)
        self.table.deal_to(seat, 1, rule, then)

    def end_first_turn(self) -> None:
        self.end_turn()
        if self.exchangers:
            self.offer_first_exchange()
        else:
            self.name_trumps()

    @applies("reshuffle")
    def end_turn(self) -> None:
        """A player's discards rejoin the talon when his turn ends, and not before."""
        table, seat, self.exchangers = self.table, self.exchangers[0], self.exchangers[1:]
        if discards := table.cards(DISCARDS, seat):
            table.move(discards, DISCARDS, TALON, seat)
            table.shuffle()
            why = "What {} discarded is shuffled into the talon"
            table.note("reshuffle", why, table.players[seat])

    @applies("trumps")
    def name_trumps(self) -> None:
        """Eldest names any suit as trumps."""
        self.table.ask(self.table.eldest, NAME_A_SUIT, "trumps", then=self.trumps_named)

    def trumps_named(self, eldest: int, action: Action) -> None:
        self.table.set_trump(action.suit)
        self.table.ask(eldest, STAY_OR_PASS, "stay", then=self.stay_or_pass)

    @applies("stay")
    def stay_or_pass(self, seat: int, action: Action) -> None:
        """Each in turn stays for the tricks, or passes and lays his hand aside."""
        table = self.table
        if action.verb == STAY:
            self.stayed += (seat,)
        else:
            self.passed += (seat,)
            table.move(table.hands[seat], HAND, DISCARDS, seat)
        if later := table.left_to_speak(seat):
            table.ask(later[0], STAY_OR_PASS, "stay", then=self.stay_or_pass)
        elif len(self.stayed) < 2:
            self.walk_over()
        else:
            self.exchangers = self.stayed
            self.offer_second_exchange()

    @applies("walkover")
    def walk_over(self) -> None:
        """A player who alone stays takes the cotillon. If nobody stays, it is left."""
        table = self.table
        if self.stayed:
            table.take_pool(self.stayed[0], "cotillon", "walkover", "as the only one to stay")
        else:
            table.lapse("walkover", "Nobody stays in, so the cotillon pool is left")
        table.end_deal()

    @applies("second-exchange")
    def offer_second_exchange(self) -> None:
        """Each who stayed may exchange card after card, while the talon lasts, until he keeps."""
        if not self.exchangers:
            self.done()
            return
        table, seat = self.table, self.exchangers[0]
        hand = table.hands[seat]
        bars = () if table.stock else (EMPTY_TALON.against(EXCHANGE, hand),)
        choices = (*EXCHANGE.any_of(hand), KEEP())
        table.ask(seat, choices, "second-exchange", self.exchange_again, bars)

    def exchange_again(self, seat: int, action: Action) -> None:
        if action.verb == KEEP:
            self.end_turn()
            self.offer_second_exchange()
        else:
            self.exchange(seat, action, "second-exchange", then=self.replaced)

    @applies("second-exchange")
    def replaced(self) -> None:
        """The player goes on at once; or else waits until the others have had a turn."""
        if self.table.options.second_exchange == "round-the-table":
            self.exchangers += self.exchangers[:1]
            self.end_turn()
        self.offer_second_exchange()

    def badges(self, seat: int) -> Iterable[Badge]:
        if seat in self.passed:
            yield Badge("passed", "bad")
        elif seat in self.stayed and not self.table.trick:
            yield Badge("stays", "good")
