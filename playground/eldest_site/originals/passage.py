"""Lays out a witness's passage on a game: its blocks, each with the statements that begin there."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from eldest_site.originals.library import Library
from eldest_site.originals.setting import Compositor, Pin, Wrap, card
from eldest_site.pages import addresses
from eldest_site.pages.page import Page
from eldest_site.pages.prose import plain
from rules_engine.corpus.model import Deal, Game, Statement
from rules_engine.texts import passages
from rules_engine.texts.model import Block, Place, Text, locator

_LINE = re.compile(".+")
_NUMBERED_LINES = 5
_DEALS_IN_A_NOTE = 1


class Part(NamedTuple):
    """A paragraph, a table or some headings, and what stands in its margin."""

    html: Markup
    statements: list[Statement]
    cautions: list[str]


class Excerpt(NamedTuple):
    locator: str
    parts: list[Part]


class Passage:
    """Needs the witness's text to be in the library."""

    def __init__(self, library: Library, page: Page, game: Game, witness: str) -> None:
        self.library, self.page, self.game = library, page, game
        self.text: Text = library.texts[witness]
        self.statements = game.testimony[witness].statements
        self.extents = passages.shown(self.text, library.anchors[witness, game.id])
        self._explained: set[str] = set()
        self._addressed: set[str] = set()
        self._copy = library.catalogue[witness]
        self.cautions = [says for each in self.extents for says in self._copy.cautions_in(*each)]
        self.excerpts = [self._excerpt(*extent) for extent in self.extents]

    def _excerpt(self, start: int, end: int) -> Excerpt:
        anchors = [
            (anchor, statement, number)
            for statement in self.statements
            for number, anchor in enumerate(self.library.of(statement))
            if start <= anchor.start < end
        ]
        anchors.sort(key=lambda each: each[0].start)
        pins = [pin for place in self._places(start, end) for pin in self._turning(place, start)]
        pins += [Pin(at.start, _flag(said, first=not number)) for at, said, number in anchors]
        washes = [(at.start, at.end, f"s{said.number}") for at, said, _ in anchors]
        compositor = Compositor(self.text, (start, end), self._marks(start, end), pins, washes)
        parts = []
        for blocks in _grouped(self.text.blocks_in(start, end)):
            low, high = blocks[0].start, blocks[-1].end
            own = [said for at, said, number in anchors if not number and low <= at.start < high]
            parts.append(
                Part(Markup(_blocks(compositor, blocks)), own, self._copy.cautions_in(low, high))
            )
        return Excerpt(self.text.locator(start, end), parts)

    def _places(self, start: int, end: int) -> list[Place]:
        within = (place for place in self.text.places if start < place.start < end)
        return [place for place in (self.text.place(start), *within) if place.label]

    def _turning(self, place: Place, start: int) -> Iterator[Pin]:
        """A page's number, which is also its address."""
        unit, label = self.text.unit, place.label
        name = escape(addresses.place(unit, label))
        own = "" if name in self._addressed else f' id="{name}"'
        self._addressed.add(name)
        at, shown = max(start, place.start), label.rpartition(".")[2]
        is_printed = unit == "paragraph" and self.text.characters.startswith(f"{label}. ", at)
        if is_printed or (unit == "line" and int(shown) % _NUMBERED_LINES):
            yield Pin(at, f"<span{own}></span>")
            return
        cited = locator(unit, label, label)
        cited = escape(f"{cited}, misprinted as {place.misprint}" if place.misprint else cited)
        kind = "folio" if unit == "page" else f"folio {unit}"
        if any(block.start < at for block in self.text.blocks_in(at, at + 1)) and unit == "page":
            kind += " turning"
        about = f'aria-label="{cited}" title="{cited}" data-label="{escape(shown)}"'
        yield Pin(at, f'<a class="{kind}"{own} href="#{name}" {about}></a>')

    def _marks(self, start: int, end: int) -> list[Wrap]:
        """A term is linked once in a paragraph, or once on the page if it is an everyday word."""
        characters, corpus, wraps = self.text.characters, self.library.corpus, []
        for mark in self.library.annotator.marks(characters[start:end], [(0, self.game.id)]):
            low, high = start + mark.start, start + mark.end
            if mark.kind == "card":
                wraps.append(card(mark.id, low, high, characters[low:high]))
                continue
            block = self.text.blocks_in(low, high)[0]
            if mark.kind == "term":
                term = corpus.terms[mark.id]
                key = term.id if term.everyday else f"{term.id} {block.start}"
                address, meaning = addresses.term(term), term.meaning
            elif mark.kind == "game" and mark.id != self.game.id:
                named = corpus.every_game[mark.id]
                key, address, meaning = f"game {named.id}", addresses.game(named), named.summary
            else:
                continue
            if key not in self._explained and block.kind != "heading":
                self._explained.add(key)
                about = f'aria-description="{escape(plain(meaning))}"'
                link = f'<a class="term" href="{self.page.link(address)}" {about}>'
                wraps.append(Wrap(low, high, link, "</a>"))
        return wraps


def showing(game: Game, witness: str, statement: str) -> list[tuple[Deal, int]]:
    """Deals that apply a rule just as the statement has it, each with the first such step."""
    found = []
    for deal in game.deals.values():
        steps = [
            deal.steps[rule.id][0]
            for rule in game.editions[deal.edition].rules.values()
            if rule.id in deal.steps
            and any(statement in evidence.attesting for evidence in rule.evidence)
        ]
        if steps:
            found.append((deal, min(steps)))
    found.sort(key=lambda each: witness not in game.editions[each[0].edition].witnesses)
    return found[:_DEALS_IN_A_NOTE]


def _flag(statement: Statement, *, first: bool) -> str:
    """The number that ties the words to their note. Like a term, it opens on a tap."""
    number = statement.number
    # The address is not the link's own, or arriving there would open the note over the words.
    address = f'<span class="n{number}" id="{statement.anchor}"></span>' if first else ""
    return address + (
        f'<a class="term flag n{number}" href="#note-{number}" data-label="{number}" '
        f'aria-label="Statement {number}" aria-description="{escape(plain(statement.text))}"></a>'
    )


def _grouped(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    """Headings stay together, as do a table's rows."""
    group: list[Block] = []
    for block in blocks:
        if group and not (group[-1].kind == block.kind and block.kind in ("heading", "row")):
            yield group
            group = []
        group.append(block)
    if group:
        yield group


def _blocks(compositor: Compositor, blocks: list[Block]) -> str:
    html = []
    for kind, own in groupby(blocks, lambda block: block.kind):
        if kind == "row":
            rows = "".join(f"<tr>{''.join(_cells(compositor, row))}</tr>" for row in own)
            table = f'<table class="printed">{rows}</table>'
            html.append(f'<div class="tabled" tabindex="0">{table}</div>')
            continue
        for block in own:
            words = _lines(compositor, block) if kind == "verse" else compositor.set(*block[:2])
            number = f' data-label="{escape(block.number)}"' if block.number else ""
            tag = "h2" if kind == "heading" else "p"
            html.append(f'<{tag} class="{kind}"{number}>{words}</{tag}>')
    return "".join(html)


def _lines(compositor: Compositor, verse: Block) -> str:
    """Each an element, so that one which is too long for a phone can hang."""
    lines = _LINE.finditer(compositor.characters, verse.start, verse.end)
    return "\n".join(
        f'<span class="verse-line">{compositor.set(*at.span())}</span>' for at in lines
    )


def _cells(compositor: Compositor, row: Block) -> Iterator[str]:
    cells, sizes = compositor.characters[row.start : row.end].split("\t"), row.cells.split()
    at = row.start
    for number, cell in enumerate(cells):
        columns, _, rows = (sizes[number] if number < len(sizes) else "1x1").partition("x")
        spanning = f' colspan="{columns}" rowspan="{rows}"' if (columns, rows) != ("1", "1") else ""
        yield f"<td{spanning}>{compositor.set(at, at + len(cell))}</td>"
        at += len(cell) + 1
