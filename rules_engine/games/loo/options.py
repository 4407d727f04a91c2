"""The questions on which Loo's witnesses differ or are silent."""

from dataclasses import dataclass
from typing import Literal

from rules_engine.core.editions import Options, as_typed
from rules_engine.core.errors import SetupError

# A reading that belongs to one form of the game, and the reading that it cannot do without.
NEEDS = (
    ("pam", True, "hand_size", 5),
    ("flush", "any-suit", "hand_size", 5),
    ("flush", "trumps", "hand_size", 3),
    ("exchange", "miss", "hand_size", 3),
    ("single", "bold-stand", "hand_size", 3),
    ("eldest_binds", True, "exchange", "none"),
    ("eldest_waits", True, "exchange", "none"),
    ("reckoning", "five-deals", "exchange", "none"),
    ("reckoning", "five-deals-shared", "exchange", "none"),
    ("loo", "unlimited", "reckoning", "each-deal"),
    ("reckoning", "each-deal", "dealer_stakes", True),
)


@dataclass(frozen=True, kw_only=True)
class LooOptions(Options):
    hand_size: Literal[3, 5] = 3
    pack_for_few: Literal[52, 32] = 52
    pam: bool = False
    dealer_stakes: bool = True
    single: Literal["must", "first-must", "bold-stand", "free"] = "must"
    club_law: bool = False
    eldest_binds: bool = False
    eldest_waits: bool = False
    exchange: Literal["miss", "draw", "none"] = "miss"
    flush: Literal["none", "trumps", "any-suit"] = "none"
    flush_loos: Literal["everyone", "stayers"] = "everyone"
    rival_flush: Literal["best", "spared", "looed"] = "best"
    lead: Literal["one-of-two", "highest", "any-trump", "free"] = "one-of-two"
    must_head: bool = True
    reckoning: Literal["each-deal", "five-deals", "five-deals-shared"] = "each-deal"
    loo: Literal["limited", "unlimited"] = "limited"
    looed_dealer: Literal["once", "twice"] = "once"

    def check(self) -> None:
        for name, reading, other, needed in NEEDS:
            if getattr(self, name) == reading and getattr(self, other) != needed:
                reason = (
                    f"{name} = {as_typed(reading)} is played only with "
                    f"{other} = {as_typed(needed)}: change one of them, or the edition"
                )
                raise SetupError(reason, "options", name)
