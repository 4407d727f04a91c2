"""The playground: play a game, compare two readings, or step through a record of one's own."""

from importlib.resources import files as package_files
from typing import Any

from eldest_site.pages.page import Page
from eldest_site.widget.deal import json_attribute
from rules_engine import Game, find_game
from rules_engine.core.setup import EXAMPLE_NAMES
from rules_engine.records.versions import spelt


def render(page: Page, first: str) -> str:
    """Write {{ playground GAME }}, once in a site. The forms open on that game."""
    order = dict.fromkeys([page.find_game(first).id, *page.corpus.games])
    # The games come with the page, so that the forms need not wait for the engine.
    games = json_attribute([_choices(game) for game in map(find_game, order)])
    witnesses = json_attribute({name: each.short for name, each in page.corpus.witnesses.items()})
    panels = package_files("eldest_site.widget").joinpath("playground.html").read_text("utf-8")
    panels = panels.replace("{root}", page.root)
    styles = page.link("assets/eldest/widget/playground/playground.css")
    return (
        f'<link rel="stylesheet" href="{styles}">'
        f"<div><card-playground data-games={games} data-names={json_attribute(EXAMPLE_NAMES)} "
        f"data-witnesses={witnesses}>{panels}</card-playground></div>"
    )


def _choices(game: Game) -> dict[str, Any]:
    editions = [
        {
            "id": edition.id,
            "players": list(edition.players),
            "readings": {name: spelt(reading) for name, reading in edition.readings.items()},
        }
        for edition in game.editions
    ]
    options = {name: list(map(spelt, option.readings)) for name, option in game.options.items()}
    return {"id": game.id, "name": game.name, "editions": editions, "options": options}
