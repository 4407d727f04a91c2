"""Reads HTML, as Project Gutenberg's transcribers write it."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from rules_engine.texts.model import BlockKind, SpanKind
from rules_engine.texts.readers.drafts import Draft, Pen

_KINDS: dict[str, BlockKind] = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "heading"),
    "li": "item",
    "tr": "row",
}
_BREAKS = {*_KINDS, "p", "div", "pre", "table", "blockquote", "center", "hr", "dt", "dd", "caption"}
_STYLES: dict[str, SpanKind] = {"i": "italic", "em": "italic", "b": "bold", "strong": "bold"}
_CLASSES: dict[str, SpanKind] = {"smcap": "capitals", "sc": "capitals", "u": "underlined"}
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_EMPTY = {"br", "hr", "img", "meta", "link", "col", "input"}
_UNREAD = {"title", "style", "script"}
_UNREAD_CLASSES = {"pagenum", "hid"}
_PAGE = re.compile(r"page_?([0-9]+|[ivxlc]+)", re.IGNORECASE)


def drafts(source: str) -> list[Draft]:
    reader = _Reader()
    reader.feed(source)
    reader.close()
    return reader.pen.drafts


class _Element(NamedTuple):
    """An open element, with all that it inherits."""

    tag: str
    kind: BlockKind = "paragraph"
    styles: tuple[SpanKind, ...] = ()
    unread: bool = False
    preformatted: bool = False


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pen = Pen()
        self.open = [_Element("")]
        self.item, self.roman = 0, False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        pen, attributes = self.pen, {name: value or "" for name, value in attrs}
        if name := attributes.get("id") or attributes.get("name"):
            pen.fragment = name
            if page := _PAGE.fullmatch(name):
                pen.new_page(page[1], name)
        if tag in _BREAKS:
            pen.end()
        if tag == "br":
            pen.new_line()
        elif tag == "img":
            pen.write(attributes.get("alt", "").strip() or "[Illustration]", "figure")
        elif tag == "tr":
            pen.cells = []
        elif tag in ("td", "th"):
            if pen.cells:
                pen.new_cell()
            pen.cells.append(f"{_number(attributes, 'colspan')}x{_number(attributes, 'rowspan')}")
        elif tag in ("ol", "ul"):
            self.item = _number(attributes, "start") if tag == "ol" else 0
            self.roman = attributes.get("type") == "i"
        elif tag == "li" and self.item:
            pen.number = _roman(self.item) if self.roman else str(self.item)
            self.item += 1
        if tag not in _EMPTY:
            self.open.append(_opened(self.open[-1], tag, set(attributes.get("class", "").split())))
            self._dip()

    def handle_endtag(self, tag: str) -> None:
        if tag in _BREAKS:
            self.pen.end()
        # An end tag also closes whatever was left open inside its element.
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag == tag:
                del self.open[depth:]
                self._dip()
                break

    def handle_data(self, data: str) -> None:
        if self.open[-1].unread:
            return
        first, *others = data.split("\n") if self.open[-1].preformatted else [data]
        self.pen.write(first)
        for line in others:
            self.pen.new_line()
            self.pen.write(line)

    def _dip(self) -> None:
        self.pen.kind, self.pen.styles = self.open[-1].kind, list(self.open[-1].styles)


def _number(attributes: dict[str, str], name: str) -> int:
    return int(value) if re.fullmatch("[0-9]{1,4}", value := attributes.get(name, "")) else 1


def _roman(number: int) -> str:
    return "x" * (number // 10) + _UNITS[number % 10] if number < 40 else str(number)


def _opened(parent: _Element, tag: str, classes: set[str]) -> _Element:
    style = next((each for name, each in _CLASSES.items() if name in classes), _STYLES.get(tag))
    inherited = "paragraph" if tag in _BREAKS and parent.kind == "row" else parent.kind
    return _Element(
        tag,
        "verse" if classes & {"stanza", "poetry"} else _KINDS.get(tag, inherited),
        (*parent.styles, style) if style and style not in parent.styles else parent.styles,
        parent.unread or tag in _UNREAD or bool(classes & _UNREAD_CLASSES),
        parent.preformatted or tag == "pre",
    )
