"""The two scripts that bring a witness's words to a page. The words here are invented."""

import re

from playwright.sync_api import expect


def test_opening_a_rules_evidence_sets_the_original_beside_the_statement(page):
    originals = {"w.all-fours.1": "<i>Two</i> only play &lt;b&gt;."}
    page.route("**/originals/all-fours.json", lambda route: route.fulfill(json=originals))
    page.set_viewport_size({"width": 1280, "height": 900})
    page.goto("games/all-fours/")
    evidence = page.locator("details.evidence:has(.said)").first
    said = evidence.locator(".said").first
    said.locator("a").last.evaluate("link => link.dataset.original = 'w.all-fours.1'")
    for _ in range(3):
        evidence.locator("summary").click()
    expect(said.locator("q")).to_have_text(["Two only play <b>."])
    expect(said).to_have_css("display", "grid")
    ours, theirs = (said.locator(each).bounding_box() for each in ("> span", "> q"))
    assert theirs["x"] >= ours["x"] + ours["width"]


def test_back_from_a_witness_finds_the_place_below_an_original(page):
    def serve(route):
        marked = r'\1 data-original="w.all-fours.1" '
        body = re.sub(r'(?s)(class="?said.*?<a) ', marked, route.fetch().text(), count=1)
        route.fulfill(body=body, content_type="text/html")

    originals = {"w.all-fours.1": "A line.<br>" * 60}
    page.route("**/originals/all-fours.json", lambda route: route.fulfill(json=originals))
    page.route("**/games/all-fours/", serve)
    page.goto("games/all-fours/")
    evidence = page.locator("details.evidence:has(.said)").first
    evidence.locator("summary").click()
    expect(evidence.locator("q").first).to_contain_text("A line.")
    link = evidence.locator(".said a").last
    link.scroll_into_view_if_needed()
    page.wait_for_function("history.state?.y === scrollY")
    link.click()
    expect(evidence).to_have_count(0)
    page.go_back()
    expect(evidence.locator("q").first).to_be_attached()
    expect(link).to_be_in_viewport()


def test_the_words_under_a_table_follow_its_steps(page):
    page.goto("games/all-fours/")
    page.goto(page.locator("article a[href*='deals/all-fours/']").first.evaluate("a => a.pathname"))
    page.evaluate(
        """async () => {
          const words = '<figure data-step="1">Cut.</figure><figure data-step="2">Deal.</figure>';
          const table = document.querySelector("card-deal");
          table.insertAdjacentHTML("afterend", `<step-words>${words}</step-words>`);
          await import(new URL("../../../assets/eldest/texts/steps.js", location.href));
        }"""
    )
    for button, words in (("Next", "Cut."), ("Last", "Deal."), ("First", "Cut.")):
        page.get_by_role("button", name=button, exact=True).click()
        expect(page.locator("step-words .current")).to_have_text(words)
