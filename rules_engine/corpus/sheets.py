"""Makes an edition's table sheet, and checks that it gives every rule that is played.

A line names the rules that it gives. `{@trick}` puts in that rule's own text, and `@trick` says
that the line's words stand for it.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rules_engine.corpus.faults import Fault
from rules_engine.corpus.files import Line, SheetEntry
from rules_engine.corpus.marks import STANDINGS
from rules_engine.corpus.model import Game, Payment, Rule, Ruling, Sheet
from rules_engine.corpus.reader import Folder

IN_THE_HEADING = ("pack", "ranking")
"""The rules that every sheet gives unasked, from the engine's packs."""

_NAMED = re.compile(r" ?(?:\{@(?P<quoted>[a-z0-9-]+)\}|@(?P<worded>[a-z0-9-]+))")
_OURS = re.compile(r"\[[EC]\]")
_LETTERS = {STANDINGS[letter]: letter for letter in "EC"}


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text)


def _named(text: str) -> list[str]:
    return [mark["quoted"] or mark["worded"] for mark in _NAMED.finditer(text)]


class _Made(NamedTuple):
    text: str
    rules: tuple[str, ...]


class SheetMaker:
    """`holds` says whether an `only` suits the edition, and `filled` puts in its figures."""

    def __init__(
        self,
        folder: Folder,
        rules: Mapping[str, Rule],
        holds: Callable[[Sequence[str]], bool],
        filled: Callable[[str], str],
    ) -> None:
        self.folder, self.holds, self.filled = folder, holds, filled
        self.rules = {rule.anchor: rule for rule in rules.values()}

    def made(self) -> Sheet:
        entry = self.folder.game.sheet
        start, order, end = map(self.lines, (entry.start, entry.order, entry.end))
        paid = [
            (self.filled(each.what), pays)
            for each in entry.payments
            for pays in self.lines([Line(text=each.pays, only=each.only)])
        ]
        parts = {"start": start, "order": order, "payments": [pays for _, pays in paid], "end": end}
        return Sheet(
            start=tuple(line.text for line in start),
            order=tuple(line.text for line in order),
            payments=tuple(Payment(what=what, pays=pays.text) for what, pays in paid),
            end=tuple(line.text for line in end),
            gives={part: tuple(line.rules for line in lines) for part, lines in parts.items()},
            omits={self.rules[n].id: why for n, why in entry.omits.items() if n in self.rules},
            rulings=tuple(self.rulings()),
        )

    def lines(self, entries: Sequence[Line]) -> list[_Made]:
        """Those that hold. A line goes with its rules, if the edition has none of them."""
        lines = []
        for entry in entries:
            names = _named(entry.text)
            given = tuple(rule.id for name, rule in self.rules.items() if name in names)
            if self.holds(entry.only) and (given or not names):
                lines.append(_Made(self.filled(_NAMED.sub(self.quoted, entry.text)), given))
        return lines

    def quoted(self, mark: re.Match[str]) -> str:
        """The rule's text. If it is ours as a whole, each sentence is marked so."""
        if not (rule := self.rules.get(mark["quoted"])):
            return ""
        letter = self.letter(rule)
        if not letter or _OURS.search(rule.text):
            return f" {rule.text}"
        marked = (re.sub(r"(?<!\[I\])\.$", f" [{letter}].", each) for each in sentences(rule.text))
        return f" {' '.join(marked)}"

    def letter(self, rule: Rule) -> str | None:
        """E or C, if the whole rule is editorial or conjectural."""
        # The edition's notice tells of the borrowing, so only what the lender decided is left.
        standing = self.folder.rules[rule.anchor].standing if rule.borrowed else rule.standing
        return _LETTERS.get(standing)

    def rulings(self) -> Iterator[Ruling]:
        """The sentences marked as ours or, if the whole rule is ours, the reading that we took."""
        for rule in self.rules.values():
            ours = [each for each in sentences(rule.text) if _OURS.search(each)]
            if not ours and self.letter(rule):
                ours = [each.text for each in rule.readings if each.chosen] or [rule.text]
            if ours and rule.applied:
                yield Ruling(number=rule.number, title=rule.title, text=" ".join(ours))


def given(sheet: Sheet) -> set[str]:
    """The ids of the rules that the sheet's lines give."""
    return {rule for lines in sheet.gives.values() for rules in lines for rule in rules}


def sheet_faults(folder: Folder, game: Game) -> Iterator[Fault]:
    entry = folder.game.sheet
    for name in dict.fromkeys([*_named(" ".join(_texts(entry))), *entry.omits]):
        if name not in folder.rules:
            yield folder.fault("game", "sheet", f"there is no rule {name!r}: mend the name")
    lacking: dict[str, list[str]] = {}
    for edition in game.editions.values():
        shown = given(edition.sheet)
        for rule in edition.rules.values():
            if rule.applied and rule.id not in shown and rule.anchor not in IN_THE_HEADING:
                lacking.setdefault(rule.anchor, []).append(edition.id)
    for name, editions in lacking.items():
        if not entry.omits.get(name, "").strip():
            reason = (
                f"it is played, but is not on the sheet of {', '.join(editions)}: "
                f"write {{@{name}}} or @{name} in a line, "
                f'or excuse it with omits.{name} = "the reason"'
            )
            yield folder.fault("game", f"{game.id}.{name}", reason)
    for name in entry.omits:
        if name in folder.rules and name not in lacking:
            reason = "it is on every sheet, or is not played: take it out of `omits`"
            yield folder.fault("game", f"{game.id}.{name}", reason)


def _texts(entry: SheetEntry) -> list[str]:
    lines = (*entry.start, *entry.order, *entry.end)
    return [each.text for each in lines] + [each.pays for each in entry.payments]
