"""What is true of every erratum, in the tests and on the page."""

from importlib import import_module

import pytest
from bs4 import BeautifulSoup

from eldest_site.pages.page import Page
from eldest_site.parts import errata, sources
from rules_engine.corpus.loader import load
from tests.errata.findings import held_by


@pytest.fixture
def every():
    return [each for game in load().games.values() for each in game.errata]


def test_each_has_a_test(every):
    for module, test in map(held_by, every):
        assert hasattr(import_module(f"tests.errata.{module}"), test), f"add {test} to {module}.py"


def test_each_leads_to_its_step_or_says_why_it_has_no_table(every):
    page = BeautifulSoup(errata.render(Page("errata/")), "html.parser")
    assert len(page.select(".erratum")) == len(every)
    revoke, twice = (page.find(id=it).parent for it in ("whist-revoke", "ecarte-hand-29"))
    assert revoke.select_one("dd a")["href"] == "../deals/whist/foster-3/#step-51"
    assert "No table" in twice.text
    assert not twice.select("dd a")


def test_only_a_game_with_errata_links_to_them():
    assert '"../../errata/#whist"' in sources.render(Page("games/whist/"))
    assert "errata/" not in sources.render(Page("games/phat/"))
