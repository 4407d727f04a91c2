import unicodedata

import pytest

from rules_engine import IllegalActionError, RecordError, parse_record, read_record, replay
from tests.records.example import EXAMPLE


def fault(text):
    with pytest.raises(RecordError) as caught:
        parse_record(text)
    return caught.value


def test_the_clean_form():
    record = parse_record(EXAMPLE)
    assert (record.game, record.edition) == ("all-fours", "cotton-1674")
    assert (record.players, record.title) == (("Zoé", "Ben"), "The Jack is caught")
    assert [(step.line, str(step), step.note) for step in record.steps[1:]] == [
        (9, "deal Ben JH QS 8S 7D 6C 5C", ""),
        (10, "turn 8H", "Hearts."),
        (11, "Zoé stand", ""),
        (12, "Zoé play AH", ""),
        (13, "Ben play JH", "His only trump."),
    ]


def test_the_edition_is_the_base_one_if_absent():
    assert parse_record(EXAMPLE.replace('edition = "cotton-1674"', "")).edition == "foster-1914"


@pytest.mark.parametrize(
    "typed",
    [
        EXAMPLE.replace("Zoé play AH", "ZOÉ Play ah").replace("deal", "DEAL"),
        EXAMPLE.replace("all-fours", "All-Fours").replace("cotton", "COTTON"),
        EXAMPLE.replace("TD", "10d"),
        EXAMPLE.replace("AH 4H KS 9S TD 3C", "♥A 4♡ K♠\ufe0f ♤\ufe0e9 ♦10 3♧"),
        EXAMPLE.replace("AH 4H KS 9S", "AH,4H, KS ,9S"),
        EXAMPLE.replace(" = ", "\xa0=\t").replace("Ben play JH ", "\tBen\xa0play\u202fJH"),
        EXAMPLE.replace("\n", "\n \n"),
        EXAMPLE.replace("'''", '"""'),
        unicodedata.normalize("NFD", EXAMPLE),
        "\ufeff" + EXAMPLE,
        EXAMPLE.encode("utf-8-sig"),
        EXAMPLE.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + EXAMPLE.encode("utf-16-be"),
        EXAMPLE.replace("\n", "\r"),
        EXAMPLE.replace("actions", '"actions"').rstrip(),
    ],
    ids=range(15),
)
def test_as_people_type_it(typed):
    assert parse_record(typed) == parse_record(EXAMPLE)


@pytest.mark.parametrize("quotes", ["'''", '"""'])
def test_a_backslash_ending_a_note_does_not_swallow_the_next_action(quotes):
    steps = parse_record(EXAMPLE.replace("Hearts.", "Hearts\\").replace("'''", quotes)).steps
    assert (steps[2].note, str(steps[3])) == ("Hearts\\", "Zoé stand")


def test_actions_as_a_toml_library_writes_them():
    head = EXAMPLE.partition("actions")[0]
    line = 'deal Zo\\u00e9 AH 4H KS 9S TD 3C # \\"Six\\"'
    for text in [f'{head}actions = "{line}\\n"', f'{head}actions = """\n{line}\n"""']:
        (step,) = parse_record(text).steps
        assert (step.player, step.note) == ("Zoé", '"Six"')


def test_the_word_actions_elsewhere_does_not_shift_the_lines():
    text = EXAMPLE.replace('"The Jack is caught"', '"""\nactions = \'\'\'\n"""# actions = """')
    assert parse_record(text).steps[0].line == 10


def test_notes_on_lines_of_their_own_are_kept():
    text = EXAMPLE.replace("deal Zoé", "# First.\ndeal Zoé").replace("Hearts.", "One.\n  # Two.")
    record = parse_record(text)
    assert (record.note, record.steps[2].note) == ("First.", "One.\nTwo.")


def test_several_discards_are_several_steps():
    steps = parse_record(EXAMPLE.replace("Zoé stand", "Zoé discard 3C, 9S # Both.")).steps
    assert [(str(step), step.line, step.note) for step in steps[3:5]] == [
        ("Zoé discard 3C", 11, ""),
        ("Zoé discard 9S", 11, "Both."),
    ]


@pytest.mark.parametrize("name", ["Zoé", "Zoe\u0301", '"zoé"'])
def test_an_accented_name_may_key_a_score(name):
    assert replay(parse_record(f"{EXAMPLE}[start]\nscores = {{ {name} = 5 }}")).scores["Zoé"] == 5


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("format = 1", "format = 2\nnew = 1", 1, ["format 2", "upgrade"]),
        ("format = 1", "format = true", 1, ["whole number"]),
        ("format = 1", "Here it is:\n```toml\nformat = 1", 1, ["Markdown", "delete"]),
        ("format = 1", 'format = "1"', 1, ['"1"', "quotes off"]),
        ("format = 1", "", 1, ["no 'format'", "format = 1"]),
        ('"all-fours"', '"no-such-game"', 2, ["'no-such-game'", "guimbarde"]),
        ('"all-fours"', "“all-fours”", 2, ["curly", "straight"]),
        ('"all-fours"', '"all-fours”', 2, ["curly", "straight"]),
        ('"all-fours"', "all-fours", 2, ["all-fours", 'game = "']),
        ("cotton-1674", "cotton", 3, ["'cotton'", "cotton-1674"]),
        ('"Ben"]', '"Ben", "Cy"]', 4, ["2 players", "not 3"]),
        ('"Ben"]', '"Ben Lee"]', 4, ["'Ben Lee'", "one word"]),
        ('"Ben"]', '"Turn"]', 4, ["'Turn'", "notation"]),
        ('"Ben"]', '"ZOÉ"]', 4, ["two players"]),
        ('["Zoé", "Ben"]', '"Zoé Ben"', 4, ["list"]),
        ("title", "titel", 5, ["'titel'", "title"]),
        ("is caught", "\\u001b[2J", 5, ["control character"]),
        ('caught"\n', 'caught"\n[options]', 7, ["actions", "move it above"]),
        ("trump.\n'''", "trump.", 7, ["never ends"]),
        ('title = "The Jack is caught"', "format = 1", 5, ["once"]),
        ('title = "The Jack is caught"', "start = { bid = 1,", 5, ["one line"]),
        ("deal Zoé", "Zoé deal", 8, ["'deal'", "write deal Zoé CARDS"]),
        ("turn 8H", "Ben turn 8H", 10, ["'turn'", "write turn CARD"]),
        ("AH 4H", "AH4H", 8, ["'AH4H'", "space"]),
        ("JH QS", "V♥ QS", 9, ["'V♥'", "French", "JH"]),
        ("turn 8H", "turn 1H", 10, ["'1H'", "rank then suit"]),
        ("turn 8H", "turn", 10, ["one card"]),
        ("Hearts.", "Hearts.\u2028Zoé beg", 10, ["U+2028"]),
        ("Zoé stand", "Zoe stand", 11, ["'Zoe'", "Zoé or Ben"]),
        ("Zoé stand", "Zoé stood", 11, ["'stood'", "stand,"]),
        ("Zoé stand", "Zoé", 11, ["no verb"]),
        ("Zoé stand", "Zoé bid two", 11, ["'two'", "number"]),
        ("Zoé stand", "Zoé trump X", 11, ["'X'", "S, H, D or C"]),
        ("play AH", "play AH 4H", 12, ["'4H'", "one action a line"]),
    ],
)
def test_a_fault_is_given_its_line_its_word_and_a_cure(right, wrong, line, words):
    error = fault(EXAMPLE.replace(right, wrong))
    assert str(error).startswith(f"line {line}: ")
    assert [word for word in words if word not in error.reason] == []


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ('[options]\nlo = "captor"', ["'lo'", "low"]),
        ('[options]\nlow = "winner"', ["'winner'", '"captor"']),
        ("[options]\ntarget = 0", ["1 or more"]),
        ('[options]\ntarget = "7"', ["quotes off"]),
        ('[options]\ntarget = "seven"', ["whole number"]),
        ('[options]\nlow = "1"', ['"captor"']),
        ('[start]\nscores = { Ben = "5" }', ["quotes off"]),
        ("[start]\nscores = { Ben = 11 }", ["already won", "below 11"]),
        ("[start]\nscores = { Cy = 1 }", ["'Cy'"]),
        ("[start]\nscores = { Ben = 1.5 }", ["whole number"]),
        ("[start]\npools = { point = 1 }", ["no pool"]),
        ('[start]\nsides = [["Zoé", "Ben"]]', ["sides"]),
        ('[start]\nphase = "play"', ["trump"]),
        ('[start]\ntrump = "H"', ["phase"]),
        ("[start]\nbid = 2", ["bid"]),
        ("[source]\npage = 3", ["'page'", "locator"]),
    ],
)
def test_a_fault_in_a_table(table, words):
    error = fault(EXAMPLE + table)
    assert error.line == 16
    assert [word for word in words if word not in error.reason] == []


def test_one_partners_score_stands_for_the_side():
    head = 'format = 1\ngame = "all-fours"\nplayers = ["A", "B", "C", "D"]\nactions = ""\n[start]\n'
    scores = replay(parse_record(head + "scores = { A = 2, B = 3, D = 3 }")).scores
    assert scores == {"A": 2, "B": 3, "C": 2, "D": 3}
    assert "disagree" in fault(head + "scores = { A = 2, C = 3 }").reason


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (EXAMPLE.encode("cp1252") + b"# \x81", 4),
        (b"\xef\xbb\xbf" + EXAMPLE.encode("cp1252"), 4),
        (EXAMPLE.replace("é", "e").encode("utf-16-le"), 1),
        (EXAMPLE.encode("utf-32"), 1),
        (b"PK\x03\x04\x14\0", 1),
        (b"{\\rtf1\\ansi format = 1}", 1),
    ],
    ids=["not-windows", "marked-utf-8", "unmarked-utf-16", "utf-32", "docx", "rtf"],
)
def test_a_file_that_is_not_utf_8(data, line):
    error = fault(data)
    assert (error.line, "UTF-8" in error.reason) == (line, True)


def test_the_steps_before_a_fault_are_kept():
    partial = fault(EXAMPLE.replace("play AH", "play XX")).partial
    assert partial.steps == parse_record(EXAMPLE).steps[:4]


def test_an_illegal_step_is_given_its_line_and_rule():
    record = parse_record(EXAMPLE.replace("play JH", "play QS").replace("\n", "\r\n"))
    with pytest.raises(IllegalActionError, match=r"^line 13: .*trump.*\[all-fours.follow\]$"):
        replay(record)


def test_the_limits(tmp_path):
    def with_actions(number):
        return EXAMPLE.replace("Zoé stand", "Ben beg\n" * (number - 5))

    assert len(parse_record(with_actions(50_000)).steps) == 50_000
    assert "50,000 actions" in fault(with_actions(50_001)).reason
    assert "1 MB" in fault(EXAMPLE + "#" + "é" * 500_000).reason
    (tmp_path / "long.toml").write_text(EXAMPLE + "#" * 1_000_000, encoding="utf-8")
    with pytest.raises(RecordError, match="1 MB"):
        read_record(tmp_path / "long.toml")


@pytest.mark.parametrize("value", ["[" * 100_000, "{a=" * 100_000, "9" * 5_000], ids=range(3))
def test_what_would_exhaust_the_toml_parser_is_an_ordinary_fault(value):
    assert len(str(fault(f"{EXAMPLE}[options]\ntarget = {value}"))) < 400


@pytest.mark.parametrize("digits", ["9" * 5000, "0x" + "f" * 5000], ids=["decimal", "hexadecimal"])
def test_an_endless_number_is_refused_at_its_own_line(digits):
    error = fault(f"{EXAMPLE}[options]\ntarget = {digits}\n[start]\n")
    assert (error.line, "too long" in error.reason) == (16, True)


@pytest.mark.parametrize("quotes", ["'''", '"""'])
def test_a_note_that_closes_the_actions_is_blamed_and_not_their_last_line(quotes):
    error = fault(EXAMPLE.replace("Hearts.", "Hearts ''' again.").replace("'''", quotes))
    assert (error.line, "in this note" in error.reason) == (10, True)


@pytest.mark.parametrize("text", ["", " \n", "# To do.\n"])
def test_an_empty_record_is_called_so(text):
    assert "empty" in fault(text).reason


@pytest.mark.parametrize(("word", "line"), [("caught", 5), ("Hearts", 10), ("stand", 11)])
@pytest.mark.parametrize("accents", ["\u0301\u0323", "\\u0301\\u0323"], ids=["typed", "escaped"])
def test_a_pile_of_accents_that_would_be_slow_to_compose_is_refused(word, line, accents):
    error = fault(EXAMPLE.replace("'''", '"""').replace(word, word + accents * 33))
    assert (error.line, "64 accents" in error.reason) == (line, True)


def test_a_long_row_of_signs_is_not_a_pile_of_accents():
    row = "♥\ufe0f" * 100
    assert parse_record(EXAMPLE.replace("Hearts.", row)).steps[2].note == row
