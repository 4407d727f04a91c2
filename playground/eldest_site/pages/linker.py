"""Links a term's first use in a section to the glossary, and gives foreign words their language.

A section begins at a heading down to the third level. What is folded in `<details>` does not use
up a first use. A game's terms hold from any tag that begins with `data-terms="GAME"` onward.
On a written page, `[[lead|-]]` keeps a word that has another meaning from being linked.
"""

import re
from collections.abc import Iterable
from html import escape
from itertools import groupby

from eldest_site.citations import WORK
from eldest_site.pages import addresses
from eldest_site.pages.page import Page, PageError
from eldest_site.pages.running_text import rewrite
from eldest_site.pages.standings import MEANINGS
from rules_engine.corpus import marks
from rules_engine.corpus.model import Corpus, Term

NO_TERM = "-"
_UNLINKED = re.compile(r"<(/?)(?:a|button|h[1-6]|label|nav|summary|thead)[\s>]")
_HEADING = re.compile(r'<h([1-6])(?:[^>]*? id="([^"]*)")?')
_OTHER_TERMS = re.compile(r'(?=<\w+ data-terms="([^"]*)")')


class Vocabulary:
    """The terms that hold on one game's pages, or on the pages of no game."""

    def __init__(self, corpus: Corpus, game: str | None) -> None:
        self.terms = marks.terms_for(corpus, game)
        # Games' names, with their languages. They are not terms: Guimbarde is not the guimbarde.
        self.names = {each.name: each.language for each in corpus.every_game.values()}
        self.names |= {
            n.name: n.language for each in corpus.every_game.values() for n in each.other_names
        }
        self.names[WORK] = "en"
        forms = _any_of(form for form, term in self.terms.items() if not term.everyday)
        words = rf"(?<![\w/-])(?:(?P<name>{_any_of(self.names)})|(?i:{forms}))(?![\w/-])"
        self.pattern = re.compile(f"{marks.TERM.pattern}|{marks.STANDING.pattern}|{words}")
        self._any_form = re.compile(rf"\b(?:{_any_of(self.terms)})\b")

    def term(self, words: str) -> Term | None:
        return self.terms.get(_on_one_line(words).casefold())

    def terms_in(self, text: str) -> list[Term]:
        """The terms whose forms a plain text holds, everyday ones included."""
        return [self.terms[form] for form in self._any_form.findall(_on_one_line(text).casefold())]


def _on_one_line(words: str) -> str:
    return " ".join(words.split())


def _any_of(words: Iterable[str]) -> str:
    """The longest that matches. Grouping by first letter makes the search several times quicker."""
    in_order = sorted(words, key=lambda word: (word[0], -len(word)))
    return "|".join(
        f"{re.escape(first)}(?:{'|'.join(re.escape(word[1:]) for word in group)})"
        for first, group in groupby(in_order, lambda word: word[0])
    ).replace(r"\ ", r"\s+")


class Linker:
    """Links the pages of one build."""

    def __init__(self, corpus: Corpus) -> None:
        self.vocabularies = {game: Vocabulary(corpus, game) for game in (None, *corpus.every_game)}

    def link(self, html: str, page: Page) -> tuple[str, dict[str, str]]:
        """The linked page, and for each term's id the heading above its first use there."""
        reading, linked = _Reading(page), ""
        stretches = [page.game or "", *_OTHER_TERMS.split(html)]
        for game, text in zip(stretches[::2], stretches[1::2], strict=True):
            reading.vocabulary = self.vocabularies[game or None]
            linked += rewrite(text, reading.vocabulary.pattern, reading.word, reading.tag)
        return linked, reading.uses


class _Reading:
    """One pass down one page."""

    vocabulary: Vocabulary

    def __init__(self, page: Page) -> None:
        self.page = page
        self.anchor = ""
        self.unlinked = 0  # How many headings, links and the like are open.
        self.linked: list[set[str]] = [set()]  # In the section, then in each open <details>.
        self.uses: dict[str, str] = {}

    def tag(self, tag: str) -> None:
        if tag.startswith("<details"):
            self.linked.append(set(self.linked[-1]))
        elif tag == "</details>":
            self.linked.pop()
        elif unlinked := _UNLINKED.match(tag):
            self.unlinked += -1 if unlinked[1] else 1
            if heading := _HEADING.match(tag):
                self.heading(int(heading[1]), heading[2])

    def heading(self, level: int, anchor: str | None) -> None:
        if anchor and level > 1:
            self.anchor = anchor
        if level <= 3:
            # An entry in the glossary does not link to itself.
            division, _, own = self.page.address.partition("/")
            in_glossary = f"{division}/" == addresses.GLOSSARY
            self.linked[-1] = {own.removesuffix("/") or self.anchor} if in_glossary else set()

    def word(self, match: re.Match[str]) -> str:
        if name := match["name"]:
            return _in_language(name, self.vocabulary.names[_on_one_line(name)])
        if match["letter"]:
            return self.standing(match["letter"])
        words, terms = match["words"] or match[0], self.page.corpus.terms
        if match["id"] == NO_TERM:
            return escape(words)
        term = terms.get(match["id"]) if match["id"] else self.vocabulary.term(words)
        if not term:
            raise PageError(f"{match[0]} is not a term here: add it, or write [[words|its-id]]")
        if self.unlinked or term.id in self.linked[-1]:
            return _in_language(words, term.language)
        self.linked[-1].add(term.id)
        self.uses.setdefault(term.id, self.anchor)
        attributes = f'class="term"{_lang(term.language)}'
        return self.explained(words, addresses.term(term), marks.plain(term.meaning), attributes)

    def standing(self, letter: str) -> str:
        if self.unlinked:
            return f"<sup>{letter}</sup>"
        standing = marks.STANDINGS[letter]
        meaning = f"{standing.capitalize()}. {MEANINGS[standing]}"
        attributes = 'class="term mark" data-search-exclude="true"'
        return self.explained(letter, f"method/#{standing}", meaning, attributes)

    def explained(self, words: str, address: str, meaning: str, attributes: str) -> str:
        return (
            f'<a {attributes} href="{self.page.link(address)}" '
            f'aria-description="{escape(meaning)}">{escape(words)}</a>'
        )


def _lang(language: str) -> str:
    return "" if language == "en" else f' lang="{escape(language)}"'


def _in_language(words: str, language: str) -> str:
    return f"<span{_lang(language)}>{escape(words)}</span>" if _lang(language) else escape(words)
