"""The questions that the witnesses to Ombre leave open."""

from dataclasses import dataclass
from typing import Literal

from rules_engine.core.editions import Options


@dataclass(frozen=True, kw_only=True)
class OmbreOptions(Options):
    fresh_stakes: Literal["every-deal", "when-empty"] = "every-deal"
    defenders_take_in: Literal["may", "must"] = "may"
    matador_forced_by: Literal["lead", "any-card"] = "lead"
    matadors_paid_to: Literal["any-holder", "ombre"] = "any-holder"
    failed_voll: Literal["free", "pays"] = "free"
