"""Trumps by the pitch: nothing is turned, and the suit of the first lead is trumps."""

from rules_engine.core.actions import NAME_A_SUIT, Action, Bar
from rules_engine.core.cards import JOKER
from rules_engine.core.errors import IllegalActionError
from rules_engine.core.game import applies
from rules_engine.games.high_low_jack.parts.family import FamilyOptionsT, HighLowJack

PITCH_A_TRUMP = (Bar("pitch", "the first lead makes trumps, so {player} must lead a trump"),)


class Pitching(HighLowJack[FamilyOptionsT]):
    @property
    def pitcher(self) -> int:
        """Who makes the first lead."""
        return self.eldest

    def make_trumps(self) -> None:
        self.pitch()

    def take_up_play(self) -> None:
        self.set_trump(self.setup.start.trump)
        self.pitch()

    @applies("pitch")
    def pitch(self) -> None:
        """The pitcher leads any card. If a record has named trumps already, he leads one."""
        hand = self.hands[self.pitcher]
        cards = hand if self.trump is None else hand & self.order.trumps
        self.ask_card(self.pitcher, "play", cards, "pitch", self.pitched, PITCH_A_TRUMP)

    @applies("pitch")
    def pitched(self, seat: int, action: Action) -> None:
        """Its suit is trumps. The joker has no suit, so whoever pitches it names one."""
        if self.trump is None:
            if action.card is JOKER:
                self.shown |= JOKER
                self.ask(seat, NAME_A_SUIT, "pitch", then=self.suit_named)
                return
            self.set_trump(action.card.suit)
            self.note("pitch", "The pitch makes {} trumps", self.trump)
        self.lead_chosen(seat, action.card)

    def suit_named(self, seat: int, action: Action) -> None:
        self.shown &= ~JOKER
        self.set_trump(action.suit)
        self.lead_chosen(seat, JOKER)

    def check(self, seat: int | None, action: Action) -> IllegalActionError | None:
        """A record that names trumps must also deal the pitcher one, or he could not make them."""
        error = super().check(seat, action)
        if error or action.verb != "deal" or not self.setup.start.phase:
            return error
        ahead = self.copy()
        if ahead.between_deals:
            ahead.open_deal()
        if not ahead.taken_up_in_play or seat != ahead.pitcher:
            return None
        ahead.take_up_play()  # To learn which cards are trumps, and whether they are pitched.
        if ahead.asking != self.rule_ids["pitch"] or sum(action.cards) & ahead.order.trumps:
            return None
        return IllegalActionError(
            f"the first lead makes trumps, and {self.players[ahead.pitcher]} would have none to "
            "lead: change this hand or [start]",
            ahead.asking,
        )
