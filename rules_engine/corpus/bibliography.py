"""The witnesses in the formats that reference managers import.

References to our own pages are written by the browser, in `web/cite/formats.js`.
"""

import json
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from rules_engine.corpus.marks import plain
from rules_engine.corpus.model import Corpus, Witness, Work
from rules_engine.corpus.references import ordinal


class _Type(NamedTuple):
    bibtex: str
    ris: str
    csl: str


_TYPES = {
    "book": _Type("book", "BOOK", "book"),
    "entry": _Type("incollection", "ENCYC", "entry-encyclopedia"),
    "page": _Type("misc", "ELEC", "webpage"),
    "message": _Type("misc", "ICOMM", "post"),
    "program": _Type("misc", "COMP", "software"),
}
_SUPPLIED = {"authors": "The author’s name", "title": "The title", "date": "The date"}
_TEX = {
    "\\": r"\textbackslash{}",
    # BibTeX counts even escaped braces, so a lone \{ would swallow the rest of the file.
    "{": r"\textbraceleft{}",
    "}": r"\textbraceright{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
} | {sign: f"\\{sign}" for sign in "&%$#_"}


def bibtex(witnesses: Iterable[Witness]) -> str:
    return "\n".join(map(_bibtex_entry, witnesses))


def ris(witnesses: Iterable[Witness]) -> str:
    return "\r\n".join(map(_ris_entry, witnesses))


def csl(witnesses: Iterable[Witness]) -> str:
    return json.dumps([*map(_csl_item, witnesses)], indent=2, ensure_ascii=False) + "\n"


class Format(NamedTuple):
    file: str
    write: Callable[[Iterable[Witness]], str]


FORMATS = {
    "BibTeX": Format("bibliography.bib", bibtex),
    "RIS": Format("bibliography.ris", ris),
    "CSL-JSON": Format("bibliography.json", csl),
}


def files(corpus: Corpus) -> dict[str, bytes]:
    """The whole bibliography in each format, by the name of its file."""
    return {each.file: each.write(corpus.witnesses.values()).encode() for each in FORMATS.values()}


def _note(work: Work) -> str:
    """No format can mark a fact as supplied, so the note says it."""
    supplied = (f"{_SUPPLIED[fact]} is supplied." for fact in work.supplied)
    return " ".join([plain(work.detail), *supplied]).strip()


def _is_decade(work: Work) -> bool:
    return work.date.endswith("s")


def _year(work: Work) -> str:
    return work.date if _is_decade(work) else work.date[:4]


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _tex(text: str) -> str:
    return _one_line(text).translate(str.maketrans(_TEX))


def _tex_names(people: Iterable[str]) -> str:
    # Braces keep a name whole.
    return " and ".join(_tex(name) if ", " in name else f"{{{_tex(name)}}}" for name in people)


def _bibtex_entry(witness: Witness) -> str:
    work = witness.work
    fields = {
        "author": _tex_names(work.authors),
        "editor": _tex_names(work.editors),
        # With no name to sort by, BibTeX asks for a key.
        "key": "" if work.authors else _tex(work.title),
        "title": f"{{{_tex(work.title)}}}",
        "booktitle" if work.kind == "entry" else "howpublished": _tex(work.within),
        "edition": ordinal(work.edition) if work.edition else "",
        "volume": _tex(work.volume),
        "address": _tex(work.place),
        # biblatex reads a publisher as a list, which "and" would part.
        "publisher": _tex(work.publisher).replace(" and ", " {and} "),
        "year": _year(work),
        "date": work.date.replace("0s", "X"),
        "url": re.sub(r"[{}\\]", lambda sign: f"%{ord(sign[0]):X}", witness.url or ""),
        "note": _tex(_note(work)),
    }
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@{_TYPES[work.kind].bibtex}{{{witness.id},\n{lines}}}\n"


def _ris_entry(witness: Witness) -> str:
    work = witness.work
    tags = [
        ("TY", _TYPES[work.kind].ris),
        ("ID", witness.id),
        *(("AU", name) for name in work.authors),
        # In a book A2 is the editor of its series.
        *(("A3" if work.kind == "book" else "A2", name) for name in work.editors),
        ("TI", work.title),
        ("T2", work.within),
        ("ET", str(work.edition or "")),
        ("VL", work.volume),
        ("CY", work.place),
        ("PB", work.publisher),
        ("PY", _year(work)),
        ("DA", work.date.replace("/", "–") if "/" in work.date else work.date.replace("-", "/")),
        ("UR", witness.url),
        ("N1", _note(work)),
        ("LA", work.language),
    ]
    return (
        "".join(f"{tag}  - {_one_line(value)}\r\n" for tag, value in tags if value) + "ER  - \r\n"
    )


def _csl_name(name: str) -> dict[str, str]:
    family, comma, given = name.partition(", ")
    return {"family": family, "given": given} if comma else {"literal": name}


def _csl_date(work: Work) -> dict[str, object]:
    if _is_decade(work):
        return {"literal": work.date}
    return {"date-parts": [[*map(int, end.split("-"))] for end in work.date.split("/")]}


def _csl_item(witness: Witness) -> dict[str, object]:
    work = witness.work
    item = {
        "id": witness.id,
        "type": _TYPES[work.kind].csl,
        "author": [*map(_csl_name, work.authors)],
        "editor": [*map(_csl_name, work.editors)],
        "title": work.title,
        "container-title": work.within,
        "edition": work.edition,
        "volume": work.volume,
        "publisher-place": work.place,
        "publisher": work.publisher,
        "issued": work.date and _csl_date(work),
        "URL": witness.url,
        "note": _note(work),
        "language": work.language,
    }
    return {name: value for name, value in item.items() if value}
