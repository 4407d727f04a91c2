"""Trinidad All Fours: a partnership game to 14, with scoring turn-ups and the hanged jack."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from rules_engine.core.actions import Bar
from rules_engine.core.cards import JACKS, Card, Cards
from rules_engine.core.game import Edition, Game, applies
from rules_engine.core.tricks import Duty
from rules_engine.games.high_low_jack.parts.begging import GIVE, Begging, BeggingOptions
from rules_engine.games.high_low_jack.parts.family import Award
from rules_engine.games.high_low_jack.parts.four_points import GameByPips

KICKS = {"A": 1, "6": 2, "J": 3}
HANG_JACK = 3

NO_TRUMP_NO_GIFT = Bar("gift", "{player} holds no trump, and so must run the cards", (GIVE,))
NO_UNDERTRUMP = Bar("undertrump", "{player} may undertrump only when holding nothing but trumps")


@dataclass(frozen=True, kw_only=True)
class TrinidadOptions(BeggingOptions):
    after_run = "keep"
    gift_without_trump: Literal["allowed", "barred"]
    undertrump: Literal["allowed", "barred"]
    game_value: Literal[1, 2]


class TrinidadAllFours(Begging[TrinidadOptions], GameByPips[TrinidadOptions]):
    @applies("kick")
    def turn_up_points(self, turn_up: Card) -> int:
        """A kicked ace is worth 1, a six 2 and a jack 3."""
        return KICKS.get(turn_up.rank.code, 0)

    @applies("kick")
    def score_turn_up(self, turn_up: Card) -> None:
        """They score for the dealer's side at once."""
        if points := self.turn_up_points(turn_up):
            self.mark(Award(self.dealer, points, "kick", "for kicking {}", (turn_up,)))

    def score_run_turn_up(self, turn_up: Card, refused: bool) -> None:
        """Every card kicked in a run scores too, whatever its suit."""
        self.score_turn_up(turn_up)

    @applies("gift")
    def gift_bars(self) -> tuple[Bar, ...]:
        """The dealer may not give the winning point, nor in tournaments give without a trump."""
        holds_trump = self.hands[self.dealer] & self.order.trumps
        if not holds_trump and self.options.gift_without_trump == "barred":
            return (*super().gift_bars(), NO_TRUMP_NO_GIFT)
        return super().gift_bars()

    @applies("last-card", "void-deal")
    def pack_runs_out(self) -> None:
        """Two runs leave one card, which is kicked. If that too is refused, the deal is void."""
        if self.stock:
            self.turn("last-card", then=self.run_turned)
        else:
            super().pack_runs_out()

    @applies("follow", "undertrump")
    def duty(self, hand: Cards, led: Cards) -> Duty:
        """Follow or trump. On a plain lead, tournaments bar a trump that cannot head the trick."""
        cards, bars = super().duty(hand, led)
        trumps = self.order.trumps
        if self.options.undertrump == "barred" and led != trumps and hand & ~trumps:
            # Until someone trumps, every trump is among the beaters.
            too_low = hand & trumps & ~self.beaters
            if too_low:
                return cards ^ too_low, (NO_UNDERTRUMP.against("play", too_low), *bars)
        return cards, bars

    @applies("hang-jack")
    def jack_saved_or_hanged(self) -> Award:
        """The jack of trumps is worth 1 to its own side, and 3 to opponents who capture it."""
        jack = self.trump_card(JACKS)
        holder, captor = self.player_of(jack), self.captor_of(jack)
        if holder is None or captor is None or self.side_of[holder] == self.side_of[captor]:
            return self.jack()
        return Award(captor, HANG_JACK, "hang-jack", "for hanging {}", (jack,))

    def count(self) -> Iterable[Award]:
        """High, Low, Jack and Game, in that order."""
        yield self.high()
        yield self.low()
        yield self.jack_saved_or_hanged()
        yield self.game_by_pips(tie="nobody", points=self.options.game_value)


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
