"""Pitch, or Blind All Fours: All Fours with no turn-up, and so with no begging."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules_engine.core.chance import Need
from rules_engine.core.editions import Edition
from rules_engine.core.game import Game
from rules_engine.games.high_low_jack.family import Award, FamilyOptions, HighLowJack
from rules_engine.games.high_low_jack.parts.four_points import (
    TiedGame,
    game_by_pips,
    high,
    jack,
    low,
)
from rules_engine.games.high_low_jack.parts.pitching import Pitching


@dataclass(frozen=True, kw_only=True)
class PitchOptions(FamilyOptions):
    tied_game: TiedGame


class Pitch(HighLowJack[PitchOptions]):
    PARTS = (Pitching, high, low, jack, game_by_pips)

    def make_trumps(self) -> None:
        Pitching(self).pitch(self.eldest)

    def take_up_play(self) -> None:
        Pitching(self).pitch(self.leader_at_start)

    def first_lead_needs(self) -> Need:
        return Pitching(self).needs(self.leader_at_start)

    def count(self) -> Iterable[Award]:
        """High, Low, Jack and Game, 1 each and in that order."""
        yield high(self)
        yield low(self)
        yield jack(self)
        yield game_by_pips(self, tie=self.options.tied_game)


GAME = Game(
    "pitch",
    "Pitch",
    Pitch,
    editions=(
        Edition("foster-1914", (2, 3, 4), PitchOptions(target=7, tied_game="nobody")),
        Edition("cassell", (2, 4), PitchOptions(target=9, tied_game="non-dealer")),
    ),
)
