"""What a page carries so that it can be cited: buttons for the dialog, and tags for Zotero.

The formats themselves are written in `web/cite/formats.js`, since only the browser knows the step
on show and, while the site's address is unset, the address.
"""

import json

from markupsafe import Markup

from eldest_site.pages import addresses
from rules_engine.corpus.marks import plain
from rules_engine.corpus.model import Corpus, Deal, Edition, Game, Rule, Term

WORK = "Eldest Hand"
PUBLISHER = "The Eldest Hand project"


def game(game: Game, edition: Edition) -> Markup:
    title, address = _of_edition(game, edition.id), addresses.usual(game, edition)
    return _button("Cite this game", title, f"{game.id}.{edition.id}", address)


def rule(game: Game, edition: Edition, rule: Rule) -> Markup:
    title = f"{_of_edition(game, edition.id)}, rule {rule.number}: {plain(rule.title)}"
    address = f"{addresses.edition(game, edition)}#{rule.anchor}"
    note = f"Rule {rule.id}, {rule.standing} in this edition"
    return _button("Cite this rule", title, f"{rule.id}.{edition.id}", address, note=note)


def term(term: Term) -> Markup:
    title, address = f"Glossary: {term.name}", addresses.term(term)
    return _button("Cite", title, f"term.{term.id}", address, kind="term")


def deal(game: Game, deal: Deal) -> Markup:
    return _button("Cite this deal", **cited_deal(game, deal))


def cited_deal(game: Game, deal: Deal) -> dict[str, str]:
    """What a table needs to cite the step on show."""
    key = f"{game.id}.deal.{deal.id}"
    return {"title": _of_deal(game, deal), "key": key, "address": addresses.deal(deal)}


def head_tags(corpus: Corpus, address: str, title: str, site_url: str | None) -> Markup:
    """The tags for a page's `<head>`, which Zotero and the dialog both read.

    There is no `citation_author`, because Zotero would split the project's name as a person's.
    """
    site = f"{site_url.rstrip('/')}/" if site_url else ""
    tags = {
        "z:itemType": "dataset" if address == addresses.DATA else "encyclopediaArticle",
        "citation_title": _title(corpus, address) or title,
        "citation_publication_date": corpus.date,
        "prism.publicationName": WORK,
        "prism.edition": corpus.release,
        "citation_publisher": PUBLISHER,
        "citation_public_url": site and site + address,
        "citation_language": "en",
        "DC.rights": "CC BY 4.0",
        "eldest-site": site,
    }
    tag = Markup('<meta name="{}" content="{}">')
    return Markup("\n").join(tag.format(*each) for each in tags.items() if each[1])


def _title(corpus: Corpus, address: str) -> str | None:
    """A game's or a deal's page is saved under the title by which it is cited."""
    match address.split("/")[:-1]:
        case ["games", name] if name in corpus.games:
            return _of_edition(corpus.games[name], corpus.games[name].base.id)
        case ["games", name, edition] if edition in corpus.games[name].editions:
            return _of_edition(corpus.games[name], edition)
        case ["deals", name, deal]:
            return _of_deal(corpus.games[name], corpus.games[name].deals[deal])
    return None


def _of_edition(game: Game, edition: str) -> str:
    return f"{game.name}, edition {edition}"


def _of_deal(game: Game, deal: Deal) -> str:
    return f"{_of_edition(game, deal.edition)}, deal “{deal.title}”"


def _button(label: str, title: str, key: str, address: str, **more: str) -> Markup:
    cited = json.dumps({"title": title, "key": key, "address": address, **more}, ensure_ascii=False)
    # Its words are drawn by CSS, so that they stay out of the search index and a copied rule.
    button = Markup('<button type="button" data-cite="{}" aria-label="{}"></button>')
    return button.format(cited, label)
