"""What a table sheet shows beside its lines, and the size of type that it has room for."""

import re
from itertools import filterfalse

from eldest_site.pages import apparatus
from eldest_site.pages.prose import plain
from rules_engine.corpus.model import CardGroup, Corpus, Edition, Game, Rule, Ruling, Sheet, Term
from rules_engine.corpus.sheets import given, sentences

LARGEST_TYPE = 12.5
LETTERS_AT_TEN_POINTS = 5150
LETTERS_TO_A_PARAGRAPH = 40
"""What the short last line of a paragraph, and the space after it, would have held."""
LETTERS_TO_A_CARD = 6
LETTERS_TO_A_PACK = 140
IN_THE_TABLE = 1.3
"""How much more room a payment takes, in its narrower column."""

TABLE_TALK = (
    *("trick", "lead", "follow-suit", "trump", "plain-suit"),
    *("overtrump", "side", "court-card", "peg"),
)
"""The terms that rules take as known, and that a reader of paper cannot tap."""


def card_groups(game: Game, edition: Edition) -> list[CardGroup]:
    """The cards that matter, less any row that only ranks a suit, as the line for the pack does."""
    rankings = {pack.ranking for pack in edition.packs}
    return [
        group
        for group in apparatus.card_groups(game, edition)
        if "".join(card[0] for card in group.cards) not in rankings
    ]


def words(corpus: Corpus, sheet: Sheet) -> list[Term]:
    """Those of `TABLE_TALK` that the sheet uses."""
    text = plain(" ".join(_lines(sheet))).casefold()
    terms = (corpus.terms[name] for name in TABLE_TALK)
    return [term for term in terms if re.search(rf"\b({'|'.join(term.forms)})\b", text)]


def other_rulings(sheet: Sheet) -> list[Ruling]:
    """The rulings, less each sentence that a line already gives with its mark."""
    text = " ".join(_lines(sheet))

    def shown(sentence: str) -> bool:
        marked = (sentence.removesuffix(".") + mark for mark in (" [E].", " [C]."))
        return any(each in text for each in marked) or (_has_mark(sentence) and sentence in text)

    left = (
        ruling.model_copy(update={"text": " ".join(filterfalse(shown, sentences(ruling.text)))})
        for ruling in sheet.rulings
    )
    return [ruling for ruling in left if ruling.text]


def not_played(edition: Edition) -> list[Rule]:
    """The rules that are only described, such as penalties, and that the sheet leaves out."""
    shown = given(edition.sheet)
    return [rule for rule in edition.rules.values() if not rule.applied and rule.id not in shown]


def type_size(corpus: Corpus, game: Game, edition: Edition) -> float:
    """The size of type, in points, at which the sheet fills one side without running over."""
    sheet = edition.sheet
    paragraphs = [
        *(*sheet.start, *sheet.order, *sheet.end, game.notice, edition.notice),
        *(f"{each.title} {each.text}" for each in other_rulings(sheet)),
        *(f"{each.title} {each.cards} {each.note}" for each in card_groups(game, edition)),
        *(f"{each.name} {each.meaning}" for each in words(corpus, sheet)),
    ]
    letters = sum(_room(each) for each in paragraphs if each) + LETTERS_TO_A_PACK * len(
        edition.packs
    )
    letters += round(IN_THE_TABLE * sum(_room(each.pays) for each in sheet.payments))
    # The area that text takes grows as the square of its size.
    return round(min(LARGEST_TYPE, 10 * (LETTERS_AT_TEN_POINTS / letters) ** 0.5), 1)


def _room(paragraph: str) -> int:
    cards = sum(map(paragraph.count, "♠♥♦♣"))
    return len(plain(paragraph)) + LETTERS_TO_A_CARD * cards + LETTERS_TO_A_PARAGRAPH


def _has_mark(text: str) -> bool:
    return "[E]" in text or "[C]" in text


def _lines(sheet: Sheet) -> list[str]:
    return [*sheet.start, *sheet.order, *(each.pays for each in sheet.payments), *sheet.end]
