"""Reads and works a card table as a reader would."""

from playwright.sync_api import expect

from rules_engine import parse_record
from rules_engine.corpus.loader import load

# Cards overlap, and the corner with the index is the part that always shows.
CORNER = {"x": 5, "y": 8}
RUNTIME = "**/pyodide*/**"


def corpus_record(game, deal):
    return parse_record(load().games[game].deals[deal].record)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def go_live(table):
    table.locator(".cd-story").click(position=CORNER)
    expect(table).to_have_attribute("data-engine", "live")


def hands(table):
    """Each player's cards as they are drawn, in a set or, if they are hidden, their number."""
    drawn = table.locator(".cd-seat").evaluate_all(
        """seats => seats.map(seat => [
            seat.ariaLabel, [...seat.querySelectorAll(".cd-card")].map(card => card.dataset.card)
        ])"""
    )
    return {name: len(cards) if "??" in cards else set(cards) for name, cards in drawn}


def hands_of(state):
    return {name: set(map(str, state.hand(name))) for name in state.players}


def scores(table):
    return [int(text.replace("−", "-")) for text in table.locator(".cd-score").all_inner_texts()]


def downloaded(table):
    with table.page.expect_download() as download:
        press(table, "Download")
    return parse_record(download.value.path().read_bytes())


def without_runtime(page):
    page.context.route(RUNTIME, lambda route: route.abort())
    return page
