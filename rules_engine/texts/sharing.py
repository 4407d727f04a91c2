"""Measures the wording that two accounts of a game share, and keeps it in `shared.toml`."""

import tomllib
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from rules_engine.files import write_whole
from rules_engine.texts import cache, passages, stored
from rules_engine.texts.catalogue import catalogue
from rules_engine.texts.folding import fold

RUN = 20
"""Folded letters: four or five words."""

_HEADING = "# Written by `eldest texts measure`. docs/manual/texts.md explains it.\n"


class Shared(NamedTuple):
    """How much of one account is also in another. Each figure counts folded letters."""

    letters: int
    """In the whole account."""
    shared: int
    longest: int
    """In one unbroken stretch."""

    @property
    def share(self) -> float:
        return self.shared / self.letters if self.letters else 0


Measures = dict[str, dict[str, Shared]]
"""By the witness whose account is measured, and then by the other."""

_SHAPE = TypeAdapter(Measures)


def shared(account: str, other: str) -> Shared:
    """The letters of the account that lie in some run which the other has too."""
    ours, theirs = fold(account), fold(other)
    runs = {theirs[at : at + RUN] for at in range(len(theirs) - RUN + 1)}
    covered = longest = reached = unbroken = 0
    for at in range(len(ours) - RUN + 1):
        if ours[at : at + RUN] in runs:
            covered += at + RUN - max(at, reached)
            reached, unbroken = at + RUN, unbroken + 1
            longest = max(longest, unbroken + RUN - 1)
        else:
            unbroken = 0
    return Shared(len(ours), covered, longest)


def measured(anchors: stored.Anchors) -> Measures | None:
    """For one game's anchors. It is `None` if the cache lacks a text that they need."""
    accounts = {}
    for (witness, _), own in sorted(passages.by_testimony(anchors).items()):
        if witness in catalogue():
            if not (text := cache.load(witness)):
                return None
            extents = passages.account(text, own)
            accounts[witness] = " ".join(text.characters[start:end] for start, end in extents)
    measures: Measures = {}
    for one, other in permutations(accounts, 2):
        measures.setdefault(one, {})[other] = shared(accounts[one], accounts[other])
    return measures


def remake(root: Path, game: str) -> bool:
    """Measure and store, unless the cache lacks a text."""
    measures = measured(stored.read_game(root, game))
    if measures is not None:
        _write(root, game, measures)
    return measures is not None


def file_of(game: str) -> str:
    return f"games/{game}/shared.toml"


def read_game(root: Path, game: str) -> Measures:
    if not (file := root / file_of(game)).exists():
        return {}
    try:
        return _SHAPE.validate_python(tomllib.loads(file.read_text("utf-8-sig")))
    except ValueError as error:
        reason = "cannot be read: run `eldest texts measure`"
        raise stored.AnchorsError(file_of(game), reason) from error


def _write(root: Path, game: str, measures: Measures) -> None:
    lines = [_HEADING]
    for witness, others in measures.items():
        lines.append(f"\n[{witness}]\n")
        lines += [f"{other} = {stored.inline(each._asdict())}\n" for other, each in others.items()]
    if measures:
        write_whole(root / file_of(game), "".join(lines))
    else:
        (root / file_of(game)).unlink(missing_ok=True)
