"""A record as TOML: its values, the line of each key, and the action lines as they were typed.

`tomllib` gives no positions, and would let a backslash at the end of a note join two lines. So
the text is first split into tokens, just far enough to find the keys and lift out the actions.
"""

import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from rules_engine.core.phrases import quoted
from rules_engine.records.record import RecordError

_TOKEN = re.compile(
    "|".join(
        [
            r"(?P<long>'''.*?'{3,5}|" + r'"""(?:[^\\"]|\\.|"(?!""))*+"{3,5})',
            r"(?P<unclosed>'''|" + r'""")',
            r"(?P<short>'[^'\n]*+'?|" + r'"(?:[^\\"\n]|\\[^\n])*+"?)',
            r"(?P<comment>#[^\n]*)",
            r"(?P<space>[^\S\n]+)",
            r"(?P<word>[\w\u0300-\u036f-]+)",
            r"(?P<mark>.)",
        ]
    ),
    re.DOTALL,
)
_ESCAPE = re.compile(r'\\(?:[btnfr"\\]|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8})')
_EQUALS = re.compile(r"[^\S\n]*=")
_CURLY = "“”„‘’«»"
_DEEPEST = 8
_LONGEST_WORD = 200  # Python will neither read nor print a number of thousands of digits.


class Document:
    """Attributes: `values`, the TOML's own; `action_lines`, each with its number in the file."""

    def __init__(self, text: str) -> None:
        self.action_lines: list[tuple[int, str]] = []
        self._key_lines: dict[tuple[str, ...], int] = {}
        self._lines = text.split("\n")
        toml = "".join(self._scan(text))
        try:
            self.values: dict[str, Any] = tomllib.loads(toml)
        except ValueError as error:
            raise self._not_toml(str(error)) from None
        actions = self.values.get("actions")
        if isinstance(actions, str) and not self.action_lines:
            line = self.line_of("actions")
            self.action_lines = [(line, each) for each in actions.split("\n") if each]

    def line_of(self, *key: str) -> int:
        """The line of this key or, failing that, of the nearest table that holds it."""
        while key and key not in self._key_lines:
            key = key[:-1]
        return self._key_lines.get(key, 1)

    def _scan(self, text: str) -> Iterator[str]:
        """Yield the text as `tomllib` should see it, noting keys and actions on the way."""
        line, depth = 1, 0
        table: tuple[str, ...] = ()
        key: tuple[str, ...] = ()
        place = "key"  # Or "header", or "value".
        for token in _TOKEN.finditer(text):
            kind, word = token.lastgroup, token[0]
            if kind == "unclosed":
                raise self._unclosed(word, line)
            if kind == "word" and len(word) > _LONGEST_WORD:
                raise RecordError(f"{quoted(word)} is too long: shorten it", line=line)
            if kind == "space":
                word = " "
            elif kind == "long" and (table, key, depth) == ((), ("actions",), 0):
                word = self._lift_actions(word, line)
            elif kind in ("word", "short") and place != "value":
                key += (word.strip("'\""),)
                if len(key) > _DEEPEST:
                    raise RecordError("this key has too many dots: shorten it", line=line)
                self._key_lines.setdefault(key if place == "header" else table + key, line)
            elif word == "[" and place == "key":
                place = "header"
            elif word == "=" and place == "key":
                place = "value"
            elif place == "value" and word in ("[", "{", "]", "}"):
                depth += 1 if word in "[{" else -1
                if depth > _DEEPEST:
                    raise RecordError("too many brackets are open: close them", line=line)
            elif word == "\n" and depth <= 0:
                table = key if place == "header" else table
                key, place, depth = (), "key", 0
            elif kind == "mark" and word in _CURLY:
                reason = f"{word} is a curly quote: type straight quotes, \" and '"
                raise RecordError(reason, line=line)
            if kind == "word" and not word.isascii() and _EQUALS.match(text, token.end()):
                # TOML wants quotes round an accented key, which nobody typing a name expects.
                word = f'"{word}"'
            line += word.count("\n")
            yield word

    def _lift_actions(self, string: str, line: int) -> str:
        """Keep the action lines, and return an empty string of as many lines for `tomllib`."""
        typed = string[3:-3].split("\n")
        for number, each in enumerate(typed, line):
            if string[0] == '"' and "\\" in each:
                read = _ESCAPE.sub(lambda escape: _unescaped(escape[0]), each)
                self.action_lines += [(number, part) for part in re.split("\r\n?|\n", read)]
            elif each:
                self.action_lines.append((number, each))
        return "'''" + "\n" * (len(typed) - 1) + "'''"

    def _unclosed(self, quotes: str, line: int) -> RecordError:
        last, typed = self.action_lines[-1] if self.action_lines else (line, "")
        if "#" in typed and quotes in self._lines[last - 1].partition("#")[2]:
            reason = f"the {quotes} in this note ends the actions early: take it out of the note"
            return RecordError(reason, line=last)
        reason = f"the text that opens with {quotes} never ends: close it with {quotes}"
        return RecordError(reason, line=line)

    def _not_toml(self, message: str) -> RecordError:
        found = re.search(r" \(at line (\d+), column \d+\)", message)
        line = int(found[1]) if found else len("\n".join(self._lines).rstrip().split("\n"))
        typed = self._lines[line - 1].strip()
        fault = re.sub(r" \(at (line|end).*", "", message)[:120]
        if typed.startswith(("```", "~~~")):
            reason = f"{quoted(typed)} is a Markdown fence: delete both fences and all outside them"
            return RecordError(reason, line=line)
        if any(mark in typed for mark in _CURLY):
            cure = "it has a curly quote, so type straight quotes, \" and '"
        elif fault.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
            cure = "give each key and table once, and keep one record to a file"
        elif "{" in typed:
            cure = 'write it on one line, as key = { "Ann" = 5, "Ben" = 2 }'
        else:
            cure = "write key = \"value\", and keep the actions between ''' and '''"
        return RecordError(f"cannot read {quoted(typed)} ({fault}): {cure}", line=line)


@lru_cache
def _unescaped(escape: str) -> str:
    try:
        return str(tomllib.loads(f'x = "{escape}"')["x"])
    except ValueError:
        return escape
