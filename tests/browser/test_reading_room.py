"""The reading room, on one live page. What the annotator finds is tested without a browser."""

import pytest
from playwright.sync_api import expect

from eldest_site.runtime.archives import unpack
from rules_engine.texts.catalogue import catalogue
from tests.annotation.conftest import SHARED
from tests.browser.test_accessibility import serious_findings

PASSAGE = (
    "𝔄 <img src=x onerror=alert(1)> &amp; [[trump]]\n\n"
    "At Guimbarde the players must  fol ow suit,\tand the fou ( J) beats le roi de pique.\n"
)


@pytest.fixture(scope="module")
def room(shared_page):
    logged = []
    shared_page.on("console", lambda said: logged.append(said.text))
    shared_page.goto("reading-room/")
    yield shared_page
    # The page retries, which would hide a fault in the first attempt.
    assert [said for said in logged if "PythonError" in said] == []


def shown(page):
    return "".join(page.locator("reading-room .words").all_text_contents())


def paste(page, text):
    page.get_by_label("Your passage", exact=True).fill(text)
    page.get_by_role("button", name="Annotate").click()
    expect(page.locator("reading-room [role=status]")).to_contain_text("Found")


def choose(page, name, content):
    page.locator("reading-room [type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )
    expect(page.locator("reading-room [role=status]")).to_contain_text(name)
    expect(page.locator("reading-room[data-busy]")).to_have_count(0)


def test_a_paste_is_marked_and_stays_text_and_is_sent_nowhere(room):
    sent = []
    room.context.on("request", lambda request: sent.append((request.method, request.url)))
    paste(room, PASSAGE)
    assert shown(room) == PASSAGE
    expect(room.locator("reading-room img")).to_have_count(0)
    assert all(method == "GET" and "?" not in url for method, url in sent)
    room.get_by_role("link", name="fol ow suit").focus()
    expect(room.locator(".meaning")).to_contain_text("same suit as the one led")
    expect(room.locator(".named-card")).to_have_attribute("data-label", "♠K")
    room.get_by_text("Lost sign:").click()
    expect(room.locator("reading-room details").get_by_role("link", name="Littré")).to_be_visible()
    assert serious_findings(room) == []


def test_a_file_that_is_refused_leaves_the_last_passage(room):
    paste(room, PASSAGE)
    choose(room, "<b>scan.pdf", b"%PDF-1.7")
    expect(room.locator("reading-room [role=status]")).to_contain_text("not plain text")
    assert shown(room) == PASSAGE


def test_a_long_file_is_shown_in_parts_that_lose_nothing(room):
    text = "".join(f"The dealer of deal {number} turns a trump.\n" for number in range(1000))
    choose(room, "long.txt", text.encode())
    first = shown(room)
    room.get_by_role("button", name="Next").first.click()
    assert first != text
    assert first + shown(room) == text


def test_a_witness_s_own_file_leads_to_rules_and_deals(room):
    file = SHARED / "books" / catalogue()["cotton-1674"].file
    if not file.is_file():
        pytest.skip("there is no copy of Cotton beside the project")
    choose(room, "cotton.xml", file.read_bytes())
    room.get_by_role("button", name="Cotton 1674, on All Fours").click()
    expect(room.locator("[data-match]:focus")).to_be_in_viewport()
    for address in ("games/all-fours/cotton-1674/#", "deals/all-fours/"):
        expect(room.locator(f"[data-match] a[href*='{address}']").first).to_be_visible()


def test_the_passage_outlasts_a_reload_until_it_is_cleared(room):
    paste(room, PASSAGE)
    room.reload()
    expect(room.get_by_role("link", name="fol ow suit")).to_be_visible()
    room.get_by_role("button", name="Clear").click()
    assert shown(room) == ""
    assert "Guimbarde" not in room.evaluate("JSON.stringify(sessionStorage)")


def test_a_table_needs_nothing_of_the_annotator_s(site_dir):
    (engine,) = site_dir.glob("assets/eldest/engine/engine-*.zip")
    assert [name for name in unpack(engine.read_bytes()) if "/annotation/" in name] == []
    # It lists all that is fetched in the background once a table is live.
    worker = (site_dir / "service-worker.js").read_text("utf-8")
    assert "annotator.zip" not in worker
    assert "reading-room/index.json" not in worker
