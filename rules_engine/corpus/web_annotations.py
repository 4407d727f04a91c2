"""An annotated passage as W3C Web Annotations. `docs/reading-room.md` describes them."""

from collections.abc import Iterator
from typing import Any, TypeAlias
from uuid import NAMESPACE_URL, uuid5

from rules_engine.annotation.annotator import Annotation
from rules_engine.annotation.marks import Mark
from rules_engine.corpus.annotating import lost_signs
from rules_engine.corpus.marks import plain
from rules_engine.corpus.model import Corpus

Json: TypeAlias = dict[str, Any]

CONTEXT = "http://www.w3.org/ns/anno.jsonld"
PREFIX = "urn:eldest-hand"


def web_annotations(corpus: Corpus, text: str, annotation: Annotation, source: str) -> list[Json]:
    """In the order of the text, whose address is `source`."""
    signs = lost_signs(corpus)
    statements = {
        name: s for game in corpus.every_game.values() for name, s in game.statements.items()
    }

    def of_mark(mark: Mark) -> Iterator[Json]:
        if mark.kind != "lost-sign":
            yield _named(mark.kind, mark.id, "identifying")
            return
        _, sign = signs[mark.id]
        yield from (_named("card", card, "editing") for card in sign.cards)
        yield from (_named("statement", each, "linking") for each in sign.evidence)
        yield _said(f"{sign.standing.capitalize()}. {sign.reason}")

    def of_statement(name: str) -> Iterator[Json]:
        statement = statements[name]
        yield _named("statement", name, "identifying")
        yield from (_named("rule", rule, "linking") for rule in statement.bears_on)
        yield _said(statement.text)

    found = [
        (match.start, match.end, of_statement(match.statement)) for match in annotation.matches
    ]
    found += ((mark.start, mark.end, of_mark(mark)) for mark in annotation.marks)
    found.sort(key=lambda each: each[0])
    return [_annotation(source, text, start, end, list(bodies)) for start, end, bodies in found]


def _annotation(source: str, text: str, start: int, end: int, bodies: list[Json]) -> Json:
    selectors = [
        {"type": "TextPositionSelector", "start": start, "end": end},
        {"type": "TextQuoteSelector", "exact": text[start:end]},
    ]
    name = f"{source}#char={start},{end} {bodies[0]['source']}"
    return {
        "@context": CONTEXT,
        "id": uuid5(NAMESPACE_URL, name).urn,
        "type": "Annotation",
        "motivation": bodies[0]["purpose"],
        "body": bodies,
        "target": {"source": source, "selector": selectors},
    }


def _named(kind: str, name: str, purpose: str) -> Json:
    return {"type": "SpecificResource", "purpose": purpose, "source": f"{PREFIX}:{kind}:{name}"}


def _said(text: str) -> Json:
    return {"type": "TextualBody", "purpose": "describing", "value": plain(text), "language": "en"}
