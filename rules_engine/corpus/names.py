"""Checks that every name in the files names something. The corpus cannot be loaded otherwise."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from rules_engine.core.cards import CARDS
from rules_engine.core.game import Game
from rules_engine.core.phrases import listed
from rules_engine.corpus.faults import Fault
from rules_engine.corpus.figures import SEATING, parsed_reading
from rules_engine.corpus.reader import Description, Folder, Sources, terms_file
from rules_engine.games import own_games


def unknown_names(sources: Sources) -> Iterator[Fault]:
    engines = {game.id: game for game in own_games()}
    for folder in sources.games.values():
        if engine := engines.get(folder.id):
            yield from _in_game(sources, folder, engine, engines)
            yield from _in_rules(folder, engine)
            yield from _in_errata(folder)
            yield from _in_statements(sources, folder, engine)
        else:
            yield folder.fault("game", folder.id, "the engine has no such game: add its module")
    for described in sources.described.values():
        yield from _in_description(sources, described)
    homes: dict[str, str] = {}
    for game, terms in sources.terms.items():
        file = terms_file(game)
        for name, term in terms.items():
            if homes.setdefault(name, file) != file:
                yield Fault(file, name, f"{homes[name]} has a term with this id: use another")
            cited = [term.witness, *(origin.witness for origin in term.origins)]
            reasons = [*_missing("witness", filter(None, cited), sources.witnesses)]
            for sign in term.lost_signs:
                reasons += _missing("card", sign.cards, CARDS)
                reasons += _missing("statement", sign.evidence, _statements(sources, game))
            yield from (Fault(file, name, reason) for reason in reasons)


def _statements(sources: Sources, game: str | None) -> list[str]:
    testimony = sources.every_game[game].statements if game in sources.every_game else {}
    return [f"{who}.{game}.{number}" for who, said in testimony.items() for number in said.says]


def _missing(kind: str, names: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for name in names:
        if name not in known:
            cure = f"use {listed(known, 'or')}" if 0 < len(known) < 9 else "add it or mend the name"
            yield f"there is no {kind} {name!r}: {cure}"


def _bad_readings(engine: Game, keys: Iterable[str], editions: Collection[str] = ()) -> list[str]:
    return [
        f"there is no reading {'or edition ' * bool(editions)}{key!r}: see `eldest games`"
        for key in keys
        if key not in editions
        and key.partition("=")[0] not in SEATING
        and not parsed_reading(engine, key)
    ]


def _in_game(
    sources: Sources, folder: Folder, engine: Game, games: Collection[str]
) -> Iterator[Fault]:
    game, editions = folder.game, [each.id for each in engine.editions]
    lines = (*game.sheet.start, *game.sheet.order, *game.sheet.end)
    only = [key for each in lines for key in each.only]
    only += [key for each in game.sheet.payments for key in each.only]
    reasons = [
        *_missing("game", filter(None, [game.parent]), games),
        *_missing("edition in the engine called", game.editions, editions),
        *(f"add [editions.{each}]" for each in editions if each not in game.editions),
        *_missing("file in deals/ called", game.deals, folder.deals),
        *(f"add {each!r} to deals" for each in folder.deals if each not in game.deals),
        *_missing("witness", (each.witness for each in game.variants), sources.witnesses),
        *_bad_readings(engine, only, editions),
    ]
    for group in game.cards:
        reasons += [
            *_missing("card", group.cards, CARDS),
            *_missing("edition", group.only, editions),
        ]
        if len(group.labels) not in (0, len(group.cards)):
            reasons.append(f"{group.title!r} needs one label for each card, or none")
    for edition in game.editions.values():
        reasons += _missing("witness in statements.toml", edition.witnesses, folder.statements)
        reasons += _missing("edition", filter(None, [edition.borrows]), game.editions)
    return (folder.fault("game", folder.id, reason) for reason in reasons)


def _in_description(sources: Sources, folder: Description) -> Iterator[Fault]:
    game = folder.game
    for reason in (
        *_missing("game", filter(None, [game.parent]), sources.games),
        *_missing("card", (card for group in game.cards for card in group.cards), CARDS),
    ):
        yield Fault(f"games/{folder.id}/described.toml", folder.id, reason)
    for witness, said in folder.statements.items():
        reasons = [*_missing("witness", [witness], sources.witnesses)]
        if any(each.model_fields_set - {"at", "text"} for each in said.says.values()):
            reasons.append("a game that is only described has no rules: give just `at` and `text`")
        yield from (Fault(f"games/{folder.id}/statements.toml", witness, it) for it in reasons)


def _in_rules(folder: Folder, engine: Game) -> Iterator[Fault]:
    editions = [each.id for each in engine.editions]
    for name, rule in folder.rules.items():
        sides = [side for each in rule.compare for side in each.between]
        reasons = [
            *_missing("edition", [*rule.only, *" ".join(rule.editions).split()], editions),
            *_missing("deal", (each.deal for each in rule.compare), folder.game.deals),
            *_bad_readings(engine, rule.readings),
            *_bad_readings(engine, sides, editions),
        ]
        yield from (folder.rule_fault(name, reason) for reason in reasons)


def _in_errata(folder: Folder) -> Iterator[Fault]:
    for name, each in folder.errata.items():
        for reason in (
            *_missing("witness in statements.toml", [each.witness], folder.statements),
            *_missing("rule", [each.rule], folder.rules),
            *_missing("deal", filter(None, [each.deal]), folder.game.deals),
        ):
            yield folder.fault("errata", f"{folder.id}.{name}", reason)


def _in_statements(sources: Sources, folder: Folder, engine: Game) -> Iterator[Fault]:
    for witness, said in folder.statements.items():
        for reason in (
            *_missing("witness", [witness], sources.witnesses),
            *_missing("rule", said.silent, folder.rules),
        ):
            yield folder.fault("statements", witness, reason)
        for number, each in said.says.items():
            for reason in (
                *_missing("rule", (*each.rules, *each.differs, *each.mentions), folder.rules),
                *_missing("rule among its `rules` called", each.only, each.rules),
                *_missing("edition", chain(*each.only.values()), folder.game.editions),
                *_bad_readings(engine, each.supports),
            ):
                yield folder.fault("statements", f"{witness}.{folder.id}.{number}", reason)
