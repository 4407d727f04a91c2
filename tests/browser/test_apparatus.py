"""The evidence and the collation keep the reader's place."""

from playwright.sync_api import expect


def test_open_evidence_and_the_place_in_it_outlast_back_and_reload(page):
    page.goto("games/all-fours/")
    first, low = (page.locator(f'[data-rule="{each}"]') for each in ("players", "low"))
    for evidence in (first, low):
        evidence.locator("summary").click()
    link = low.locator(".given-by").get_by_role("link", name="Parlett 2008")
    link.scroll_into_view_if_needed()
    page.wait_for_function("history.state?.y === scrollY")
    link.click()
    expect(page.locator("h1")).to_have_text("Parlett 2008")
    page.go_back()
    expect(link).to_be_in_viewport()
    first.locator("summary").click()
    page.wait_for_function("Object.values(sessionStorage).includes('low')")
    page.reload()
    expect(page.locator("details.evidence[open]")).to_have_attribute("data-rule", "low")


def test_a_link_into_the_collation_shows_the_witnesses_names_above_its_row(new_page):
    page = new_page(viewport={"width": 1280, "height": 720})
    page.goto("games/all-fours/collation/#low")
    name, row = page.locator("thead th", has_text="Enquire Within"), page.locator("#low")
    expect(row).to_be_in_viewport()
    expect(name).to_be_in_viewport(ratio=1)
    header, name, row = (each.bounding_box() for each in (page.locator(".md-header"), name, row))
    assert header["height"] <= name["y"] + 1
    assert name["y"] + name["height"] <= row["y"]
