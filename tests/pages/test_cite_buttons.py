"""Cite stands wherever a historian would stop, and points at the place where it stands."""

import json

import pytest
from bs4 import BeautifulSoup


def read(site_dir, address):
    return BeautifulSoup((site_dir / address / "index.html").read_text("utf-8"), "html.parser")


@pytest.mark.parametrize(
    ("address", "label", "title"),
    [
        ("games/all-fours/cassell/", "Cite this edition", "All Fours, edition cassell"),
        ("games/cinch/collation/", "Cite this collation", "Cinch: collation of the witnesses"),
        ("sources/pope/", "Cite our page", "Witness: Pope"),
        ("best-play/", "Cite this page", "Foster’s deals, solved"),
        ("method/", "Cite this page", "Method"),
    ],
)
def test_a_page_is_cited_at_its_own_address(site_dir, address, label, title):
    page = read(site_dir, address)
    cited = json.loads(page.select_one(f"[aria-label='{label}']")["data-cite"])
    assert (cited["address"], cited["title"]) == (address, title)
    assert page.select_one("meta[name=citation_title]")["content"] == title  # Zotero agrees.


def test_a_figure_is_cited_at_its_anchor_and_names_its_game(site_dir):
    button = read(site_dir, "games/guimbarde/").select_one("#figure-guimbarde-often [data-cite]")
    cited = json.loads(button["data-cite"])
    assert cited["address"] == "games/guimbarde/#figure-guimbarde-often"
    assert cited["title"] == "Guimbarde, figure “How often, with five players”"


def test_the_list_of_witnesses_offers_the_bibliography(site_dir):
    links = read(site_dir, "sources/").select("article a[download]")
    assert [link.text for link in links] == ["BibTeX", "RIS", "CSL-JSON"]
    for link in links:
        assert "The Compleat Gamester" in (site_dir / "sources" / link["href"]).read_text("utf-8")
