"""Options, their readings, and the editions that choose among them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import ClassVar, Literal, TypeAlias

from rules_engine.core.copying import Fixed
from rules_engine.core.errors import SetupError
from rules_engine.core.phrases import listed, quoted

Reading: TypeAlias = str | int | bool


@dataclass(frozen=True, kw_only=True)
class Options(Fixed):
    """A game's options. Each field is a `Literal` of its readings, a `bool` or an `int`."""

    RULES: ClassVar[Mapping[str, str]] = {}
    """For an option, the rule that a comparison should name, if the events point to another."""

    def check(self) -> None:
        """Raise `SetupError` if these readings cannot work together."""


def readings_of(options: Options) -> dict[str, Reading]:
    return {field.name: getattr(options, field.name) for field in fields(options)}


@dataclass(frozen=True)
class Option:
    """A question on which witnesses differ or are silent.

    Attributes:
        name: Its key in a record's `[options]`.
        readings: The values it may take. Empty if it takes a whole number.
    """

    name: str
    readings: tuple[Reading, ...]

    def check(self, value: object) -> None:
        if self.readings:
            if not any(value == each and type(value) is type(each) for each in self.readings):
                choices = listed(map(as_typed, self.readings), "or")
                raise self._fault(value, choices)
        elif type(value) is not int or not 0 <= value <= 9999:
            raise self._fault(value, "a whole number from 0 to 9999")

    def _fault(self, value: object, cure: str) -> SetupError:
        reason = f"option {self.name} cannot be {quoted(value)}: use {cure}"
        return SetupError(reason, "options", self.name)


def as_typed(reading: Reading) -> str:
    """A reading as it is typed in a record."""
    return f'"{reading}"' if isinstance(reading, str) else str(reading).lower()


@dataclass(frozen=True)
class Edition:
    """A named choice of readings, usually one witness's.

    Attributes:
        id: Such as `"cotton-1674"`.
        players: The numbers of players that it allows.
        direction: The way that play goes round the table.
    """

    id: str
    players: Sequence[int]
    options: Options = Options()  # It is frozen.
    direction: Literal["clockwise", "anticlockwise"] = "clockwise"

    @property
    def readings(self) -> dict[str, Reading]:
        """The value that it gives each option."""
        return readings_of(self.options)
