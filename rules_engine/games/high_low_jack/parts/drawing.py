"""The draw: once trumps are named, players discard and are filled up, and the dealer robs."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeVar

from rules_engine.core.actions import KEEP, Action, Bar
from rules_engine.core.cards import Cards, cards_in, count
from rules_engine.core.game import applies
from rules_engine.core.layout import Zone
from rules_engine.games.high_low_jack.parts.family import FamilyOptions
from rules_engine.games.high_low_jack.parts.scoring_cards import ScoringCards

DISCARD_TO_SIX = Bar("discard", "{player} may keep six cards at most, so must discard", (KEEP,))
KEEP_TRUMPS = Bar("discard", "{player} may discard a trump only when holding more than six")
KEEP_POINTS = Bar("discard", "{player} must discard the trumps that do not score before any other")
ROB_TRUMPS = Bar("rob", "{player} must leave room for every trump in the stock")


@dataclass(frozen=True, kw_only=True)
class DrawingOptions(FamilyOptions):
    dealer_draws: Literal["robbing", "blind"] = "robbing"


DrawingOptionsT = TypeVar("DrawingOptionsT", bound=DrawingOptions)


class Drawing(ScoringCards[DrawingOptionsT]):
    SECRET_VERBS: ClassVar[tuple[str, ...]] = ("take",)

    def clear(self) -> None:
        super().clear()
        self.robbed = False  # Whether the dealer has looked through the stock.

    def sizes_at_first_lead(self) -> Sequence[int]:
        return [self.HAND]

    @abstractmethod
    def draw_done(self) -> None:
        """Go on to the first lead."""

    @applies("discard")
    def ask_to_discard(self, seat: int) -> None:
        """Each in turn discards face up, to six cards or as many fewer as he likes."""
        cards, bar = self.spare_cards(seat)
        if count(self.hands[seat]) > self.HAND:
            self.ask_card(seat, "discard", cards, "discard", self.discarded, (bar, DISCARD_TO_SIX))
        else:
            self.ask_card(seat, "discard", cards, "discard", self.discarded, (bar,), (KEEP,))

    @applies("discard")
    def spare_cards(self, seat: int) -> tuple[Cards, Bar]:
        """Any plain card may go; a trump only from more than six, and a scoring one last."""
        hand = self.hands[seat]
        trumps = hand & self.order.trumps
        if count(trumps) <= self.HAND:
            return hand - trumps, KEEP_TRUMPS
        idle = trumps & ~sum(self.scoring_rows())
        return hand - trumps | (idle or trumps), KEEP_POINTS

    def discarded(self, seat: int, action: Action) -> None:
        if action != KEEP:
            self.discard_face_up(seat, action)
            self.ask_to_discard(seat)
        elif seat != self.dealer:
            self.ask_to_discard(self.left_to_speak(seat)[0])
        else:
            self.draw(self.eldest)

    def discard_face_up(self, seat: int, action: Action) -> None:
        self.discard(seat, action.card)
        self.shown |= action.card

    @applies("draw")
    def draw(self, seat: int) -> None:
        """Each in turn is filled up to six from the top of the stock."""
        short = self.HAND - count(self.hands[seat])
        if seat == self.dealer and self.options.dealer_draws == "robbing":
            self.rob()
        elif short:
            self.replenish(seat)
            self.deal_to(seat, short, "draw", then=self.draw)
        elif seat != self.dealer:
            self.draw(self.left_to_speak(seat)[0])
        else:
            self.draw_done()

    @applies("short-stock")
    def replenish(self, seat: int) -> None:
        """If the stock cannot fill this hand, the plain discards are shuffled into it."""
        if count(self.hands[seat] | self.stock) < self.HAND:
            self.stock |= sum(self.discards) & ~self.order.trumps
            self.discards = [cards & self.order.trumps for cards in self.discards]
            self.shown &= ~self.stock
            self.note("short-stock", "The stock is too small, so the plain discards rejoin it")

    @applies("rob")
    def rob(self) -> None:
        """The dealer takes every trump in the stock, and any cards he likes to make up six."""
        self.robbed = True
        dealer, trumps = self.dealer, self.stock & self.order.trumps
        room = self.HAND - count(self.hands[dealer] | trumps)
        if room > 0:
            self.replenish(dealer)
            self.ask_card(dealer, "take", self.stock, "rob", then=self.dealer_chooses)
        elif trumps:
            plain = self.stock - trumps
            bars = (ROB_TRUMPS.against("take", plain),) if plain else ()
            self.ask_card(dealer, "take", trumps, "rob", self.dealer_chooses, bars)
        elif room < 0:
            cards, bar = self.spare_cards(dealer)
            self.ask_card(dealer, "discard", cards, "rob", self.dealer_chooses, (bar,))
        else:
            self.draw_done()

    def dealer_chooses(self, dealer: int, action: Action) -> None:
        if action.verb == "take":
            self.stock ^= action.card
            self.hands[dealer] |= action.card
        else:
            self.discard_face_up(dealer, action)
        self.rob()

    def known_to(self, seat: int) -> Cards:
        searched = self.stock if self.robbed and seat == self.dealer else 0
        return super().known_to(seat) | searched

    def seat_zones(self, seat: int) -> Iterable[Zone]:
        """Discards lie face up, but only the trumps among them are worth room on the table."""
        trumps = self.discards[seat] & self.order.trumps
        if plain := self.discards[seat] - trumps:
            yield Zone("discards", cards_in(plain), "counted")
        if trumps:
            yield Zone("trumps discarded", cards_in(trumps))
