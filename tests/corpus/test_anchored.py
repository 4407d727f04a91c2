"""Every statement whose witness has a text is anchored, on the pages that it cites."""

import re

from rules_engine.corpus.loader import load
from rules_engine.corpus.reader import DATA
from rules_engine.texts import stored

NO_ANCHOR = "its witness has a text, but it has no anchor: use `eldest texts anchor`"


def say(copy, game, witness, at):
    statement = f'[{witness}.says.99]\nat = "{at}"\ntext = "The game is old."'
    copy.add(f"games/{game}/statements.toml", statement)
    return stored.file_of(game), f"{witness}.{game}.99", NO_ANCHOR


def test_a_statement_from_a_public_text_needs_an_anchor_even_with_an_empty_cache(copy):
    copy.include("all-fours")
    fault = say(copy, "all-fours", "cotton-1674", "p. 1")
    assert list(copy.faults()) == [fault]


def test_one_from_a_private_copy_needs_an_anchor_where_its_neighbours_have_them(copy):
    fault = say(copy, "guimbarde", "parlett-2008", "The reminder just before ch. 6")
    assert list(copy.faults()) == [fault]
    copy.edit("games/guimbarde/statements.toml", '99]\nat = "The reminder', '99]\nat = "A page')
    assert "parlett-2008.guimbarde.99" in copy.corpus().games["guimbarde"].statements


def test_an_anchor_lies_on_the_pages_that_its_statement_cites():
    anchors = stored.statement_anchors(DATA)
    statements = [each for game in load().every_game.values() for each in game.statements.values()]
    # A transcription may gather its footnotes at the end, far from the pages that had them.
    paged = [
        each
        for each in statements
        if each.id in anchors and re.fullmatch(r"(pp?|paras?)\. [\d–, .iv]+", each.locator)
    ]
    assert paged
    for statement in paged:
        spans = re.findall(r"(\d+)(?:–(\d+))?", statement.locator)
        cited = {str(n) for first, last in spans for n in range(int(first), int(last or first) + 1)}
        pages = {page for each in anchors[statement.id] for page in (each.first, each.last)}
        assert pages <= cited | {""}, statement.id  # A first page may show no number.
