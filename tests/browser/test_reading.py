"""Reading a page: meanings, evidence and editions, on a phone too."""

from jinja2 import Environment, PackageLoader
from playwright.sync_api import expect

from rules_engine.corpus.loader import load
from tests.hosting import hosted

GUIMBARDE = "games/guimbarde/"
# The essays, the manual, and one of each other kind. The widgets have tests of their own.
ON_A_PHONE = [
    ".",
    "*/",
    "manual/*/",
    "games/all-fours/",
    "games/guinguette/",
    "games/romestecq/",
    "games/pitch/cassell/",
    "games/cinch/foster-1914-sixty-three/sheet/",
    "games/trinidad-all-fours/collation/",
    "games/guinguette/code/",
    "deals/guimbarde/five-pools/",
    "sources/cotton-1674/",
]
# Each page's text is set in turn in one frame, which is much quicker than loading them all.
TOO_WIDE = """async (addresses) => {
  const found = [];
  for (const address of addresses) {
    const html = await (await fetch(address)).text();
    const text = new DOMParser().parseFromString(html, "text/html").querySelector(".md-content");
    for (const each of text.querySelectorAll("card-deal")) each.remove();
    for (const each of text.querySelectorAll("details")) each.open = true;
    document.querySelector(".md-content").replaceWith(text);
    text.offsetWidth; // Asks for the fonts that this page needs.
    await document.fonts.ready;
    for (const each of [document.documentElement, text, ...text.querySelectorAll("*")]) {
      if (each.scrollWidth <= each.clientWidth) continue;
      if (!each.parentElement || /auto|scroll/.test(getComputedStyle(each).overflowX)) {
        found.push(`${address}: ${each.localName}: ${each.textContent.trim().slice(0, 40)}`);
      }
    }
  }
  return found;
}"""


def talon(page):
    page.goto(GUIMBARDE)
    return page.get_by_role("link", name="talon", exact=True).first, page.locator(".meaning")


def test_a_meaning_shows_on_hover_and_on_focus(page):
    term, note = talon(page)
    term.hover()
    expect(note).to_contain_text(load().terms["talon"].meaning)
    page.mouse.move(0, 0)
    expect(note).to_be_hidden()
    term.focus()
    expect(note).to_be_visible()
    page.keyboard.press("Escape")
    expect(note).to_be_hidden()
    page.keyboard.press("Enter")
    page.wait_for_url("**/glossary/#talon")


def test_a_tap_shows_the_meaning_and_a_second_opens_the_glossary(new_page):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    term, note = talon(page)
    term.tap()
    expect(note).to_be_in_viewport(ratio=1)
    assert page.url.endswith(GUIMBARDE)
    term.tap()
    expect(page.locator("h3#talon")).to_be_in_viewport()
    expect(note).to_be_hidden()


def test_the_keyboard_skips_to_the_text_opens_evidence_and_changes_edition(page):
    page.goto("games/all-fours/")
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_text("Skip to content")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("article :focus")).to_have_count(1)

    low = page.locator(".rule:has(#low)")
    expect(low.get_by_role("link", name="The code")).to_be_hidden()
    low.locator("summary").press("Enter")
    expect(low.get_by_role("link", name="The code")).to_be_visible()

    page.get_by_label("Editions").get_by_role("link", name="Cotton, 1674", exact=True).press(
        "Enter"
    )
    expect(low.locator("summary")).to_contain_text("editorial")
    assert page.url.endswith("games/all-fours/cotton-1674/#rules")


def test_the_heaviest_game_page_is_light_and_loads_no_python(site_dir, visit):
    pages = (site_dir / "games" / game / "index.html" for game in load().games)
    heaviest = max(pages, key=lambda file: file.stat().st_size).parent.name
    with hosted(site_dir, compress=True) as host, visit(host.url) as page:
        page.goto(f"games/{heaviest}/")
        page.locator(".colophon").scroll_into_view_if_needed()
        page.wait_for_load_state("networkidle")
    sent = host.sent
    assert sum(sent.values()) <= 300_000, sent
    assert not [name for name in sent if "pyodide" in name]


def test_a_card_in_a_rules_evidence_stays_in_its_sentence(page):
    page.goto(GUIMBARDE)
    evidence = page.locator("#grand-mariage ~ details")
    evidence.locator("summary").click()
    card = evidence.locator("dd .card-sign").first.bounding_box()
    assert card["width"] < 3 * card["height"]


def test_nothing_scrolls_sideways_on_a_phone(new_page, site_dir, site_url):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto("method/")
    addresses = []
    for pattern in ON_A_PHONE:
        files = sorted(site_dir.glob(f"{pattern}/index.html"))
        assert files, pattern
        addresses += [site_url + file.relative_to(site_dir).as_posix() for file in files]
    addresses.remove(f"{site_url}playground/index.html")
    assert page.evaluate(TOO_WIDE, addresses) == []

    page.add_style_tag(content=".md-typeset pre > code { white-space: pre !important; }")
    assert page.evaluate(TOO_WIDE, [f"{site_url}manual/python/"])


def test_a_site_with_no_address_has_a_styled_404_page_that_leads_home(page, site_url):
    theme = Environment(loader=PackageLoader("eldest_site", "theme"))
    theme.filters["url"] = "/{}".format  # What MkDocs gives this page when it has no address.
    config = {"site_name": "Eldest Hand", "theme": {"favicon": "assets/eldest/site/icon.svg"}}
    html = theme.get_template("404.html").render(config=config)
    page.route(
        "**/games/no-such-game/",
        lambda route: route.fulfill(status=404, body=html, content_type="text/html"),
    )
    page.goto("games/no-such-game/")
    expect(page.get_by_role("link", name="the title page")).to_have_attribute("href", site_url)
    expect(page.locator("h1")).to_have_css("text-align", "center")
