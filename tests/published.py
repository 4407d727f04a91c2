"""What the releases have promised for ever. `python -m tests.published` adds this one's promises.

`published.tsv` has a promise to a line: its kind, its name, and the value that it must keep.
"""

import hashlib
import sys
from pathlib import Path

from eldest_site.pages import addresses
from rules_engine import find_game, parse_record
from rules_engine.corpus.check import checked
from rules_engine.corpus.figures import choices
from rules_engine.records.versions import spelt

LIST = Path(__file__).with_suffix(".tsv")
DOCS = Path(__file__).parent.parent / "docs"


def promises(corpus):
    """The value of each promise, by kind and name."""
    found = {("address", address): "" for address in _addresses(corpus)}
    for game in corpus.games.values():
        engine = find_game(game.id)
        found["base-edition", game.id] = game.base.id
        for name, option in engine.options.items():
            found |= {("option", f"{game.id} {name}={spelt(v)}"): "" for v in option.readings}
        for edition in game.editions.values():
            found |= {("rule", rule.id): rule.number for rule in edition.rules.values()}
            for name, value in choices(engine.edition(edition.id)).items():
                found["reading", f"{game.id} {edition.id} {name}"] = value
        # Its locator shows that a number still belongs to the same statement.
        found |= {("statement", each.id): each.locator for each in game.statements.values()}
        found |= {("deal", f"{game.id} {name}"): _digest(d) for name, d in game.deals.items()}
    for game in corpus.described.values():
        found |= {("statement", each.id): each.locator for each in game.statements.values()}
    return {key: " ".join(value.split()) for key, value in found.items()}


def _addresses(corpus):
    yield from ("games/", "glossary/", "sources/", "data/corpus.json", "data/corpus.schema.json")
    for page in DOCS.rglob("*.md"):
        if page.name != "index.md":
            yield f"{page.relative_to(DOCS).with_suffix('').as_posix()}/"
    for game in corpus.described.values():
        yield from (addresses.game(game), *map(addresses.statement, game.statements.values()))
    yield from map(addresses.witness, corpus.witnesses)
    yield from map(addresses.term, corpus.terms.values())
    for game in corpus.games.values():
        yield from (addresses.game(game), addresses.collation(game), addresses.code(game))
        yield from (addresses.rule(game, rule) for rule in game.base.rules.values())
        yield from map(addresses.statement, game.statements.values())
        for deal in game.deals.values():
            yield from (addresses.deal(deal), addresses.record(deal))
        for edition in game.editions.values():
            page = addresses.edition(game, edition)
            yield from (page, addresses.sheet(game, edition))
            yield from (f"{page}#{rule.anchor}" for rule in edition.rules.values())


def _digest(deal):
    """Of all that decides how the deal goes. Its title and notes may be reworded."""
    record = parse_record(deal.record)
    start = sorted(record.start.given().items())
    facts = record.edition, record.players, sorted(record.options.items()), start, deal.actions
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def read(file=LIST):
    rows = (line.split("\t") for line in file.read_text("utf-8").splitlines())
    return {(kind, name): "".join(value) for kind, name, *value in rows}


def broken(published, now):
    """A sentence for each published promise that is not kept."""
    return [
        f"{' '.join(key)} " + (f"was {value}, and is now {now[key]}" if key in now else "is gone")
        for key, value in published.items()
        if now.get(key) != value
    ]


def extend(corpus, file=LIST):
    """Add the corpus's promises, and return how many are new. It never drops or alters one."""
    published, now = read(file), promises(corpus)
    if faults := broken(published, now):
        sys.exit("\n  ".join(["Restore what has been published:", *faults]))
    lines = ("\t".join([*key, value]).rstrip() + "\n" for key, value in sorted(now.items()))
    file.write_text("".join(lines), "utf-8", newline="\n")
    return len(now) - len(published)


if __name__ == "__main__":
    print(f"Added {extend(checked())} promises to {LIST.name}.")
