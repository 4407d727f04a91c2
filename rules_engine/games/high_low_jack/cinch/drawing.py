"""The draw: once trumps are named, players discard and are filled up, and the dealer robs."""

from collections.abc import Callable

from rules_engine.core.actions import Action, Bar
from rules_engine.core.cards import Cards, size
from rules_engine.core.marks import applies
from rules_engine.core.table import Part
from rules_engine.core.verbs import DISCARD, KEEP, KEEP_THE_REST, TAKE
from rules_engine.core.zones import DISCARDS, HAND, STOCK
from rules_engine.games.high_low_jack.family import Family

KEPT = 6

DISCARD_TO_SIX = Bar("discard", "{player} may keep six cards at most, so must discard", (KEEP(),))
KEEP_TRUMPS = Bar("discard", "{player} may discard a trump only when holding more than six")
KEEP_POINTS = Bar("discard", "{player} must discard the trumps that do not score before any other")
ROB_TRUMPS = Bar("rob", "{player} must leave room for every trump in the stock")


class Drawing(Part[Family]):
    def __init__(
        self, table: Family, scoring: Cards, dealer_robs: bool, then: Callable[[], None]
    ) -> None:
        super().__init__(table)
        self.scoring, self.dealer_robs, self.done = scoring, dealer_robs, then

    @applies("discard")
    def ask_to_discard(self, seat: int) -> None:
        """Each in turn discards face up, to six cards or as many fewer as he likes."""
        cards, bar = self.spare_cards(seat)
        bars = (bar, DISCARD_TO_SIX) if size(self.table.hands[seat]) > KEPT else (bar,)
        choices = (*DISCARD.any_of(cards), KEEP_THE_REST())
        self.table.ask(seat, choices, "discard", self.discarded, bars)

    @applies("discard")
    def spare_cards(self, seat: int) -> tuple[Cards, Bar]:
        """Any plain card may go; a trump only from more than six, and a scoring one last."""
        hand = self.table.hands[seat]
        trumps = hand & self.table.order.trumps
        if size(trumps) <= KEPT:
            return hand - trumps, KEEP_TRUMPS
        return hand - trumps | (trumps & ~self.scoring or trumps), KEEP_POINTS

    def discarded(self, seat: int, action: Action) -> None:
        if action.verb == DISCARD:
            self.table.move(action.card.bit, HAND, DISCARDS, seat)
            self.ask_to_discard(seat)
        elif seat != self.table.dealer:
            self.ask_to_discard(self.table.after(seat))
        else:
            self.draw()

    @applies("draw")
    def draw(self) -> None:
        """Each in turn is filled up to six from the top of the stock."""
        table = self.table
        for seat in table.seats[:-1] if self.dealer_robs else table.seats:
            if short := KEPT - size(table.hands[seat]):
                self.replenish(seat)
                table.deal_to(seat, short, "draw", then=self.draw)
                return
        if self.dealer_robs:
            self.rob()
        else:
            self.done()

    @applies("short-stock")
    def replenish(self, seat: int) -> None:
        """If the stock cannot fill this hand, the plain discards are shuffled into it."""
        table = self.table
        if size(table.hands[seat] | table.stock) < KEPT:
            for each in table.seats:
                table.move(table.cards(DISCARDS, each) & ~table.order.trumps, DISCARDS, STOCK, each)
            table.shuffle()
            table.note("short-stock", "The stock is too small, so the plain discards rejoin it")

    @applies("rob")
    def rob(self) -> None:
        """The dealer looks through the stock, which is first made large enough to fill his hand."""
        self.replenish(self.table.dealer)
        self.table.show(self.table.stock, to=self.table.dealer)
        self.ask_to_rob()

    @applies("rob")
    def ask_to_rob(self) -> None:
        """He takes every trump in it, and any cards he likes to make up six."""
        table = self.table
        dealer, trumps = table.dealer, table.stock & table.order.trumps
        room = KEPT - size(table.hands[dealer] | trumps)
        if room > 0:
            table.ask(dealer, TAKE.any_of(table.stock), "rob", then=self.dealer_chooses)
        elif trumps:
            plain = table.stock - trumps
            bars = (ROB_TRUMPS.against(TAKE, plain),) if plain else ()
            table.ask(dealer, TAKE.any_of(trumps), "rob", self.dealer_chooses, bars)
        elif room < 0:
            cards, bar = self.spare_cards(dealer)
            table.ask(dealer, DISCARD.any_of(cards), "rob", self.dealer_chooses, (bar,))
        else:
            self.done()

    def dealer_chooses(self, dealer: int, action: Action) -> None:
        if action.verb == TAKE:
            self.table.move(action.card.bit, STOCK, HAND, dealer)
        else:
            self.table.move(action.card.bit, HAND, DISCARDS, dealer)
        self.ask_to_rob()
