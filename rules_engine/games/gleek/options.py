"""The questions that Cotton leaves open at Gleek, or leaves to the players."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from rules_engine.core.editions import Edition, Options


@dataclass(frozen=True, kw_only=True)
class GleekOptions(Options):
    RULES: ClassVar = {"ruff_pass": "vying"}

    exchange: Literal["discard-first", "take-first"] = "discard-first"
    odd_penny: Literal["eldest", "box"] = "eldest"
    ruff_pass: Literal["final", "may-return"] = "final"
    tiddy: Literal["four-each", "two-each", "left-out"] = "four-each"
    towser_and_tumbler: bool = True


EDITIONS = (Edition("cotton-1674", (3,), GleekOptions()),)
