"""The two scripts that bring a witness's words to a page. The words here are invented."""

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
