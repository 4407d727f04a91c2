"""A record as TOML: its values, the line of each key, and the action lines as they were typed.

`tomllib` gives no positions, and would let a backslash at the end of a note join two lines. So
the text is first split into tokens, just far enough to find the keys and lift out the actions.
"""

import json
import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from rules_engine.core.phrases import quoted
from rules_engine.records.cures import CURLY, NOT_A_RECORD, cure_for, looks_like_a_record
from rules_engine.records.record import RecordError

_TOKEN = re.compile(
    "|".join(
        [
            r"(?P<long>'''.*?'{3,5}|" + r'"""(?:[^\\"]|\\.|"(?!""))*+"{3,5})',
            r"(?P<unclosed>'''|" + r'""")',
            r"(?P<short>'[^'\n]*+'?|" + r'"(?:[^\\"\n]|\\[^\n])*+"?)',
            r"(?P<comment>#[^\n]*)",
            r"(?P<space>[^\S\n]+)",
            # A word may be a name in any script, with an apostrophe inside it.
            rf"""(?P<word>(?!['{CURLY}])[^\s"#,.=\[\]{{}}“”„«»]+)""",
            r"(?P<mark>.)",
        ]
    ),
    re.DOTALL,
)
_ESCAPE = re.compile(r'\\(?:[btnfr"\\]|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8})')
_EQUALS = re.compile(r"[^\S\n]*=")
_BARE_KEY = re.compile("[A-Za-z0-9_-]+")
_OPENING_FENCE = re.compile(r"\s*+((?:```|~~~).*)")
_CLOSING_FENCE = re.compile(r"[^\S\n]*(?:`{3,}|~{3,})")
_DEEPEST = 8
_LONGEST_WORD = 200  # Python will neither read nor print a number of thousands of digits.


class Document:
    """A record's text, read as TOML.

    Attributes:
        values: The TOML's own.
        action_lines: Each with its number in the file.
        actions_span: Where the value of `actions` stands in the text, with its quotes.
    """

    def __init__(self, text: str) -> None:
        self.action_lines: list[tuple[int, str]] = []
        self.actions_span = 0, 0
        self._key_lines: dict[tuple[str, ...], int] = {}
        self._keys_by_line: dict[int, str] = {}  # The key whose value each line holds.
        self._never_closed = 0  # The line of a key whose brackets stay open.
        self._text = _unfenced(text)
        self._lines = self._text.split("\n")
        try:
            self.values = self._read()
        except RecordError as error:
            if looks_like_a_record(text):
                raise
            raise RecordError(NOT_A_RECORD, line=error.line) from None
        actions = self.values.get("actions")
        if isinstance(actions, str) and not self.action_lines:
            line = self.line_of("actions")
            self.action_lines = [(line, each) for each in actions.split("\n") if each]

    def line_of(self, *key: str) -> int:
        """The line of this key or, failing that, of the nearest table that holds it."""
        while key and key not in self._key_lines:
            key = key[:-1]
        return self._key_lines.get(key, 1)

    def _read(self) -> dict[str, Any]:
        toml = "".join(self._scan(self._text))
        try:
            return tomllib.loads(toml)
        except ValueError as error:
            raise self._not_toml(str(error)) from None

    def _scan(self, text: str) -> Iterator[str]:
        """Yield the text as `tomllib` should see it, noting keys and actions on the way."""
        line, depth, key_line = 1, 0, 1
        table: tuple[str, ...] = ()
        key: tuple[str, ...] = ()
        place = "key"  # Or "header", or "value".
        last = ""  # The token before, spaces aside.
        for token in _TOKEN.finditer(text):
            kind, word = token.lastgroup, token[0]
            if kind == "space":
                yield " "
                continue
            if kind == "unclosed":
                raise self._unclosed(word, line)
            if kind == "word" and len(word) > _LONGEST_WORD:
                raise RecordError(f"{quoted(word)} is too long: shorten it", line=line)
            if kind in ("long", "short") and (table, key, depth) == ((), ("actions",), 0):
                self.actions_span = token.span()
                word = self._lift_actions(word, line) if kind == "long" else word
            elif kind in ("word", "short") and place != "value" and (not key or last == "."):
                key, key_line = (*key, word.strip("'\"")), line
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
            elif kind == "mark" and word in CURLY:
                reason = f"{word} is a curly quote: type straight quotes, \" and '"
                raise RecordError(reason, line=line)
            if place == "value" and key and word != "\n":
                self._keys_by_line[line] = key[-1]
            line += word.count("\n")
            last = word
            yield _as_toml(word, bool(_EQUALS.match(text, token.end()))) if kind == "word" else word
        self._never_closed = key_line if depth > 0 else 0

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
        fault = re.sub(r" \(at (line|end).*", "", message)[:120]
        if 0 < self._never_closed < line:
            line, fault = self._never_closed, "A bracket is never closed"
        typed, key = self._lines[line - 1].strip(), self._keys_by_line.get(line, "")
        cure = cure_for(typed, key if _BARE_KEY.fullmatch(key) else "", fault, self._text)
        return RecordError(f"cannot read {quoted(typed)} ({fault}): {cure}", line=line)


def _unfenced(text: str) -> str:
    """The text with spaces for a Markdown fence round it, so that all else keeps its place."""
    if opening := _OPENING_FENCE.match(text):
        text = text[: opening.start(1)] + " " * len(opening[1]) + text[opening.end() :]
    before, newline, last = text.rstrip().rpartition("\n")
    return before + newline if _CLOSING_FENCE.fullmatch(last) else text


def _as_toml(word: str, is_key: bool) -> str:
    """TOML wants quotes round a key such as O'Neil, and `true` in lower case. Nobody expects it."""
    if is_key:
        return word if _BARE_KEY.fullmatch(word) else json.dumps(word, ensure_ascii=False)
    return word.lower() if word.lower() in ("true", "false") else word


@lru_cache
def _unescaped(escape: str) -> str:
    try:
        return str(tomllib.loads(f'x = "{escape}"')["x"])
    except ValueError:
        return escape
