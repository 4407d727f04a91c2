"""The bibliography, read back by an established parser for each format."""

import json

import citeproc
import pybtex.database
import pytest
import rispy
from citeproc.source.json import CiteProcJSON
from pybtex.style.formatting.plain import Style

from rules_engine.corpus import bibliography
from rules_engine.corpus.loader import load

WITNESSES = load().witnesses
FILES = {name: data.decode() for name, data in bibliography.files(load()).items()}


def from_bibtex(text):
    return pybtex.database.parse_string(text, "bibtex").entries


def from_ris(text):
    return {entry["id"]: entry for entry in rispy.loads(text)}


def from_csl(text):
    """Each item as citeproc-py sets it in a bibliography."""
    source = CiteProcJSON(json.loads(text))
    style = citeproc.CitationStylesStyle("harvard-cite-them-right", validate=False)
    listed = citeproc.CitationStylesBibliography(style, source, citeproc.formatter.plain)
    listed.register(citeproc.Citation([citeproc.CitationItem(key) for key in source]))
    return dict(zip(listed.keys, map(str, listed.bibliography()), strict=True))


def test_bibtex_has_every_witness_with_its_facts():
    entries = from_bibtex(FILES["bibliography.bib"])
    assert list(entries) == list(WITNESSES)
    euchre = entries["somerset-1888"]
    assert [each.last_names for each in euchre.persons["author"]] == [["Leeds"], ["Dwight"]]
    assert Style().format_entry("1", entries["chatto-1848"]).text.render_as("text") == (
        "William Andrew Chatto. Facts and Speculations on the Origin and History of Playing Cards. "
        "John Russell Smith, London, 1848. URL: https://www.gutenberg.org/ebooks/45584."
    )
    assert entries["chicago-1890"].persons["author"][0].last_names == ["{Chicago Cinch Club}"]
    assert entries["cassell"].fields["publisher"] == r"Cassell, Petter, Galpin \& Co."
    assert entries["encyclopedie-1757"].fields["booktitle"] == "Encyclopédie"
    assert entries["bellecour"].fields["date"] == "176X"


def test_ris_has_every_witness_with_its_facts():
    entries = from_ris(FILES["bibliography.ris"])
    assert list(entries) == list(WITNESSES)
    cotton = entries["cotton-1674"]
    assert (cotton["type_of_reference"], cotton["title"]) == ("BOOK", "The Compleat Gamester")
    assert (cotton["authors"], cotton["year"]) == (["Cotton, Charles"], "1674")
    assert cotton["notes"] == ["Wing C6382, ESTC R23124. The author’s name is supplied."]
    assert entries["mullins-2025"]["date"] == "2025/11/29"
    assert entries["pagat-pitch"]["type_of_reference"] == "ELEC"


def test_csl_has_every_witness_with_its_facts():
    entries = from_csl(FILES["bibliography.json"])
    assert [id for id, each in WITNESSES.items() if each.work.title not in entries[id]] == []
    assert entries["parlett-2008"].startswith("Parlett, D. (2008) The Penguin Book of Card Games")
    assert "Diderot, D." in entries["encyclopedie-1765"]
    items = {item["id"]: item for item in json.loads(FILES["bibliography.json"])}
    assert items["methodique-1798"]["issued"] == {"date-parts": [[1798], [1799]]}


@pytest.mark.parametrize("name", ["cassell", "pagat-pitch"])
def test_no_format_gives_a_date_to_an_undated_work(name):
    witness = [WITNESSES[name]]
    assert not {"year", "date"} & set(from_bibtex(bibliography.bibtex(witness))[name].fields)
    assert not {"year", "date"} & set(from_ris(bibliography.ris(witness))[name])
    assert "issued" not in json.loads(bibliography.csl(witness))[0]


def test_braces_and_line_breaks_stay_text():
    title, cotton = "Grugé} & {50%\nER  - ", WITNESSES["cotton-1674"]
    odd = [cotton.model_copy(update={"work": cotton.work.model_copy(update={"title": title})})]
    in_tex = r"{Grugé\textbraceright{} \& \textbraceleft{}50\% ER -}"
    assert from_bibtex(bibliography.bibtex(odd))["cotton-1674"].fields["title"] == in_tex
    assert from_ris(bibliography.ris(odd))["cotton-1674"]["title"] == "Grugé} & {50% ER -"
