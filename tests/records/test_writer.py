import tomllib

from rules_engine import format_record, parse_record
from rules_engine.records.writer import with_actions_of
from tests.records.example import EXAMPLE

TABLES = """
[options]
low = "captor"
[start]
scores = { "Zoé" = 5 }
phase = "play"
trump = "♥"
[source]
witness = "example"
locator = 'p. "1"'
"""


def test_it_writes_plain_toml_in_the_clean_form():
    typed = EXAMPLE.replace('edition = "cotton-1674"', "").replace("Zoé play AH", "zoé PLAY a♥")
    text = format_record(parse_record(typed.replace("'''", '"""') + TABLES))
    written = tomllib.loads(text)
    assert "actions = '''\n" in text
    assert "Zoé play AH" in written.pop("actions").splitlines()
    assert written == {
        "format": 1,
        "game": "all-fours",
        "edition": "foster-1914",
        "players": ["Zoé", "Ben"],
        "title": "The Jack is caught",
        "options": {"low": "captor"},
        "start": {"scores": {"Zoé": 5}, "phase": "play", "trump": "H"},
        "source": {"witness": "example", "locator": 'p. "1"'},
    }


def test_nothing_is_lost():
    record = parse_record(EXAMPLE.replace("Hearts.", "One.\n# Two.") + TABLES)
    assert parse_record(format_record(record)) == record


def test_new_actions_can_be_put_into_a_text_that_is_otherwise_kept():
    head = '```\n# Mine.\nformat = 1\ngame = "all-fours"\nplayers = ["Zoé", "Ben"]\n'
    record = parse_record(EXAMPLE.replace("cotton-1674", "foster-1914"))
    text = with_actions_of(record, f'{head}actions = "" # To do.\n```\n')
    assert text.startswith(f'{head}edition = "foster-1914"\nactions = ')
    assert text.endswith("''' # To do.\n```\n")
    assert parse_record(text).steps == record.steps
