"""California Jack and Shasta Sam: All Fours for two, played through the whole pack by drawing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from rules_engine.core.actions import Action, Chance
from rules_engine.core.cards import Card, cards_in, count
from rules_engine.core.game import Edition, Game, applies
from rules_engine.core.layout import Zone
from rules_engine.games.high_low_jack.parts.family import Award, FamilyOptions
from rules_engine.games.high_low_jack.parts.four_points import GameByPips, TiedGame


@dataclass(frozen=True, kw_only=True)
class CaliforniaJackOptions(FamilyOptions):
    stock: Literal["face-up", "face-down"]
    tied_game: TiedGame = "nobody"


class CaliforniaJack(GameByPips[CaliforniaJackOptions]):
    def begin_deal(self) -> None:
        """Trumps are settled before the cards are dealt."""
        if self.taken_up_in_play:
            self.set_trump(self.setup.start.trump)
            self.deal_hands()
        else:
            self.make_trumps()

    @applies("cut")
    def make_trumps(self) -> None:
        """A card is cut for trumps, and goes back into the pack."""
        self.wait_for(Chance("turn", "cut"), then=self.trumps_cut)

    def trumps_cut(self, chance: Chance, cut: Action) -> None:
        self.set_trump(cut.card.suit)
        self.note("cut", "The cut makes {} trumps, and the card is shuffled back", self.trump)
        self.deal_hands()

    @applies("deal")
    def deal_hands(self) -> None:
        """Each player is dealt six cards, and the rest are the stock."""
        self.winner = self.eldest  # He leads first, as if he had won a trick.
        self.deal_round(self.HAND, "deal", then=self.show_top)

    @applies("stock")
    def show_top(self) -> None:
        """A stock that lies face up shows its top card, and a new one after each draw."""
        if self.stock and self.options.stock == "face-up":
            self.wait_for(Chance("show", "stock"), then=self.top_shown)
        else:
            self.draw_or_lead()

    def top_shown(self, chance: Chance, show: Action) -> None:
        self.shown |= show.card
        self.draw_or_lead()

    def trick_won(self, seat: int, card: Card) -> None:
        self.draw_or_lead()

    @applies("draw")
    def draw_or_lead(self) -> None:
        """While the stock lasts, the winner of a trick draws first and the loser second."""
        for seat in (self.winner, 1 - self.winner):
            if self.stock and count(self.hands[seat]) < self.HAND:
                top = self.stock & self.shown  # Nothing, if the stock lies face down.
                self.wait_for(Chance("deal", "draw", seat, (1,), top, bool(top)), then=self.drawn)
                return
        self.play_on()

    def drawn(self, chance: Chance, draw: Action) -> None:
        self.show_top()

    def count(self) -> Iterable[Award]:
        """High, Low, Jack and Game, 1 each and in that order, all to the player who won them."""
        yield self.high(to="captor")
        yield self.low(to="captor")
        yield self.jack()
        yield self.game_by_pips(tie=self.options.tied_game)

    def zones(self) -> Iterable[Zone]:
        if top := self.stock & self.shown:
            yield Zone("top of the stock", cards_in(top))
        yield Zone("stock", cards_in(self.stock ^ top), "counted")


FOSTER = CaliforniaJackOptions(target=7, stock="face-up")

GAME = Game(
    "california-jack",
    "California Jack",
    CaliforniaJack,
    editions=(
        Edition("foster-1914", (2,), FOSTER),
        Edition("foster-1914-shasta-sam", (2,), replace(FOSTER, stock="face-down")),
    ),
)
