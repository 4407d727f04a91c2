"""What the reading room may set in its margin, with addresses from the site's root."""

from collections.abc import Collection
from typing import Any

from eldest_site.pages import addresses, apparatus
from eldest_site.pages.prose import plain
from rules_engine.core.cards import CARDS
from rules_engine.corpus.annotating import lost_signs
from rules_engine.corpus.model import Corpus, Edition, Game, Rule, Statement

Json = dict[str, Any]


def margin(corpus: Corpus, anchored: Collection[str]) -> Json:
    """`web/room/types.js` gives its shape."""
    signs = {name: sign for name, (_, sign) in lost_signs(corpus).items()}
    wanted = {*anchored, *(name for sign in signs.values() for name in sign.evidence)}
    statements = {}
    for game in corpus.every_game.values():
        for witness, said in game.testimony.items():
            bearings = apparatus.bearings(game, witness)
            for each in said.statements:
                if each.id in wanted:
                    statements[each.id] = _statement(corpus, each, bearings.get(each.id, []))
    return {
        "terms": {
            term.id: _link(plain(term.meaning), addresses.term(term)) | {"everyday": term.everyday}
            for term in corpus.terms.values()
        },
        "games": {
            game.id: _link(plain(game.summary), addresses.game(game)) | {"name": game.name}
            for game in corpus.every_game.values()
        },
        "cards": {code: {"sign": card.sign, "name": card.name} for code, card in CARDS.items()},
        "signs": {
            name: sign.model_dump(include={"cards", "standing", "reason", "evidence"})
            for name, sign in signs.items()
        },
        "statements": statements,
    }


def _statement(corpus: Corpus, statement: Statement, bearings: list[apparatus.Bearing]) -> Json:
    game = corpus.every_game[statement.game]
    return _link(plain(statement.text), addresses.statement(statement)) | {
        "witness": plain(corpus.witnesses[statement.witness].short),
        "game": game.id,
        "number": statement.number,
        "locator": plain(statement.locator),
        "rules": [
            _rule(game, bearing.edition, rule) | {"verb": bearing.verb}
            for bearing in bearings
            for rule in bearing.rules
        ],
    }


def _rule(game: Game, edition: Edition, rule: Rule) -> Json:
    """With a deal that shows it at work, in the same edition if there is one."""
    deals = sorted(game.deals.values(), key=lambda deal: deal.edition != edition.id)
    shown = (
        _link(deal.title, addresses.deal(deal, deal.steps[rule.id][0]))
        for deal in deals
        if deal.steps.get(rule.id)
    )
    label = f"rule {rule.number} ({plain(rule.title)})"
    return _link(label, addresses.rule(game, rule, edition)) | {"deal": next(shown, None)}


def _link(text: str, address: str) -> Json:
    return {"text": text, "address": address}
