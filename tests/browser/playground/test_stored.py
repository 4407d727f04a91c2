"""What readers stored with release 1.0 must open in every later one. Never change these values."""

import json

from playwright.sync_api import expect

from tests.browser.playground.panels import panel_at
from tests.browser.tables import hands

LINK = (
    "1.eNpLyy_KTSxRsFUw5EpPzE0FMpQKMkuSM5S4UlMySzLz80AiafnFJalFuoaWhiZKXAU5iZWpRcVA8W"
    "ilqPzDK5V0FJScUvOUYrkSk0EaQDLq6upcKamJOQogBQqOHgomHgrewQqWwQohLgrGzgoKygreqQUlelwghQBgCCYF"
)
RECORD = """format = 1
game = "all-fours"
edition = "cotton-1674"
players = ["Ann", "Ben"]
actions = '''
deal Ann AH 4H KS 9S TD 3C
deal Ben JH QS 8S 7D 6C 5C
turn 8H
'''
"""
STORED = {
    "eldest-hand:game": {
        "version": 1,
        "record": RECORD,
        "people": ["Ann"],
        "agent": "sensible",
        "pause": 700,
        "seed": 7,
    },
    "eldest-hand:draft": {"version": 1, "text": RECORD, "earlier": ""},
}


def test_a_saved_game_a_draft_and_a_link_of_the_first_release(new_page):
    page = new_page()
    for key, value in STORED.items():
        page.add_init_script(f"localStorage['{key}'] = JSON.stringify({json.dumps(value)})")
    page.goto("playground/")
    table = page.locator("[data-panel=play] card-deal")
    expect(table.get_by_role("button", name="Beg", exact=True)).to_be_visible()
    assert hands(table) == {"Ann": {"AH", "4H", "KS", "9S", "TD", "3C"}, "Ben": 6}

    expect(panel_at(page, "record").get_by_label("Record", exact=True)).to_have_value(RECORD)

    story = panel_at(page, f"record={LINK}&step=1").locator(".cd-story")
    expect(story).to_contain_text("Zoé is dealt")
    expect(story).to_contain_text("Kept.")
