"""The questions on which Piquet's witnesses differ, and each edition's answers."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from rules_engine.core.editions import Edition, Options
from rules_engine.core.errors import SetupError


@dataclass(frozen=True, kw_only=True)
class PiquetOptions(Options):
    RULES: ClassVar = {"best_point": "point", "capot_has_last": "capot", "ending": "game"}

    pack_size: Literal[32, 36] = 32
    blanche_shown: Literal["after-opponent", "before-own"] = "after-opponent"
    younger_must_discard: bool = True
    last_look: Literal["declined", "asked"] = "declined"
    best_point: Literal["length", "pips"] = "length"
    equal_point: Literal["neither", "elder"] = "neither"
    point_scores: Literal["cards", "tens", "english"] = "cards"
    trio_shown: Literal["never", "if-discarded", "always"] = "never"
    repique_added: Literal["at-once", "after-sets"] = "at-once"
    play_scores: Literal["leads", "tens", "leads-and-tricks"] = "leads"
    last_trick: Literal["one-more", "two"] = "one-more"
    pique: Literal["elder", "either", "first-card"] = "elder"
    capot_has_last: bool = False
    ending: Literal["target", "lurch", "rubicon"] = "target"
    target: int = 100

    def check(self) -> None:
        if self.target < 1:
            raise SetupError("a target of 0 is won already: use 1 or more", "options", "target")


_HOFFMANN = PiquetOptions()
_OF_1651 = PiquetOptions(
    pack_size=36,
    best_point="pips",
    point_scores="tens",
    trio_shown="if-discarded",
    play_scores="tens",
    pique="first-card",
)
_CASSELL = PiquetOptions(
    younger_must_discard=False, play_scores="tens", last_trick="two", target=101
)
_FOSTER = PiquetOptions(
    blanche_shown="before-own",
    younger_must_discard=False,
    best_point="pips",
    trio_shown="always",
    repique_added="after-sets",
    play_scores="tens",
    pique="either",
    capot_has_last=True,
    ending="lurch",
)
_FOSTER_RUBICON = replace(_FOSTER, best_point="length", play_scores="leads", ending="rubicon")

EDITIONS = (
    Edition("hoffmann-1909", (2,), _HOFFMANN),
    Edition("hoffmann-1909-rubicon", (2,), replace(_HOFFMANN, ending="rubicon")),
    Edition("picquet-1651", (2,), _OF_1651),
    Edition("cotton-1674", (2,), replace(_OF_1651, equal_point="elder")),
    Edition("cassell", (2,), _CASSELL),
    Edition("foster-1914", (2,), _FOSTER),
    Edition("foster-1914-rubicon", (2,), _FOSTER_RUBICON),
)
