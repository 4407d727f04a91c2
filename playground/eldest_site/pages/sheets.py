"""What a table sheet has room for."""

from eldest_site.pages import apparatus
from rules_engine.corpus.model import CardGroup, Edition, Game

LARGEST_TYPE = 11.0
LETTERS_AT_TEN_POINTS = 3800
LETTERS_TO_A_ROW_OF_CARDS = 130


def card_groups(game: Game, edition: Edition) -> list[CardGroup]:
    """The cards that matter, less any row that only ranks a suit, as the line for the pack does."""
    rankings = {pack.ranking for pack in edition.packs}
    return [
        group
        for group in apparatus.card_groups(game, edition)
        if "".join(card[0] for card in group.cards) not in rankings
    ]


def type_size(game: Game, edition: Edition) -> float:
    """The size of type, in points, at which the sheet fills one side without running over."""
    letters = len(edition.sheet.model_dump_json() + game.notice + edition.notice)
    letters += LETTERS_TO_A_ROW_OF_CARDS * (len(card_groups(game, edition)) + len(edition.packs))
    # The area that text takes grows as the square of its size.
    return round(min(LARGEST_TYPE, 10 * (LETTERS_AT_TEN_POINTS / letters) ** 0.5), 1)
