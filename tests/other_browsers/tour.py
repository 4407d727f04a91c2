"""Reading, searching, stepping and playing in Firefox and WebKit.

Pytest collects this file only when it is named, so that `make test` needs only Chromium.
"""

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from tests.browser.tables import CORNER
from tests.hosting import hosted
from tests.other_browsers import drivers

BROWSERS = ("firefox", "webkit")
PATIENCE_SECONDS = 90
NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));"""
STYLE = "return getComputedStyle(arguments[0], arguments[2]).getPropertyValue(arguments[1])"
BLOCK_ALL_COOKIES = {"network.cookie.cookieBehavior": 2}


class Reader:
    """A browser on the site. Whatever it looks for, it waits for."""

    def __init__(self, driver, url):
        self.driver, self.url, self.run = driver, url, driver.execute_script
        driver.set_window_size(1000, 900)

    def open(self, address):
        self.driver.get(self.url + address)
        self.run(NOTE_ERRORS)

    def until(self, condition, message=""):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), message)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector, text=""):
        def shown():
            found = (each for each in self.all(selector) if each.is_displayed())
            return next((each for each in found if text in each.get_property("textContent")), None)

        return self.until(shown, f"no {selector} shows {text!r}")

    def click(self, element):
        """At its corner, which shows even when cards overlap, and clear of the header."""
        self.run("arguments[0].scrollIntoView({ block: 'center' })", element)
        x, y = CORNER["x"] - element.rect["width"] / 2, CORNER["y"] - element.rect["height"] / 2
        ActionChains(self.driver, 0).move_to_element_with_offset(element, x, y).click().perform()

    def search(self, query):
        self.find("[data-searches]").click()
        self.find("dialog.search input").send_keys(query)
        self.find("dialog.search ol[aria-busy=false] mark")
        return self.all("dialog.search a")


@pytest.fixture(scope="module")
def site_url(site_dir):
    with hosted(site_dir) as host:
        yield host.url


@pytest.fixture(
    scope="module",
    params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in BROWSERS],
)
def browser(request, site_url):
    with getattr(drivers, request.param)() as driver:
        yield Reader(driver, site_url)


@pytest.fixture
def reader(browser):
    yield browser
    assert browser.run("return errors") == []


def test_a_page_is_set_as_in_chromium_and_explains_its_terms(reader):
    reader.open("")
    opening = reader.find(".opening")
    initial, text = (
        reader.run(STYLE, opening, "font-size", part) for part in (":first-letter", "")
    )
    is_dropped = reader.run("return CSS.supports('initial-letter', '2')")
    assert is_dropped or float(initial[:-2]) > 2 * float(text[:-2])

    reader.open("games/guimbarde/")
    term = reader.find("a.term:not(.mark)", "talon")
    assert reader.run(STYLE, term, "text-decoration-line") == "underline"
    assert reader.run(STYLE, term, "text-decoration-style") == "dotted"
    reader.run("arguments[0].focus()", term)
    reader.find(".meaning", term.get_attribute("aria-description")[:20])
    term.send_keys(Keys.ESCAPE)
    reader.click(reader.find("#grand-mariage ~ details summary"))
    reader.find("#grand-mariage ~ details a", "The code")


def test_a_search_leads_to_its_passage(reader):
    reader.open("method/")
    address = f"{reader.url}games/cinch/#revoke"
    links = reader.search("cinch revokes")
    reader.click(next(link for link in links if link.get_property("href") == address))
    top = "return arguments[0].getBoundingClientRect().top"
    reader.until(lambda: 40 < reader.run(top, reader.find("h4#revoke")) < 200, "not scrolled to")


def test_a_deal_is_stepped_through_and_its_engine_starts(reader):
    reader.open("deals/all-fours/jack-caught/")
    for step in (1, 2):
        reader.click(reader.find("card-deal button", "Next"))
        reader.find(".cd-counter", f"{step} of")
    reader.find("card-deal[data-engine=live]")
    reader.click(reader.find("card-deal button", "Previous"))
    reader.find(".cd-counter", "1 of")


def test_a_deal_is_played_out_against_the_computer(reader):
    reader.open("playground/#play=pitch")
    panel = "[data-panel=play]"
    reader.find(f"{panel} [type=checkbox]")
    Select(reader.find(f"{panel} [name=agent]")).select_by_visible_text("Sensible")
    Select(reader.find(f"{panel} [name=pause]")).select_by_visible_text("No waiting")
    reader.click(reader.find(f"{panel} button", "Start the game"))
    card = f"{panel} card-deal:not([data-busy]) .cd-card[data-choice]"
    for _ in range(6):  # Each player has six cards.
        chosen = reader.find(card)
        held = f"{panel} .cd-seat [data-card='{chosen.get_attribute('data-card')}'][data-choice]"
        reader.click(chosen)
        reader.until(lambda held=held: not reader.all(held), "the card was not played")
    reader.find(f"{panel} .cd-prompt", "The deal is over")


@pytest.mark.xdist_group("firefox")
def test_firefox_searches_with_cookies_really_blocked(site_url):
    with drivers.firefox(BLOCK_ALL_COOKIES) as driver:
        reader = Reader(driver, site_url)
        reader.open("method/")
        assert reader.run("try { localStorage } catch { return true }")
        reader.search("guimbarde")[0].click()
        reader.find("h1", "Guimbarde")
        assert reader.run("return errors") == []
