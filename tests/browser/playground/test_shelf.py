"""A reader’s own texts are kept, whatever he opens and in however many tabs."""

import json

import pytest
from playwright.sync_api import expect

from tests.bridge.asking import OPENING, link_to
from tests.browser.playground.panels import PHONE, open_record, panel_at, serious_faults, shelved
from tests.browser.playground.test_stored import RECORD, STORED
from tests.browser.tables import press, without_runtime

TITLED = f'title = "From a book"\n{OPENING}'


@pytest.fixture
def tab(new_page):
    return without_runtime(new_page(viewport=PHONE))


def editor(page):
    return page.get_by_label("Record", exact=True)


def append(page, text):
    editor(page).press("Control+End")
    page.keyboard.insert_text(text)


def names(page):
    press(page, "Shelf")
    return page.locator(".cd-shelf a")


def test_nothing_can_be_pressed_before_the_script_has_come(tab):
    tab.route("**/*.js", lambda route: route.abort())
    tab.goto("playground/")
    for name in ("Start the game", "Your record"):
        expect(tab.get_by_role("button", name=name)).to_be_disabled()


def test_two_tabs_never_write_over_each_other(tab):
    other = tab.context.new_page()
    for each in (tab, other):
        each.goto("playground/#record")
        expect(editor(each)).to_be_visible()
    editor(tab).fill(TITLED)
    append(other, " ")
    tab.reload()
    expect(editor(tab)).to_have_value(TITLED)
    assert len(shelved(tab)) == 2

    # Now both have the same record open.
    other.goto("about:blank")
    other.goto(tab.url)
    expect(editor(other)).to_have_value(TITLED)
    append(tab, "# One")
    other.wait_for_function("Object.values(localStorage).join().includes('# One')")
    append(other, "# Two")
    expect(other.get_by_role("alert")).to_contain_text("changed in another tab")
    for each, ending in ((tab, "# One"), (other, "# Two")):
        each.reload()
        expect(editor(each)).to_have_value(TITLED + ending)
    expect(names(tab)).to_have_text(["From a book (copy)", "From a book", "Type over this deal"])


def test_links_that_are_edited_leave_a_typed_deal_on_the_shelf(page):
    typed = f"# Typed.\n{OPENING}"
    editor(panel_at(page, "record")).fill(typed)
    links = [f"# {name}\n{OPENING}" for name in ("First", "Second")]
    for text in links:
        open_record(page, text)
        assert text not in shelved(page)
        append(page, "#")
    assert {typed, *(f"{text}#" for text in links)} <= set(shelved(page))
    assert link_to(links[1].encode()) not in page.url


def test_a_record_is_named_reopened_deleted_and_put_back(tab):
    tab.goto("playground/#record")
    editor(tab).fill(TITLED)
    press(tab, "New record")
    append(tab, "# Another")
    expect(names(tab)).to_have_text(["Type over this deal", "From a book"])
    name = "<b>Grandmother’s</b>"
    press(tab, "Rename From a book")
    tab.keyboard.insert_text(name)
    tab.keyboard.press("Enter")
    link = tab.get_by_role("link", name=name)
    expect(link).to_be_focused()
    assert not serious_faults(tab)
    assert tab.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    for _ in range(2):
        link.click()
        expect(editor(tab)).to_be_visible()
        expect(editor(tab)).to_have_value(TITLED)
        press(tab, "Shelf")
    press(tab, f"Delete {name}")
    assert TITLED not in shelved(tab)
    press(tab, "Undo")
    tab.reload()
    expect(link).to_be_visible()


def test_all_that_the_first_release_stored_comes_to_the_shelf_once_and_is_left_in_place(tab):
    stored = STORED | {"eldest-hand:draft": {"version": 1, "text": RECORD, "earlier": TITLED}}
    for key, value in stored.items():
        tab.add_init_script(f"localStorage['{key}'] ??= JSON.stringify({json.dumps(value)})")
    tab.goto("playground/#shelf")
    expect(names(tab)).to_have_count(3)
    assert sorted(shelved(tab)) == sorted([RECORD, RECORD, TITLED])
    press(tab, "Delete From a book")
    assert {key: json.loads(tab.evaluate(f"localStorage['{key}']")) for key in stored} == stored
    tab.reload()
    expect(names(tab)).to_have_count(2)


def test_what_cannot_be_read_is_listed_and_can_be_downloaded(tab):
    later = '{"version": 2, "text": "precious"}'
    tab.add_init_script(f"localStorage['eldest-hand:shelf:x'] = '{later}'")
    tab.goto("playground/#shelf")
    with tab.expect_download() as download:
        press(tab, "Download Damaged, or from a later release")
    assert download.value.path().read_text() == later


FILL_UP = """for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage[key++] = "x".repeat(size) } catch { size >>= 1 }
}"""
BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError") }
})"""


@pytest.mark.parametrize("trouble", [FILL_UP, BLOCK], ids=["full", "blocked"])
def test_when_storage_fails_it_says_so_and_offers_the_latest_text(tab, trouble):
    tab.goto("playground/#record")
    tab.evaluate(f"() => {{ {trouble} }}")
    editor(tab).fill(TITLED)
    append(tab, "# More")
    notice = tab.get_by_role("alert")
    expect(notice).to_contain_text("storage is full or blocked")
    expect(notice).to_be_in_viewport(ratio=0.99)
    with tab.expect_download() as download:
        press(notice, "Download the record")
    assert download.value.path().read_text() == TITLED + "# More"
    expect(names(tab)).to_have_text(["From a book"])
    expect(tab.locator(".cd-shelf")).to_contain_text("Not kept")
