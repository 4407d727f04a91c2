"""The public transcriptions: where each is published, and how to know it."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TypedDict

from rules_engine.texts.readers import Format, Numbering

_FORMATS: dict[str, Format] = {".xml": "tei", ".htm": "html", ".txt": "plain"}


class Caution(TypedDict):
    """What a reader is told before being shown the words at this offset."""

    at: int
    says: str


@dataclass(frozen=True)
class Transcription:
    """One file, pinned by its hash."""

    id: str
    """Its witness's."""
    title: str
    transcribers: str
    repository: str
    """On GitHub."""
    commit: str
    path: str
    sha256: str
    size: int
    numbered: Numbering = "pages"
    cautions: dict[str, Caution] = field(default_factory=dict)
    """By page."""

    @property
    def file(self) -> str:
        return PurePosixPath(self.path).name

    @property
    def format(self) -> Format:
        return _FORMATS[PurePosixPath(self.path).suffix]

    @property
    def terms(self) -> str:
        """On what terms it is published."""
        if self.format == "tei":
            return "dedicated to the public domain under CC0"
        return "for Project Gutenberg, and in the public domain in the United States"

    def cautions_in(self, start: int, end: int) -> list[str]:
        return [each["says"] for each in self.cautions.values() if start <= each["at"] < end]

    def address(self, fragment: str = "") -> str:
        """Where a person can read it, at the place with this fragment."""
        if self.format == "tei":
            copy = f"https://github.com/{self.repository}/blob/{self.commit}/{self.path}"
        else:
            number = self.repository.rpartition("_")[2]
            copy = f"https://www.gutenberg.org/files/{number}/{self.path}"
        return f"{copy}#{fragment}" if fragment else copy


@cache
def catalogue() -> dict[str, Transcription]:
    """By witness, oldest first."""
    entries = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {name: Transcription(name, **entry) for name, entry in entries.items()}
