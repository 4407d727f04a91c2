"""Trinidad All Fours: a partnership game to 14, with scoring turn-ups and the hanged jack."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rules_engine.core.actions import Bar
from rules_engine.core.cards import Card, Cards
from rules_engine.core.editions import Edition
from rules_engine.core.game import Game
from rules_engine.core.marks import applies
from rules_engine.core.tricks import Duty
from rules_engine.core.verbs import PLAY
from rules_engine.core.zones import HAND, PLAYED, STOCK, TURN_UP
from rules_engine.games.high_low_jack.family import Award, Family, FamilyOptions, HighLowJack
from rules_engine.games.high_low_jack.parts.begging import BEG, GIVE, RUN, STAND, Begging, Terms
from rules_engine.games.high_low_jack.parts.four_points import (
    game_by_pips,
    high,
    jack,
    low,
    trump_card,
)

TERMS = Terms(after_run="keep", turn_ups={"A": 1, "6": 2, "J": 3})
HANG_JACK = 3

NO_TRUMP_NO_GIFT = Bar("gift", "{player} holds no trump, and so must run the cards", (GIVE(),))
NO_UNDERTRUMP = Bar("undertrump", "{player} may undertrump only when holding nothing but trumps")


@dataclass(frozen=True, kw_only=True)
class TrinidadOptions(FamilyOptions):
    gift_without_trump: Literal["allowed", "barred"]
    undertrump: Literal["allowed", "barred"]
    game_value: Literal[1, 2]


class Kicking(Begging):
    """Begging as it is done in Trinidad, where to turn a card up is to kick it."""

    def __init__(self, table: Family, gift_needs_trump: bool) -> None:
        super().__init__(table, TERMS)
        self.gift_needs_trump = gift_needs_trump

    @applies("kick")
    def score_turn_up(self, turn_up: Card) -> None:
        """A kicked ace is worth 1, a six 2 and a jack 3, to the dealer's side and at once."""
        if points := self.terms.turn_ups.get(turn_up.rank):
            self.table.mark(Award(self.table.dealer, points, "kick", "for kicking {}", (turn_up,)))

    def score_run_turn_up(self, turn_up: Card, refused: bool) -> None:
        """Every card kicked in a run scores too, whatever its suit."""
        self.score_turn_up(turn_up)

    @applies("gift")
    def gift_bars(self) -> tuple[Bar, ...]:
        """The dealer may not give the winning point, nor in tournaments give without a trump."""
        table = self.table
        if self.gift_needs_trump and not table.hands[table.dealer] & table.order.trumps:
            return (*super().gift_bars(), NO_TRUMP_NO_GIFT)
        return super().gift_bars()

    @applies("last-card", "void-deal")
    def pack_runs_out(self) -> None:
        """Two runs leave one card, which is kicked. If that too is refused, the deal is void."""
        if self.table.stock:
            self.table.turn("last-card", then=self.run_turned)
        else:
            super().pack_runs_out()


class TrinidadAllFours(HighLowJack[TrinidadOptions]):
    ZONES = (TURN_UP, STOCK, HAND, PLAYED)
    VERBS = (STAND, BEG, GIVE, RUN, PLAY)
    PARTS = (Kicking, high, low, jack, game_by_pips)

    def make_trumps(self) -> None:
        Kicking(self, gift_needs_trump=self.options.gift_without_trump == "barred").turn_up()

    def terms(self) -> Terms:
        return TERMS

    def sizes_at_first_lead(self) -> Sequence[int]:
        return TERMS.sizes_at_first_lead(self)

    @applies("follow", "undertrump")
    def duty(self, hand: Cards, led: Cards) -> Duty:
        """Follow or trump. On a plain lead, tournaments bar a trump that cannot head the trick."""
        cards, bars = super().duty(hand, led)
        trumps = self.order.trumps
        if self.options.undertrump == "barred" and led != trumps and hand & ~trumps:
            # Until someone trumps, every trump is among the beaters.
            too_low = hand & trumps & ~self.beaters
            if too_low:
                return cards ^ too_low, (NO_UNDERTRUMP.against(PLAY, too_low), *bars)
        return cards, bars

    @applies("hang-jack")
    def jack_saved_or_hanged(self) -> Award:
        """The jack of trumps is worth 1 to its own side, and 3 to opponents who capture it."""
        trump_jack = trump_card(self, "J")
        holder, captor = self.player_of(trump_jack), self.captor_of(trump_jack)
        if holder is None or captor is None or self.side_of[holder] == self.side_of[captor]:
            return jack(self)
        return Award(captor, HANG_JACK, "hang-jack", "for hanging {}", (trump_jack,))

    def count(self) -> Iterable[Award]:
        """High, Low, Jack and Game, in that order."""
        yield high(self)
        yield low(self)
        yield self.jack_saved_or_hanged()
        yield game_by_pips(self, tie="nobody", points=self.options.game_value)


ONLINE = TrinidadOptions(
    target=14, gift_without_trump="allowed", undertrump="allowed", game_value=1
)
TOURNAMENT = TrinidadOptions(
    target=14, gift_without_trump="barred", undertrump="barred", game_value=2
)

GAME = Game(
    "trinidad-all-fours",
    "Trinidad All Fours",
    TrinidadAllFours,
    editions=(
        Edition("board-game-arena", (4,), ONLINE, "anticlockwise"),
        Edition("tournament", (4,), TOURNAMENT, "anticlockwise"),
    ),
)
