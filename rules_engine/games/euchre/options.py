"""Where the witnesses to Euchre differ, and what each of them chooses."""

from dataclasses import dataclass
from typing import Literal

from rules_engine.core.editions import Edition, Options


@dataclass(frozen=True, kw_only=True)
class EuchreOptions(Options):
    joker: Literal["none", "next-card", "dealer-names"] = "none"
    may_go_alone: Literal["maker", "later-partner"] = "maker"
    march_with_three: Literal[3, 2] = 3
    lone_march: Literal[4, 3] = 4
    lone_euchre: Literal[2, 4] = 2
    euchre_with_three: Literal["others-score", "set-back"] = "others-score"
    both_out: Literal["both-win", "elder-wins"] = "both-win"
    match: Literal["one-game", "rubber", "rubber-with-laps"] = "one-game"


SOMERSET = EuchreOptions(may_go_alone="later-partner", lone_euchre=4, match="rubber-with-laps")

EDITIONS = (
    Edition("foster-1914", (2, 3, 4), EuchreOptions()),
    Edition("somerset-1888", (4,), SOMERSET),
    Edition("hoffmann-1909", (2, 3, 4), EuchreOptions(march_with_three=2, both_out="elder-wins")),
    Edition("cassell", (2, 3, 4), EuchreOptions(march_with_three=2, lone_march=3)),
)
