"""Records as books print them and as people mistype them."""

import tomllib
from dataclasses import replace

import pytest

from rules_engine import RecordError, format_record, parse_card, parse_record, replay
from rules_engine.core.actions import Verb
from rules_engine.records.lines import LineReader
from tests.records.example import EXAMPLE
from tests.records.test_reader import fault

HAND = "AH 4H KS 9S TD 3C"


@pytest.mark.parametrize("typed", ["Kn♥", "♥Kn", "knh", "J❤️", "❤J", "HJ", "hj", "🂻"])
def test_a_card(typed):
    assert str(parse_card(typed)) == "JH"


def test_the_pictures_of_cards_skip_the_knight():
    assert " ".join(str(parse_card(each)) for each in "🂡🂪🂽🃎🃒🃏") == "AS TS QH KD 2C JK"
    with pytest.raises(RecordError):
        parse_card("🂼")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (HAND, "♥A4 ♠K9 ♦10 ♣3"),
        (HAND, "♥ A 4 ♠ K 9 ♦ 10 ♣ 3."),
        (HAND, "♥A 4, ♠K 9, ♦T, ♣3"),
        (HAND, "♥️A4♠️K9♦️10♣️3"),
        (HAND, "♥: A4 ♠: K9 ♦: 10 ♣: 3"),
        (HAND, "H A 4 S K 9 D 10 C 3"),
        (HAND, "HA H4 SK S9 D10 C3"),
        (HAND, "A ♥ 4 ♥ K ♠ 9 ♠ 10 ♦ 3 ♣"),
        (HAND, "♥A 4 K♠ 9 ♠ TD 3C"),
        (HAND, "🂱🂴🂮🂩🃊🃓"),
        ("JH QS 8S", "♦ — ♥Kn ♠Q8"),
        ("deal Zoé", "Deal Zoé:"),
        ("turn 8H", "turn: 8 ♥."),
        ("Zoé stand", "Zoé stands."),
        ("Zoé play AH", "Zoé: plays AH."),
        ("Zoé play AH", "Zoé : Leads A ♥"),
        ("Zoé play AH", "Zoé:lead ♥ A"),
        (EXAMPLE, f"\n```toml\n{EXAMPLE}```\n\n"),
        (EXAMPLE, f'~~~~ toml title="deal.toml"\n{EXAMPLE}~~~~'),
    ],
    ids=range(19),
)
def test_it_reads_as_the_clean_form_does(clean, typed):
    assert clean in EXAMPLE
    assert parse_record(EXAMPLE.replace(clean, typed)) == parse_record(EXAMPLE)


@pytest.mark.parametrize(
    ("typed", "cards"), [("♥A JK", "AH JK"), ("♥JK", "JH KH"), ("♥ JK", "JH KH")]
)
def test_the_joker_beside_a_holding(typed, cards):
    (step,) = LineReader(("Ann",), ()).steps(f"deal Ann {typed}")
    assert str(step) == f"deal Ann {cards}"


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("♥ A D 4", "French"),
        ("♥ R 4", "French"),
        ("♥A 4 ♠", "'♠' has no rank"),
        ("A 4H", "'A' is not a card"),
        ("A ♥ K Q", "'K' is not a card"),
        ("♥A K♠ 4", "'4' is not a card"),
        ("♥ —", "needs cards"),
    ],
)
def test_a_hand_that_could_be_misread_is_refused(typed, word):
    assert word in fault(EXAMPLE.replace(HAND, typed)).reason


def test_the_forms_of_a_verb_come_from_the_table_of_verbs():
    verbs = [Verb("play", "card"), Verb("lead", "suit"), Verb("pass"), Verb("carry")]
    reader = LineReader(("Ann",), verbs)
    read = [str(*reader.steps(f"Ann {each}")) for each in ["leads ♥", "passes", "carries"]]
    assert read == ["Ann lead H", "Ann pass", "Ann carry"]
    with pytest.raises(RecordError, match="use play, lead, pass or carry"):
        reader.steps("Ann dances")


@pytest.mark.parametrize("names", [("Ann", "Ann:"), ("O'Neil", "O’Neil"), ("J.R.", "turn:")])
def test_a_name_spelt_exactly_is_always_that_player(names):
    reader = LineReader(names, ())
    for line in ("{} beg", "deal {} AH"):
        assert tuple(reader.steps(line.format(name))[0].player for name in names) == names


@pytest.mark.parametrize(
    ("name", "typed"),
    [("O'Neil", "O'Neil"), ("O'Neil", "o’neil"), ("O’Neil", "O'Neil"), ("सीता", "सीता")],
)
def test_a_name_needs_no_quotes_to_key_a_score_and_takes_either_apostrophe(name, typed):
    text = EXAMPLE.replace('"Zoé"', f'"{name}"').replace("Zoé", typed)
    assert replay(parse_record(f"{text}[start]\nscores = {{ {typed} = 5 }}")).scores[name] == 5


def test_two_spellings_of_a_name_cannot_give_it_two_scores():
    text = EXAMPLE.replace("Zoé", "O'Neil") + "[start]\nscores = { O'Neil = 5, O’Neil = 2 }"
    assert "two scores" in fault(text).reason


def test_letter_case_does_not_matter_in_a_reading():
    assert parse_record(EXAMPLE + '[options]\nLow = "Captor"').options == {"low": "captor"}
    assert "'Low'" in fault(EXAMPLE + '[options]\nLow = "captor"\nlow = "holder"').reason


def test_windows_1252_is_read_with_a_warning():
    record = parse_record(EXAMPLE.encode("cp1252"))
    assert record == parse_record(EXAMPLE)
    (warning,) = record.warnings
    assert "Windows-1252" in warning
    assert "line 4" in warning
    assert parse_record(EXAMPLE.encode()).warnings == ()


def test_a_fault_says_if_the_encoding_was_guessed():
    assert "Windows-1252" in str(fault(EXAMPLE.replace("8H", "8♥").encode() + b"# \x92"))


@pytest.mark.parametrize(
    "typed",
    [
        '["Zoé", "Ben"',
        '"Zoé", "Ben"]',
        '["Zoé" "Ben"]',
        '["Zoé, "Ben"]',
        '["Zoé", "Ben]',
        '["Zoé, Ben"]',
        "[Zoé, Ben] # Two.",
        "Zoé, Ben",
    ],
)
def test_a_broken_line_of_players_is_blamed_and_shown_mended(typed):
    error = fault(EXAMPLE.replace('["Zoé", "Ben"]', typed))
    assert (error.line, 'write players = ["Zoé", "Ben"]' in error.reason) == (4, True)


@pytest.mark.parametrize(
    "prose",
    ["Ann led the ace of hearts and Ben had to give up his jack.", "“It’s Ann’s lead”", "Ann beg"],
)
def test_prose_is_called_no_record(prose):
    assert fault(prose).reason.startswith("this is not a record: begin with format = 1")


def test_a_line_of_prose_in_a_record_is_told_to_be_a_remark():
    error = fault("A deal that we played at the club on the first of May\n" + EXAMPLE)
    assert (error.line, "put # before" in error.reason) == (1, True)


def test_a_second_fenced_record_is_not_dropped_in_silence():
    assert "one record to a file" in fault(f"```\n{EXAMPLE}```\n```\n{EXAMPLE}```").reason


def test_three_apostrophes_in_a_note_survive_writing():
    record = replace(parse_record(EXAMPLE), note="variant b''' or \"\"\" \\n \\")
    text = format_record(record)
    assert parse_record(text) == record
    assert tomllib.loads(text)["actions"].startswith(f"# {record.note}\n")
