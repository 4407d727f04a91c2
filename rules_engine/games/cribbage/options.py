"""The questions on which the witnesses to Cribbage differ, with Foster's answers at six cards."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from rules_engine.core.editions import Options
from rules_engine.core.errors import SetupError


@dataclass(frozen=True, kw_only=True)
class CribbageOptions(Options):
    RULES: ClassVar = {"counts": "next-count", "run_of_three": "runs"}

    cards: Literal[6, 5] = 6
    three_for_last: Literal["none", "first-deal", "every-deal"] = "none"
    flush_in_play: bool = False
    thirty_one: Literal[2, 1] = 2
    counts: Literal["all", "one"] = "all"
    hands_scored: Literal["after-play", "before-play"] = "after-play"
    first_show: Literal["pone", "dealer"] = "pone"
    run_of_three: Literal[3, 2] = 3
    flush: Literal["hand-only", "hand-or-crib", "any-three"] = "hand-only"
    target: int = 61
    lurch: Literal["half", "forty-five"] = "half"

    def check(self) -> None:
        if self.target < 1:
            raise SetupError("option target cannot be 0: use 1 or more", "options", "target")
