"""Every table sheet prints on one side, in black and white, even from the dark theme."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from rules_engine.corpus.loader import load

# Printing them all as one document, each from a new side, is much quicker.
GATHER = """async (addresses) => {
  const first = document.querySelector(".sheet");
  for (const address of addresses) {
    const html = await (await fetch(address)).text();
    const sheet = new DOMParser().parseFromString(html, "text/html").querySelector(".sheet");
    sheet.style.breakBefore = "page";
    first.parentElement.append(sheet);
  }
  await document.fonts.ready;
}"""
COLOUR = re.compile(rb"(?<![\d.])([\d.]+) ([\d.]+) ([\d.]+) (?:rg|RG)")
SHEETS = {
    f"games/{game.id}/{edition}/sheet/": edition
    for game in load().games.values()
    for edition in game.editions
}


@pytest.fixture(scope="module")
def sheets(shared_page, site_url):
    first, *rest = SHEETS
    shared_page.emulate_media(color_scheme="dark")
    shared_page.goto(first)
    shared_page.wait_for_selector("meta[name=color-scheme][content=dark]", state="attached")
    shared_page.evaluate(GATHER, [site_url + address for address in rest])
    return shared_page


def first_to_run_over(sides):
    """The reference, which names the edition, is the last thing on a sheet."""
    for side, (address, edition) in zip(sides, SHEETS.items(), strict=False):
        if f"edition{edition}." not in "".join(side.extract_text().split()):
            return address
    return None


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_sheet_is_one_side_in_black_and_white(sheets, paper):
    sides = PdfReader(BytesIO(sheets.pdf(format=paper, print_background=True))).pages
    assert len(sides) == len(SHEETS), first_to_run_over(sides)
    for side, address in zip(sides, SHEETS, strict=True):
        colours = COLOUR.findall(side.get_contents().get_data())
        assert {len(set(colour)) for colour in colours} == {1}, address
        assert colours[0] == (b"1", b"1", b"1"), f"{address} has a dark ground"


def test_no_sheet_needs_type_too_small_to_read(sheets):
    styles = sheets.locator(".sheet").evaluate_all("all => all.map(s => s.getAttribute('style'))")
    sizes = dict(
        zip(SHEETS, (float(re.search(r"[\d.]+", each)[0]) for each in styles), strict=True)
    )
    assert {address: size for address, size in sizes.items() if size < 8} == {}


def test_a_sheet_has_what_a_table_needs(page):
    page.goto("games/guimbarde/parlett-2008/sheet/")
    page.evaluate("() => { window.print = () => (document.title = 'printed'); }")
    page.get_by_role("button", name="Print").click()
    assert page.title() == "printed"
    text = " ".join(page.locator(".sheet").inner_text().split())
    assert "3 to 5 players: 32 cards. From the best down, each suit ranks K Q J A 10 9 8 7." in text
    assert "the best card of the suit led wins. (12, 13, 14)" in text
    assert "Follow suit. To play a card of the same suit as the one led." in text
    assert "60 counters each" in text
    assert "The rest of a suit" not in text  # The line for each pack has ranked it.
    for part in ("To begin", "Each deal", "Who pays whom", "To end", "Penguin"):
        assert part in text
