import pytest

FILE = "games/guimbarde/errata.toml"
ENTRY = """
[slip]
title = "A slip"
witness = "tlfi"
at = "p. 1"
rule = "end"
printed = "One thing."
found = "Another."
deal = "five-pools"
step = 3
"""


def test_a_game_needs_only_the_file(copy):
    copy.add(FILE, ENTRY)
    (erratum,) = copy.corpus().games["guimbarde"].errata
    assert (erratum.id, erratum.rule) == ("guimbarde.slip", "guimbarde.end")


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("tlfi", "pope", "there is no witness"),
        ('"end"', '"ends"', "there is no rule"),
        ("five-pools", "six-pools", "there is no deal"),
        ("step = 3", "step = 300", "give the `step`"),
        ('deal = "five-pools"', "", "give either"),
        ('deal = "five-pools"', 'no_table = "A sum."', "take out `step`"),
        ("step = 3", 'step = 3\nreads = "8"', "give both"),
        ("Another.", "[[nothing]]", "unknown term"),
    ],
)
def test_a_faulty_entry_is_refused_with_its_cure(copy, old, new, reason):
    copy.add(FILE, ENTRY.replace(old, new))
    (fault,) = copy.faults()
    assert (fault.file, fault.id) == (FILE, "guimbarde.slip")
    assert reason in fault.reason
