"""A witness's reference as our pages print it, made from the facts of its `Work`."""

from collections.abc import Iterable
from datetime import date

from rules_engine.core.phrases import listed
from rules_engine.corpus.model import Work


def reference(work: Work, locator: str = "") -> str:
    """Who, what and when, with italics as `*emphasis*`. Brackets hold what we have supplied.

    A `locator` names a place in the work, as a footnote does.
    """
    authors = _supplied(work, "authors", names(work.authors))
    editors = names(work.editors)
    volume = [
        f"edited by {editors}" if editors else "",
        f"{ordinal(work.edition)} edition" if work.edition else "",
        f"{'vols' if ' ' in work.volume else 'vol.'} {work.volume}" if work.volume else "",
    ]
    when = _supplied(work, "date", dated(work))
    if work.kind in ("book", "entry"):
        imprint = _joined([_joined([work.place, work.publisher], ": "), when or "no date"])
        within = f"in *{work.within}*" if work.within else ""
        main = f"{_joined([authors, _title(work), within, *volume])} ({imprint})"
    else:
        main = _joined([authors, _title(work), work.within, when])
    undated = "Undated web page." if work.kind == "page" and not when else ""
    return _joined([f"{_joined([main, locator])}.", undated, work.detail], " ")


def names(people: Iterable[str]) -> str:
    """In running order: “Leeds, H. C.” is H. C. Leeds."""
    turned = [" ".join(reversed(name.split(", ", 1))) for name in people]
    return listed(turned) if turned else ""


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if number % 100 in (11, 12, 13) else ending}"


def dated(work: Work) -> str:
    """The date in words, or nothing if the work has none."""
    if "-" not in work.date:
        return work.date.replace("/", "–")
    day = date.fromisoformat(work.date)
    return f"{day.day} {day:%B %Y}"


def _title(work: Work) -> str:
    if "title" in work.supplied:
        return f"[{work.title}]"
    return f"*{work.title}*" if work.kind in ("book", "program") else f"“{work.title}”"


def _supplied(work: Work, fact: str, text: str) -> str:
    return f"[{text}]" if text and fact in work.supplied else text


def _joined(parts: Iterable[str], between: str = ", ") -> str:
    return between.join(filter(None, parts))
