"""What a page carries so that it can be cited: buttons for the dialog, and tags for Zotero.

A reference to one of our pages is written in `web/cite/formats.js`, since only the browser knows
the step on show and, while the site's address is unset, the address. A witness's is written here.
"""

import json
from collections.abc import Mapping

from markupsafe import Markup

from eldest_site.pages import addresses
from eldest_site.pages.page import Page
from rules_engine.corpus.bibliography import FORMATS
from rules_engine.corpus.marks import plain
from rules_engine.corpus.model import Corpus, Deal, Edition, Game, Rule, Statement, Term, Witness
from rules_engine.corpus.references import reference

WORK = "Eldest Hand"
PUBLISHER = "The Eldest Hand project"
DATASET = "The corpus of rules, witnesses and terms"


def game(game: Game, edition: Edition) -> Markup:
    title, address = _of_edition(game, edition.id), addresses.usual(game, edition)
    label = "Cite this game" if edition is game.base else "Cite this edition"
    return _button(label, title, f"{game.id}.{edition.id}", address)


def rule(game: Game, edition: Edition, rule: Rule) -> Markup:
    title = f"{_of_edition(game, edition.id)}, rule {rule.number}: {plain(rule.title)}"
    address = f"{addresses.edition(game, edition)}#{rule.anchor}"
    note = f"Rule {rule.id}, {rule.standing} in this edition"
    return _button("Cite this rule", title, f"{rule.id}.{edition.id}", address, note=note)


def term(term: Term, *, own_page: bool = False) -> Markup:
    title = f"Glossary: {term.name}"
    address = addresses.term_page(term) if own_page else addresses.term(term)
    return _button("Cite", title, f"term.{term.id}", address, kind="term")


def deal(game: Game, deal: Deal) -> Markup:
    return _button("Cite this deal", **cited_deal(game, deal))


def cited_deal(game: Game, deal: Deal) -> dict[str, str]:
    """What a table needs to cite the step on show."""
    key = f"{game.id}.deal.{deal.id}"
    return {"title": _of_deal(game, deal), "key": key, "address": addresses.deal(deal)}


def witness(witness: Witness) -> Markup:
    """Two buttons: for the work itself, and for our page about it."""
    exports = {name: each.write([witness]) for name, each in FORMATS.items()}
    source = {"key": witness.id, "source": _runs(witness.reference), "exports": exports}
    ours = _of_witness(witness), f"witness.{witness.id}", addresses.witness(witness.id)
    return Markup(" ").join(
        [_carrying("Cite this witness", source), _button("Cite our page", *ours)]
    )


def statement(corpus: Corpus, statement: Statement) -> Markup:
    witness, game = corpus.witnesses[statement.witness], corpus.every_game[statement.game]
    title = f"{plain(witness.short)} on {game.name}, statement {statement.number}"
    source = reference(witness.work, statement.locator)
    return _button(
        "Cite",
        title,
        statement.id,
        addresses.statement(statement),
        note=f"A model-labelled paraphrase of {plain(source)}",
        remark="A statement is our paraphrase. For what the witness says, cite the witness itself.",
        source=_runs(source),
    )


def collation(game: Game) -> Markup:
    cited = _of_collation(game), f"{game.id}.collation", addresses.collation(game)
    return _button("Cite this collation", *cited, note="The verdicts are model-labelled")


def figure(page: Page, name: str, title: str) -> Markup:
    title = f"{page.find_game().name}, figure “{title}”" if page.game else f"Figure “{title}”"
    return _button("Cite this figure", title, f"figure.{name}", f"{page.address}#figure-{name}")


def essay(address: str, title: str) -> Markup:
    """For a page that is written as prose. The data's page stands for the data."""
    if address == addresses.DATA:
        return _button("Cite the data", DATASET, "data", address, kind="data")
    return _button("Cite this page", title, address.strip("/").replace("/", "."), address)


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
    """A page is saved under the title by which it is cited."""
    match address.split("/")[:-1]:
        case ["games", name] if name in corpus.games:
            return _of_edition(corpus.games[name], corpus.games[name].base.id)
        case ["games", name, edition] if edition in corpus.games[name].editions:
            return _of_edition(corpus.games[name], edition)
        case ["games", name, "collation"]:
            return _of_collation(corpus.games[name])
        case ["sources", name] if name in corpus.witnesses:
            return _of_witness(corpus.witnesses[name])
        case ["data"]:
            return DATASET
        case ["deals", name, deal]:
            return _of_deal(corpus.games[name], corpus.games[name].deals[deal])
    return None


def _of_edition(game: Game, edition: str) -> str:
    return f"{game.name}, edition {edition}"


def _of_deal(game: Game, deal: Deal) -> str:
    return f"{_of_edition(game, deal.edition)}, deal “{deal.title}”"


def _of_collation(game: Game) -> str:
    return f"{game.name}: collation of the witnesses"


def _of_witness(witness: Witness) -> str:
    return f"Witness: {plain(witness.short)}"


def _runs(text: str) -> list[str]:
    """Runs of text, every second one in italics."""
    return [plain(run) for run in text.split("*")]


def _button(label: str, title: str, key: str, address: str, **more: object) -> Markup:
    return _carrying(label, {"title": title, "key": key, "address": address, **more})


def _carrying(label: str, cited: Mapping[str, object]) -> Markup:
    # Its words are drawn by CSS, so that they stay out of the search index and a copied rule.
    button = Markup('<button type="button" data-cite="{}" aria-label="{}"></button>')
    return button.format(json.dumps(cited, ensure_ascii=False), label)
