"""Reads TEI XML, as the Text Creation Partnership writes it."""

from xml.parsers import expat

from rules_engine.core.errors import EldestError
from rules_engine.texts.model import BlockKind
from rules_engine.texts.readers.drafts import Draft, Pen

_BLOCKS: dict[str, BlockKind] = {
    "head": "heading",
    "lg": "verse",
    "item": "item",
    "row": "row",
    **dict.fromkeys(("p", "trailer", "salute", "signed", "closer", "opener", "note"), "paragraph"),
}
_UNREAD = {"teiHeader", "figDesc", "fw", "gap"}
_LINE_ENDS = {"char:EOLhyphen", "char:EOLunhyphen"}


def drafts(source: str) -> list[Draft]:
    reader = _Reader()
    try:
        reader.parser.Parse(source, True)
    except expat.ExpatError as error:
        raise EldestError(f"it is not well-formed XML: {error}") from error
    return reader.pen.drafts


class _Reader:
    """Expat, unlike ElementTree, tells the line of each page, which is its public address."""

    def __init__(self) -> None:
        self.pen = Pen()
        self.kinds: list[BlockKind] = ["paragraph"]
        self.unread = 0
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.characters

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        pen = self.pen
        if self.unread or tag in _UNREAD:
            if tag == "gap" and not self.unread and attributes.get("reason") != "duplicate":
                pen.write(_lacuna(attributes.get("extent", "")), "illegible")
            self.unread += 1
        elif tag in _BLOCKS:
            self.kinds.append(_BLOCKS[tag])
            self._new_block()
        elif tag == "pb":
            pen.new_page(attributes.get("n", ""), f"L{self.parser.CurrentLineNumber}")
        elif tag == "hi":
            pen.styles.append("italic")
        elif tag == "g" and attributes.get("ref") in _LINE_ENDS:
            pen.join()

    def end(self, tag: str) -> None:
        if self.unread:
            self.unread -= 1
        elif tag in _BLOCKS:
            self.kinds.pop()
            self._new_block()
        elif tag == "hi":
            self.pen.styles.pop()
        elif tag in ("l", "lb"):
            self.pen.new_line()
        elif tag == "cell":
            self.pen.new_cell()

    def characters(self, characters: str) -> None:
        if not self.unread:
            self.pen.write(characters)

    def _new_block(self) -> None:
        self.pen.end()
        self.pen.kind = self.kinds[-1]


def _lacuna(extent: str) -> str:
    """A dot for each lost letter, and an ellipsis for anything longer."""
    number, _, unit = extent.partition(" ")
    return "•" * min(int(number), 20) if number.isdecimal() and "letter" in unit else "[…]"
