"""Trumps by the pitch: nothing is turned, and the suit of the first lead is trumps."""

from rules_engine.core.actions import Action, Bar
from rules_engine.core.cards import JOKER
from rules_engine.core.chance import Need
from rules_engine.core.marks import applies
from rules_engine.core.table import Part
from rules_engine.core.verbs import NAME_A_SUIT, PLAY
from rules_engine.games.high_low_jack.family import Family

PITCH_A_TRUMP = (Bar("pitch", "the first lead makes trumps, so {player} must lead a trump"),)


class Pitching(Part[Family]):
    @applies("pitch")
    def pitch(self, seat: int) -> None:
        """The pitcher leads any card. If a record has named trumps already, he leads one."""
        table = self.table
        cards = table.hands[seat] & table.order.trumps if table.trump else table.hands[seat]
        table.ask(seat, PLAY.any_of(cards), "pitch", self.pitched, PITCH_A_TRUMP)

    @applies("pitch")
    def pitched(self, seat: int, action: Action) -> None:
        """Its suit is trumps. The joker has no suit, so whoever pitches it names one."""
        table = self.table
        if table.trump is None:
            if action.card is JOKER:
                table.show(JOKER.bit)
                table.ask(seat, NAME_A_SUIT, "pitch", then=self.suit_named)
                return
            table.set_trump(action.card.suit)
            table.note("pitch", "The pitch makes {} trumps", table.trump)
        table.lead_chosen(seat, action.card)

    def suit_named(self, seat: int, action: Action) -> None:
        self.table.set_trump(action.suit)
        self.table.lead_chosen(seat, JOKER)

    def needs(self, seat: int) -> Need:
        """A record that names trumps must also deal the pitcher one, or he could not make them."""
        table = self.table
        reason = (
            f"the first lead makes trumps, and {table.players[seat]} would have none to lead: "
            "change this hand or [start]"
        )
        return Need(seat, table.order_with(table.setup.start.trump).trumps, "pitch", reason)
