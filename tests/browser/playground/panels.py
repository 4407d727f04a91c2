"""Opens the playground’s panels by their addresses."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.bridge.asking import link_to

PHONE = {"width": 360, "height": 640}


def panel_at(page, fragment):
    page.evaluate("fragment => { location.hash = 'top'; location.hash = fragment }", fragment)
    panel = page.locator(f"[data-panel={fragment.partition('=')[0]}]")
    expect(panel).to_be_visible()
    return panel


def open_record(page, text, step=0):
    """The table of a record that comes by a link."""
    page.evaluate("document.querySelector('[data-panel=record] card-deal')?.remove()")
    panel = panel_at(page, f"record={link_to(text.encode())}&step={step}")
    expect(panel.locator("card-deal")).to_be_visible()
    return panel.locator("card-deal")


def serious_faults(page):
    found = Axe().run(page, context="card-playground").response["violations"]
    return [
        (fault["id"], fault["nodes"][0]["html"])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]


def shelved(page):
    """The text of each record and game in the browser's storage."""
    return page.evaluate(
        """Object.keys(localStorage).filter(key => key.startsWith("eldest-hand:shelf:"))
            .map(key => JSON.parse(localStorage[key]).text)"""
    )
