"""Whatever is read, only our own errors escape; whatever is written reads back."""

import unicodedata
from dataclasses import replace

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rules_engine import EldestError, Start, format_record, parse_record, replay
from tests.records.example import EXAMPLE

WHOLE = f"""{EXAMPLE}
[options]
low = "captor"
target = 9
[start]
scores = {{ Ben = 3 }}
sides = [["Zoé"], ["Ben"]]
[source]
witness = "none"
"""
PIECES = st.sampled_from(
    [*"\"'[]{}=.,#\\\n\r♥", "'''", '"""', "\\u", "\\n", "[start]", "actions", "deal", "true", "-1"]
)
VALUES = st.sampled_from(
    [
        "1",
        "-1",
        "1.5",
        "nan",
        "true",
        '""',
        '"play"',
        '"H"',
        "[]",
        "[[]]",
        "[1]",
        '[["Ben"]]',
        "{}",
        "{a={}}",
        "1979-05-27",
    ]
)
KEYS = st.sampled_from(
    [
        "format",
        "game",
        "edition",
        "players",
        "title",
        "options",
        "start",
        "source",
        "options.low",
        "options.target",
    ]
    + [
        f"start.{key}"
        for key in ["scores", "scores.Ben", "pools", "sides", "phase", "trump", "bidder", "bid"]
    ]
)
fuzz = settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)


def reads_back_or_is_refused(data):
    try:
        record = parse_record(data)
        replay(record)
    except EldestError as error:
        return error.line is not None
    return parse_record(format_record(record)).steps == record.steps


@fuzz
@given(st.binary() | st.text())
def test_noise(data):
    assert reads_back_or_is_refused(data)


@fuzz
@given(
    st.lists(
        st.tuples(st.integers(0, len(WHOLE)), st.integers(0, 6), PIECES | st.text(max_size=3)),
        max_size=4,
    )
)
def test_damaged_records(edits):
    text = WHOLE
    for place, cut, put in edits:
        text = text[:place] + put + text[place + cut :]
    assert reads_back_or_is_refused(text)


@fuzz
@given(st.dictionaries(KEYS, VALUES, max_size=2))
def test_values_of_the_wrong_kind(values):
    kept = [line for line in EXAMPLE.split("\n") if line.partition(" ")[0] not in values]
    assert reads_back_or_is_refused("\n".join([*(f"{k} = {v}" for k, v in values.items()), *kept]))


PROSE = st.lists(PIECES | st.text(st.characters(categories=["L", "P", "S"]), max_size=4)).map(
    lambda pieces: unicodedata.normalize("NFC", " ".join("".join(pieces).split()))
)


@fuzz
@given(title=PROSE, note=PROSE)
def test_any_title_and_note_are_written_as_text(title, note):
    record = parse_record(WHOLE)
    steps = tuple(replace(step, note=note) for step in record.steps)
    read = parse_record(format_record(replace(record, title=title, note=note, steps=steps)))
    assert read.title == title
    assert [str(step) for step in read.steps] == [str(step) for step in record.steps]
    assert {read.note, *(step.note for step in read.steps)} == {note}
    assert read.start == Start(scores={"Ben": 3}, sides=(("Zoé",), ("Ben",)))
