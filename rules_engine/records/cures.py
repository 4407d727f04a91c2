"""What to tell someone whose record is not good TOML."""

import json
import re

CURLY = "“”„‘’«»"
NOT_A_RECORD = (
    'this is not a record: begin with format = 1, game = "all-fours" and '
    'players = ["Ann", "Ben"], each on its own line, '
    "and then put one action a line between actions = ''' and '''"
)

_A_KEY = re.compile(r"""^[^\S\n]*+["']?(format|game|players|actions)["']?[^\S\n]*=""", re.I | re.M)
_FENCE = re.compile(r"^[^\S\n]*+(```|~~~)", re.M)
_NAME = re.compile(r"""[^\s"',;\[\]()]+(?:'[^\s"',;\[\]()]+)*""")


def looks_like_a_record(text: str) -> bool:
    return bool(_A_KEY.search(text))


def cure_for(typed: str, key: str, fault: str, text: str) -> str:
    """The cure for a line of `text` that `tomllib` refuses, and which belongs to this key."""
    if fault.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return "give each key and table once, and keep one record to a file"
    if not key and _FENCE.search(text):
        return "delete all that is outside the Markdown fence, and keep one record to a file"
    if any(mark in typed for mark in CURLY) and key:
        return "it has a curly quote, so type straight quotes, \" and '"
    if key == "players":
        return players_line(typed.partition("#")[0].partition("=")[2])
    if key == "sides":
        return 'write sides = [["Ann", "Ben"], ["Cy", "Di"]], with every bracket, quote and comma'
    if "{" in typed or key in ("scores", "pools"):
        how = "put each name in quotes, with commas between" if "}" in typed else "close it"
        return f'{how}, and keep it on one line, as {key or "key"} = {{ "Ann" = 5, "Ben" = 2 }}'
    if key:
        return f"write {key} = \"value\", and keep the actions between ''' and '''"
    if typed.startswith("["):
        return "write a table's name alone on its line, as [options]"
    return "write key = \"value\", put # before a remark, and keep the actions between ''' and '''"


def players_line(typed: str) -> str:
    """Advice to write the line of players, with the names that were typed if they can be told."""
    names = _NAME.findall(typed) if len(typed) < 200 and typed.isprintable() else []
    line = json.dumps(names if len(names) > 1 else ["Ann", "Ben"], ensure_ascii=False)
    return f"write players = {line}, with both brackets, quotes round each name and commas between"
