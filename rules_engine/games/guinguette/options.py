"""The questions on which Guinguette's witnesses differ or are silent."""

from dataclasses import dataclass
from typing import Literal

from rules_engine.core.editions import Options


@dataclass(frozen=True, kw_only=True)
class GuinguetteOptions(Options):
    pack_for_few: Literal[52, 36] = 52
    extra_card: Literal["drawn", "not-drawn"] = "drawn"
    lone_vier: Literal["needs-cabaret", "takes-bets"] = "needs-cabaret"
    second_exchange: Literal["all-at-once", "round-the-table"] = "all-at-once"
    held_over: Literal["until-slam", "one-a-deal"] = "until-slam"
