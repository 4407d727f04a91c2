from dataclasses import replace

import pytest

from rules_engine import SetupError, find_game, parse_record
from rules_engine.records.versions import Version, parse_version
from tests.records.example import EXAMPLE

ALL_FOURS = find_game("all-fours")


@pytest.mark.parametrize(
    "text",
    [
        "cassell,low=captor,target=11",
        "cassell,low:captor,target:11",
        'low = "captor", target = 11, Cassell,',
        "CASSELL,Low='Captor',target=11",
    ],
)
def test_as_a_command_an_address_or_a_record_has_it(text):
    assert parse_version(ALL_FOURS, text) == Version("cassell", {"low": "captor", "target": 11})


@pytest.mark.parametrize("word", ["true", "True"])
def test_a_truth_value(word):
    assert parse_version(find_game("auction-pitch"), f"smudge={word}").options["smudge"] is True


@pytest.mark.parametrize(
    ("text", "cure"),
    [("cassell,cotton-1674", "keep one"), ("low", "NAME=VALUE"), ("hoyle", "use foster-1914")],
)
def test_a_fault(text, cure):
    with pytest.raises(SetupError, match=cure):
        parse_version(ALL_FOURS, text)


def test_only_a_named_edition_drops_the_records_own_readings():
    record = replace(parse_record(EXAMPLE), options={"low": "captor"})
    assert Version(None, {"target": 5}).of(record).options == {"low": "captor", "target": 5}
    assert Version("cotton-1674", {"target": 5}).of(record).options == {"target": 5}
