"""The questions on which the books of Whist differ, and each edition's answers."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from rules_engine.core.editions import Options
from rules_engine.core.errors import SetupError

CALLING_SCORE = 8


@dataclass(frozen=True, kw_only=True)
class WhistOptions(Options):
    RULES: ClassVar = {
        "target": "game",
        "game_value": "game-value",
        "match": "rubber",
        "first_to_score": "precedence",
    }

    deuces: Literal["kept", "put-out"] = "kept"
    stock: bool = False
    ace_turned: Literal["nobody", "dealer"] = "nobody"
    target: Literal[5, 7, 9, 10] = 7
    honours: Literal["never", "always", "unless-one-short"] = "never"
    first_to_score: Literal["tricks", "honours"] = "tricks"
    call_at_eight: bool = False
    game_value: Literal["none", "margin", "up-to-double", "up-to-treble"] = "margin"
    match: Literal["game", "rubber"] = "game"

    def check(self) -> None:
        if self.stock and self.deuces == "put-out":
            reason = 'without the deuces no cards are left for a stock: use deuces = "kept"'
            raise SetupError(reason, "options", "stock")
        if self.call_at_eight and (self.honours == "never" or self.target <= CALLING_SCORE):
            reason = (
                "the call at eight needs honours that count, and a target of 9 or 10: "
                "change those, or use call_at_eight = false"
            )
            raise SetupError(reason, "options", "call_at_eight")


AMERICAN = WhistOptions()
SHORT = WhistOptions(
    target=5, honours="unless-one-short", game_value="up-to-treble", match="rubber"
)
LONG = replace(SHORT, target=10, call_at_eight=True, game_value="up-to-double")
TWELVE_CARDS = WhistOptions(
    deuces="put-out", target=9, honours="always", call_at_eight=True, game_value="none"
)
RUFF_AND_HONOURS = replace(TWELVE_CARDS, deuces="kept", stock=True)
