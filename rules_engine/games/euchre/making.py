"""Making trumps: two rounds of speaking, the lone hand, and the dealer's discard."""

from typing import TYPE_CHECKING

from rules_engine.core.actions import Action, Bar, Verb
from rules_engine.core.cards import JOKER, SUITS, Card, Suit
from rules_engine.core.marks import applies
from rules_engine.core.table import Part
from rules_engine.core.verbs import DISCARD, NAME_A_SUIT, PASS, TRUMP
from rules_engine.core.zones import DISCARDS, HAND, TURN_UP, Zone

if TYPE_CHECKING:
    from rules_engine.games.euchre.game import Euchre  # noqa: F401

ORDER = Verb("order", told="orders it up", label="Order it up")
ASSIST = Verb("order", told="assists", label="Assist")
TAKE_UP = Verb("order", told="takes it up", label="Take it up")
TURN_DOWN = Verb("pass", told="turns it down", label="Turn it down")
PROPOSE = Verb("trump", "suit", told="names {} for the joker", label="Name its suit")
ALONE = Verb("alone", told="plays alone", label="Play alone")
TOGETHER = Verb("together", told="plays with a partner", label="With partner")
TAKE_OVER = Verb("alone", told="takes over, and plays alone", label="Take over alone")
LEAVE_IT = Verb("pass", told="does not take over", label="Leave it")

NEXT_CARD = Zone("next card", "everyone")
TURNED_DOWN = Zone("turned down", "everyone")
LAID_DOWN = Zone("laid down", "owner", each=True, drawn="count")

SAME_SUIT = Bar("make", "that suit was turned down, so {player} must name another or pass")
TURN_UP_STAYS = Bar("discard", "{player} must keep the turn-up, and discard one of the five dealt")


class Making(Part["Euchre"]):
    """All that comes between the deal and the first lead."""

    @applies("turn-up")
    def turn_up(self) -> None:
        """The next card proposes its suit as trumps."""
        self.table.turn("turn-up", then=self.turned)

    def turned(self, card: Card) -> None:
        if card is JOKER:
            self.find_suit_for_joker()
        else:
            self.propose(card.suit)

    @applies("joker")
    def find_suit_for_joker(self) -> None:
        """The joker has no suit to propose, so the next card or the dealer gives it one."""
        table = self.table
        if table.options.joker == "next-card":
            table.turn("joker", then=self.turned, target=NEXT_CARD)
        else:
            table.ask(table.dealer, PROPOSE.each(SUITS), "joker", then=self.suit_named_for_joker)

    def suit_named_for_joker(self, seat: int, action: Action) -> None:
        self.propose(action.suit)

    def propose(self, suit: Suit) -> None:
        self.table.proposed = suit
        self.offer_turn_up(self.table.eldest)

    @applies("order")
    def offer_turn_up(self, seat: int) -> None:
        """Each in turn may accept the proposed suit. The words depend on where he sits."""
        table = self.table
        if seat == table.dealer:
            choices = TAKE_UP(), TURN_DOWN()
        else:
            choices = (ASSIST if seat == table.partner_of(table.dealer) else ORDER)(), PASS()
        table.ask(seat, choices, "order", then=self.answered)

    def answered(self, seat: int, action: Action) -> None:
        table = self.table
        if action.verb == ORDER:
            self.trumps_made(seat, table.proposed)
        elif seat != table.dealer:
            self.offer_turn_up(table.after(seat))
        else:
            table.move(table.cards(TURN_UP), TURN_UP, TURNED_DOWN)
            self.offer_other_suits(table.eldest)

    @applies("make")
    def offer_other_suits(self, seat: int) -> None:
        """Once it is turned down, each in turn may name any other suit."""
        bars = (SAME_SUIT._replace(actions=(TRUMP(self.table.proposed),)),)
        self.table.ask(seat, (*NAME_A_SUIT, PASS()), "make", self.answered_again, bars)

    @applies("void-deal")
    def answered_again(self, seat: int, action: Action) -> None:
        """If everyone passes twice, the deal moves on."""
        table = self.table
        if action.verb == TRUMP:
            self.trumps_made(seat, action.suit)
        elif seat != table.dealer:
            self.offer_other_suits(table.after(seat))
        else:
            table.note("void-deal", "Nobody will make trumps, so the deal is void and passes on")
            table.end_deal()

    @applies("alone")
    def trumps_made(self, seat: int, suit: Suit | None) -> None:
        """A maker who has a partner says whether he will do without him."""
        table = self.table
        table.set_trump(suit)
        table.set_maker(seat)
        if table.partner_of(seat) is None:
            self.take_up()
        else:
            table.ask(seat, (TOGETHER(), ALONE()), "alone", then=self.maker_declared)

    @applies("take-over")
    def maker_declared(self, seat: int, action: Action) -> None:
        """At the Somerset Club, a partner whose turn had not come may play alone instead."""
        table, partner = self.table, self.table.partner_of(seat)
        table.alone = action.verb == ALONE
        if table.options.may_go_alone == "later-partner" and partner in table.left_to_speak(seat):
            table.ask(partner, (LEAVE_IT(), TAKE_OVER()), "take-over", then=self.partner_declared)
        else:
            self.lay_down()

    def partner_declared(self, seat: int, action: Action) -> None:
        if action.verb == TAKE_OVER:
            self.table.maker, self.table.alone = seat, True
        self.lay_down()

    def lay_down(self) -> None:
        if (idle := self.table.leave_out_partner()) is not None:
            self.table.move(self.table.hands[idle], HAND, LAID_DOWN, idle)
        self.take_up()

    @applies("discard")
    def take_up(self) -> None:
        """If the turn-up was accepted and the dealer is playing, he gives one card for it."""
        table = self.table
        turn_up = table.cards(TURN_UP)
        if turn_up and table.dealer in table.playing:
            choices = DISCARD.any_of(table.hands[table.dealer])
            bars = (TURN_UP_STAYS.against(DISCARD, turn_up),)
            table.ask(table.dealer, choices, "discard", self.discarded, bars)
        else:
            table.lead(table.first_leader())

    def discarded(self, seat: int, action: Action) -> None:
        table = self.table
        table.move(action.card.bit, HAND, DISCARDS, seat)
        table.move(table.cards(TURN_UP), TURN_UP, HAND, seat)
        table.lead(table.first_leader())
