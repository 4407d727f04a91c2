"""Puts an engine's options and readings into words, for the collation and the playground."""

from collections.abc import Collection
from itertools import chain
from string import ascii_lowercase
from typing import Any

from eldest_site.pages.prose import plain
from rules_engine import Option
from rules_engine.corpus.model import Reading, Rule
from rules_engine.records.versions import spelt

_YES_OR_NO = {"true": "yes", "false": "no"}


def label(option: str, value: str) -> str:
    """A reading in a word or two, for use beside its rule: `trump ten`, `target: 11`."""
    if option == "players":
        return f"{value} players"
    if value.isdigit() or value in _YES_OR_NO:
        return f"{option.replace('_', ' ')}: {_spoken(value)}"
    return _spoken(value)


def _spoken(value: str) -> str:
    return _YES_OR_NO.get(value, value.replace("-", " "))


def lettered(rule: Rule) -> dict[str, Reading]:
    """The readings by which the collation tells a rule's witnesses apart, each with a letter.

    These are the worded readings that any witness gives, and the edition's own beside them.
    """
    supported = {key for each in rule.evidence for key in each.supports}
    options = {_option_of(key) for key in supported}
    shown = [
        reading
        for reading in rule.readings
        if reading.key in supported or (reading.chosen and _option_of(reading.key) in options)
    ]
    return dict(zip(ascii_lowercase, shown, strict=False))


def given(rule: Rule, keys: Collection[str]) -> str:
    """One witness's readings of a rule: `readings a, c`, or a figure such as `2 or 4 players`."""
    letters = {reading.key: letter for letter, reading in lettered(rule).items()}
    words = [label(*key.split("=")) for key in keys if key not in letters]
    if own := sorted(letters[key] for key in keys if key in letters):
        words.append(f"reading{'s' if own[1:] else ''} {', '.join(own)}")
    return "; ".join(words)


def described(option: Option, rules: Collection[Rule]) -> dict[str, Any]:
    """What the playground's form shows of an option."""
    rule = _rule_for(option.name, rules)
    title = option.name.replace("_", " ").capitalize()
    # The rule's title reads better, unless it has other options or the answer is a figure or a yes.
    if rule and _options_of(rule) == {option.name} and set(map(type, option.readings)) == {str}:
        title = plain(rule.title)
    return {
        "title": title,
        "rule": rule.id if rule else None,
        "readings": {spelt(each): _spoken(spelt(each)) for each in option.readings},
        "meanings": {
            each.key.partition("=")[2]: plain(each.text)
            for each in (rule.readings if rule else ())
            if _option_of(each.key) == option.name
        },
    }


def _rule_for(option: str, rules: Collection[Rule]) -> Rule | None:
    """The first rule that an option varies, or else the one that it is named after."""
    varied = (rule for rule in rules if option in _options_of(rule))
    words = f"{option}-".replace("_", "-")
    named = (rule for rule in rules if words.startswith(f"{rule.anchor}-"))
    return next(chain(varied, named), None)


def _options_of(rule: Rule) -> set[str]:
    """The options whose readings a rule words, or its witnesses support."""
    supported = (key for each in rule.evidence for key in each.supports)
    return set(map(_option_of, chain((each.key for each in rule.readings), supported)))


def _option_of(key: str) -> str:
    return key.partition("=")[0]
