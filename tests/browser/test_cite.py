"""Citing, with each export read back by an established parser."""

import json
from pathlib import Path

import citeproc
import pybtex.database
import rispy
from axe_playwright_python.sync_playwright import Axe
from citeproc.source.json import CiteProcJSON
from playwright.sync_api import expect

from rules_engine.release import DATE, NUMBER
from tests.hosting import PUBLISHED_AT

AUTHOR = "The Eldest Hand project"
LOW = "All Fours, edition cotton-1674, rule 20: Low"
LOW_AT = f"{PUBLISHED_AT}games/all-fours/cotton-1674/#low"


def cite(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    return page.get_by_role("dialog", name="Cite")


def cite_low(page, address="games/all-fours/cotton-1674/"):
    page.goto(address)
    rule = page.locator(".rule:has(#low)")
    rule.locator("summary").click()
    rule.get_by_role("button", name="Cite this rule").click()
    return page.get_by_role("dialog", name="Cite")


def downloaded(page, name):
    page.locator("dialog summary", has_text=name).click()
    with page.expect_download() as download:
        page.get_by_role("link", name=f"Download {name}").click()
    return Path(download.value.path()).read_bytes().decode()


def bibtex(page):
    [entry] = pybtex.database.parse_string(downloaded(page, "BibTeX"), "bibtex").entries.values()
    return entry


def ris(page):
    [entry] = rispy.loads(downloaded(page, "RIS"))
    return entry


def csl(page):
    """The item as citeproc-py sets it in a bibliography."""
    source = CiteProcJSON(json.loads(downloaded(page, "CSL-JSON")))
    style = citeproc.CitationStylesStyle("harvard-cite-them-right", validate=False)
    bibliography = citeproc.CitationStylesBibliography(style, source, citeproc.formatter.plain)
    bibliography.register(citeproc.Citation([citeproc.CitationItem(key) for key in source]))
    [entry] = bibliography.bibliography()
    return str(entry)


def test_a_rule_in_every_format(shared_page):
    dialog = cite_low(shared_page)
    expect(dialog).to_contain_text(f"{AUTHOR}, “{LOW},” in Eldest Hand, release {NUMBER} (")
    expect(dialog).to_contain_text(f"{AUTHOR}. “{LOW}.” In Eldest Hand, release {NUMBER}. ")
    expect(dialog).to_contain_text(f"{DATE[:4]}), {LOW_AT}.")

    entry = bibtex(shared_page)
    assert entry.persons["author"][0].last_names == [f"{{{AUTHOR}}}"]
    assert (entry.fields["title"], entry.fields["url"]) == (f"{{{LOW}}}", LOW_AT)
    assert entry.fields["edition"] == f"{{Release {NUMBER}}}"
    assert entry.fields["note"] == "Rule all-fours.low, editorial in this edition"

    entry = ris(shared_page)
    assert (entry["type_of_reference"], entry["title"], entry["urls"]) == ("ENCYC", LOW, [LOW_AT])
    assert (entry["edition"], entry["year"]) == (f"Release {NUMBER}", DATE[:4])

    entry = csl(shared_page)
    assert [
        part for part in (AUTHOR, LOW, "Eldest Hand", NUMBER, LOW_AT) if part not in entry
    ] == []


def test_accents_braces_and_markup_stay_text(shared_page):
    title = "Grugé} & {50% <b>#1</b>\nER  - "
    shared_page.goto("deals/guimbarde/grand-mariage/")
    button = shared_page.get_by_role("button", name="Cite this deal")
    cited = json.loads(button.get_attribute("data-cite")) | {"title": title}
    button.evaluate("(button, cited) => { button.dataset.cite = cited }", json.dumps(cited))
    expect(cite(shared_page, "Cite this deal")).to_contain_text("<b>#1</b>")
    in_tex = r"{Grugé\textbraceright{} \& \textbraceleft{}50\% <b>\#1</b> ER - }"
    assert bibtex(shared_page).fields["title"] == in_tex
    assert ris(shared_page)["title"] == " ".join(title.split())
    assert "Grugé} & {50% <b>#1</b>" in csl(shared_page)


def test_a_term(shared_page):
    shared_page.goto("glossary/")
    shared_page.locator(".entry:has(#gruge)").get_by_role("button", name="Cite").click()
    entry = ris(shared_page)
    assert (entry["type_of_reference"], entry["title"]) == ("DICT", "Glossary: grugé")
    assert entry["urls"] == [f"{PUBLISHED_AT}glossary/#gruge"]


def test_a_deal_and_the_step_on_show(shared_page):
    address = "deals/all-fours/low-captured/"
    title = "All Fours, edition foster-1914, deal ‘Low: held or won?’"
    shared_page.goto(f"{address}#step-6")
    expect(shared_page.locator("card-deal")).to_have_attribute("data-step", "6")
    dialog = cite(shared_page, "Cite this step")
    expect(dialog).to_contain_text(f"“{title}, step 6,” in")
    expect(dialog).to_contain_text(f"{PUBLISHED_AT}{address}#step-6.")
    dialog.get_by_role("button", name="Close").click()
    dialog = cite(shared_page, "Cite this deal")
    expect(dialog).to_contain_text(f"“{title}” in")
    expect(dialog).to_contain_text(f"{PUBLISHED_AT}{address}.")


def test_with_no_address_set_it_gives_the_served_one(shared_page, site_url):
    shared_page.goto("games/guimbarde/")
    shared_page.evaluate("document.querySelector('meta[name=eldest-site]').remove()")
    expect(cite(shared_page, "Cite this game")).to_contain_text(f"{site_url}games/guimbarde/.")


def test_by_keyboard_and_screen_reader(shared_page):
    page = shared_page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    dialog = cite_low(page, "games/all-fours/")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("status")).to_have_text("Chicago footnote copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.endswith(f"{PUBLISHED_AT}games/all-fours/foster-1914/#low.")
    dialog.get_by_text("BibTeX").click()
    for scheme in ("slate", "default"):
        page.evaluate("scheme => { document.body.dataset.mdColorScheme = scheme }", scheme)
        page.evaluate("document.getAnimations().forEach(each => each.finish())")
        assert Axe().run(page, "dialog").response["violations"] == []
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    expect(page.locator(".rule:has(#low) [data-cite]")).to_be_focused()


def test_zoteros_tags_follow_instant_navigation(shared_page):
    shared_page.goto("games/all-fours/")
    shared_page.evaluate("window.stayed = true")
    shared_page.locator("a[href$='all-fours/cotton-1674/#rules']").first.click()
    title = shared_page.locator("head > meta[name=citation_title]")
    expect(title).to_have_attribute("content", "All Fours, edition cotton-1674")
    url = shared_page.locator("head > meta[name=citation_public_url]")
    expect(url).to_have_attribute("content", f"{PUBLISHED_AT}games/all-fours/cotton-1674/")
    assert shared_page.evaluate("window.stayed")


def test_a_witness_and_one_of_its_statements(shared_page):
    shared_page.goto("sources/cotton-1674/")
    dialog = cite(shared_page, "Cite this witness")
    expect(dialog.locator("i")).to_have_text("The Compleat Gamester")
    assert bibtex(shared_page).persons["author"][0].last_names == ["Cotton"]
    assert (ris(shared_page)["year"], csl(shared_page)[:17]) == ("1674", "Cotton, C. (1674)")
    dialog.get_by_role("button", name="Close").click()

    shared_page.locator("#all-fours-1").get_by_role("button", name="Cite").click()
    expect(dialog).to_contain_text("Henry Brome, 1674), p. 111.")
    expect(dialog).to_contain_text("“Cotton 1674 on All Fours, statement 1,” in")
    assert ris(shared_page)["urls"] == [f"{PUBLISHED_AT}sources/cotton-1674/#all-fours-1"]


def test_the_data_is_a_data_set_with_a_version(shared_page):
    shared_page.goto("data/")
    cite(shared_page, "Cite the data")
    assert ris(shared_page)["type_of_reference"] == "DATA"
    assert bibtex(shared_page).fields["version"] == NUMBER
    assert f"{PUBLISHED_AT}data/" in csl(shared_page)
