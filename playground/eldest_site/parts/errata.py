"""The printed examples that disagree with their own books, game by game."""

from eldest_site.pages.page import Page
from eldest_site.pages.templating import fill


def render(page: Page) -> str:
    """Write {{ errata }}."""
    return fill("errata", page, games=[game for game in page.corpus.games.values() if game.errata])
