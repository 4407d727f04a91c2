"""Carte blanche, and the exchange with the talon."""

from typing import TYPE_CHECKING

from rules_engine.core.actions import Action, Bar, Verb
from rules_engine.core.cards import JACKS, KINGS, QUEENS, cards_in, set_of, size
from rules_engine.core.marks import applies
from rules_engine.core.phrases import plural
from rules_engine.core.table import Part
from rules_engine.core.verbs import DISCARD, KEEP
from rules_engine.core.zones import DISCARDS, HAND

if TYPE_CHECKING:
    from rules_engine.games.piquet.game import Piquet  # noqa: F401  # Named in quotes below.

COURT_CARDS = KINGS | QUEENS | JACKS

DRAW = Verb("keep", told="keeps the rest", label="Draw")
LOOK = Verb("look", told="chooses to look at the rest of the talon", label="Look at the talon")
LEAVE = Verb("leave", told="leaves the rest of the talon unseen", label="Leave it unseen")

AT_LEAST_ONE = "{player} must exchange at least one card"
NO_MORE = "{player} has discarded as many cards as can be drawn, and must keep the rest"


class Exchange(Part["Piquet"]):
    """From the deal to the declarations. It ends by calling the table's `declare`."""

    looked = False  # Whether younger has looked at the cards that he left.

    def begin(self) -> None:
        table = self.table
        early = table.options.blanche_shown == "after-opponent"
        self.claim_blanche(table.seats if early else (table.eldest,))
        if not early and table.eldest in table.blanches:
            self.show_blanche(table.eldest)
        self.offer(table.eldest)

    @applies("carte-blanche")
    def claim_blanche(self, seats: tuple[int, ...]) -> None:
        """A hand with no court card scores 10. If both players have one, neither scores."""
        table = self.table
        if table.blanches:
            return
        if not table.cards(HAND) & COURT_CARDS and not table.cards(DISCARDS):
            table.blanches = table.seats
            table.lapse("carte-blanche", "Both players have carte blanche, so neither scores")
            return
        for seat in seats:
            if not table.hands[seat] & COURT_CARDS:
                table.blanches = (seat,)
                if table.would_win(seat, 10):
                    self.show_blanche(seat)
                table.reckon(seat, 10, "carte-blanche", "for carte blanche")

    def show_blanche(self, seat: int) -> None:
        """Show the twelve cards that were dealt, but not which have since been discarded."""
        table = self.table
        dealt = set_of(table.dealt_to(seat))
        if dealt == table.hands[seat]:
            table.show(dealt)
        why = "{} proves carte blanche with the cards dealt: {}"
        table.note("carte-blanche", why, table.players[seat], cards_in(dealt))

    def share(self, seat: int) -> int:
        """The most that a player may exchange: five or eight for elder, the rest for younger."""
        if seat == self.table.dealer:
            return size(self.table.stock)
        return 5 if self.table.options.pack_size == 32 else 8

    def rule_for(self, seat: int) -> str:
        return "elder-exchange" if seat == self.table.eldest else "younger-exchange"

    @applies("elder-exchange", "younger-exchange")
    def offer(self, seat: int) -> None:
        """Ask for a discard, until the player keeps the rest."""
        table, rule = self.table, self.rule_for(seat)
        hand, discarded = table.hands[seat], size(table.cards(DISCARDS, seat))
        keep = DRAW() if discarded else KEEP()
        bars: tuple[Bar, ...] = ()
        if discarded == self.share(seat):
            bars = (Bar(rule, NO_MORE).against(DISCARD, hand),)
        elif not discarded and (seat == table.eldest or table.options.younger_must_discard):
            bars = (Bar(rule, AT_LEAST_ONE, (keep,)),)
        table.ask(seat, (*DISCARD.any_of(hand), keep), rule, self.discard_or_draw, bars)

    def discard_or_draw(self, seat: int, action: Action) -> None:
        table = self.table
        if action.verb == DISCARD:
            table.move(action.card.bit, HAND, DISCARDS, seat)
            self.offer(seat)
        elif discarded := size(table.cards(DISCARDS, seat)):
            then = self.elder_has_drawn if seat == table.eldest else self.younger_has_drawn
            table.deal_to(seat, discarded, self.rule_for(seat), then)
        else:
            self.finish()

    @property
    def left_by_elder(self) -> int:
        table = self.table
        return self.share(table.eldest) - size(table.cards(DISCARDS, table.eldest))

    def elder_has_drawn(self) -> None:
        table = self.table
        if self.left_by_elder:
            elder, left = table.players[table.eldest], plural(self.left_by_elder, "card")
            table.note("look", "{} leaves {} on the talon, after a look", elder, left)
        if table.options.blanche_shown == "before-own":
            self.claim_blanche((table.dealer,))
        if table.dealer in table.blanches:
            self.show_blanche(table.dealer)
        self.offer(table.dealer)

    @applies("look")
    def younger_has_drawn(self) -> None:
        """The first cards that younger draws are those that elder left, and has seen."""
        table = self.table
        if seen := table.last_dealt[1][: self.left_by_elder]:
            why = "{} knows that the draw included {}, having looked"
            elder = table.players[table.eldest]
            table.look(table.eldest, set_of(seen), "look", why, elder, seen)
        self.finish()

    def finish(self) -> None:
        table = self.table
        if table.eldest in table.blanches and table.options.blanche_shown == "after-opponent":
            self.show_blanche(table.eldest)
        if table.stock and table.options.last_look == "asked":
            table.ask(table.dealer, (LOOK(), LEAVE()), "rest-of-talon", self.look_or_leave)
        else:
            table.declare()

    @applies("rest-of-talon")
    def look_or_leave(self, seat: int, action: Action) -> None:
        """Younger may look at the cards that he leaves."""
        if action.verb == LOOK:
            self.looked = True
            self.show_talon(seat)
        self.table.declare()

    @applies("rest-of-talon")
    def elder_has_led(self) -> None:
        """If younger has looked, elder may now do so too."""
        if self.looked:
            self.show_talon(self.table.eldest)

    def show_talon(self, seat: int) -> None:
        table = self.table
        name, rest = table.players[seat], cards_in(table.stock)
        table.look(seat, table.stock, "rest-of-talon", "{} sees {} in the talon", name, rest)
