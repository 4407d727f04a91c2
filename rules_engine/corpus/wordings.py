"""All that an export says, as entries that can be set beside another export's.

The browser runs this too, so it uses plain JSON and not the corpus's model. It reads only the keys
that it needs, so that an export of any age will do.
"""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from rules_engine.core.errors import EldestError
from rules_engine.corpus.marks import plain

Json: TypeAlias = dict[str, Any]
Key: TypeAlias = tuple[str, ...]

_BEARINGS = {"rules": "states", "differs": "departs from", "mentions": "mentions"}


class Entry(NamedTuple):
    """A game, edition, rule, witness's testimony, statement or term."""

    id: str
    """A rule has the same in every edition."""
    title: str
    addresses: tuple[str, ...]
    """The places that show it, from its release's root."""
    parts: dict[str, str]
    """Its words, by what they are: wording, standing, reason and so on."""
    within: Key = ()
    edition: str = ""
    """The title of a rule's edition, if its game has several."""


class Wordings(NamedTuple):
    release: str
    entries: dict[Key, Entry]


def read_wordings(export: str | bytes, name: str) -> Wordings:
    """From the contents of a `corpus.json`. An error calls it by `name`."""
    try:
        corpus = json.loads(export.removeprefix("\ufeff") if isinstance(export, str) else export)
        return Wordings(plain(corpus["release"]), dict(_entries(corpus)))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        cure = "use the corpus.json that `eldest export` writes, or one from a release’s data page"
        raise EldestError(f"{name} is not a whole export of the corpus: {cure}") from None


def _entries(corpus: Json) -> Iterator[tuple[Key, Entry]]:
    for name, game in (corpus["games"] | corpus.get("described", {})).items():
        yield ("game", name), Entry(name, plain(game["name"]), (f"games/{name}/",), {})
        yield from _rules(name, game)
        yield from _statements(name, game, corpus["witnesses"])
    for name, term in corpus["terms"].items():
        parts = _parts(meaning=f"{term['name']}: {term['meaning']}", note=term["note"])
        title = f"Glossary: {term['name']}"
        yield ("term", name), Entry(name, title, (f"glossary/#{name}", f"glossary/{name}/"), parts)


def _rules(name: str, game: Json) -> Iterator[tuple[Key, Entry]]:
    for place, (edition_id, edition) in enumerate(game["editions"].items()):
        pages = [f"games/{name}/"] * (place == 0) + [f"games/{name}/{edition_id}/"]
        key, title = ("edition", name, edition_id), plain(edition["title"])
        heading = f"{game['name']}, the edition {title}"
        parts = _parts(note=edition["note"])
        yield key, Entry(f"{name}.{edition_id}", heading, (*pages,), parts, ("game", name))
        among = title if len(game["editions"]) > 1 else ""
        for rule_id, rule in edition["rules"].items():
            heading = plain(f"{game['name']}, rule {rule['number']}: {rule['title']}")
            addresses = tuple(f"{page}#{rule_id.partition('.')[2]}" for page in pages)
            yield (*key, rule_id), Entry(rule_id, heading, addresses, _rule(rule), key, among)


def _rule(rule: Json) -> dict[str, str]:
    readings = rule["readings"]
    return _parts(
        wording=f"{rule['number']}. {rule['title']}: {rule['text']}",
        standing=rule["standing"] + ("" if rule["applied"] else ", described only"),
        reading_taken=" ".join(each["text"] for each in readings if each["chosen"]),
        other_readings=" ".join(
            [*(each["text"] for each in readings if not each["chosen"]), *rule["described"]]
        ),
        reason=rule["reason"],
        note_of_a_contradiction=rule["conflict"],
    )


def _statements(name: str, game: Json, witnesses: Json) -> Iterator[tuple[Key, Entry]]:
    rules = {key: rule for each in game["editions"].values() for key, rule in each["rules"].items()}
    for witness, said in game["testimony"].items():
        key, page = ("testimony", name, witness), f"sources/{witness}/#{name}"
        title = plain(f"{witnesses[witness]['short']} on {game['name']}")
        yield key, Entry(f"{witness}.{name}", title, (page,), {}, ("game", name))
        for each in said["statements"]:
            bearing = [
                f"{verb} rule {rules[rule]['number']}" if rule in rules else f"{verb} {rule}"
                for field, verb in _BEARINGS.items()
                for rule in sorted(each[field])
            ]
            bearing += [f"supports {reading}" for reading in sorted(each["supports"])]
            parts = _parts(
                wording=each["text"], locator=each["locator"], bearing="; ".join(bearing)
            )
            number = each["number"]
            heading, address = f"{title}, statement {number}", f"{page}-{number}"
            yield (*key, number), Entry(plain(each["id"]), heading, (address,), parts, key)


def _parts(**parts: str) -> dict[str, str]:
    """Without marks: to link a term is no change to the words."""
    return {name.replace("_", " "): plain(text) for name, text in parts.items() if text}
