"""Parts a book from what Project Gutenberg and its transcribers put round it."""

import re

from rules_engine.texts.readers.drafts import Draft

_START = re.compile(r"\*\*\* ?START OF TH(E|IS) PROJECT GUTENBERG")
_END = re.compile(r"\*\*\* ?END OF TH(E|IS) PROJECT GUTENBERG|^End of (the )?Project Gutenberg")
_CREDIT = re.compile(r"Produced by|E-text prepared by")
_LINKS = "Contents / Index"


def book(drafts: list[Draft]) -> list[Draft]:
    """Without the header, the licence and the credit, which the catalogue gives instead."""
    start = next((at + 1 for at, each in enumerate(drafts) if _START.search(each.characters)), 0)
    if not start:
        return drafts
    end = next((at for at, each in enumerate(drafts) if _END.search(each.characters)), None)
    kept = [each for each in drafts[start:end] if each.characters != _LINKS or each.places]
    return kept[1:] if kept and _CREDIT.match(kept[0].characters) else kept
