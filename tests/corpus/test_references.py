import pytest
from pydantic import ValidationError

from rules_engine.corpus.loader import load
from rules_engine.corpus.model import Work
from rules_engine.corpus.references import ordinal, reference


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        (
            {"kind": "book", "authors": ["Doe, Jane", "A Club"], "place": "York", "date": "1700"},
            "Jane Doe and A Club, *Cards* (York, 1700).",
        ),
        (
            {"kind": "book", "authors": ["Doe, Jane"], "supplied": ["authors"], "edition": 3},
            "[Jane Doe], *Cards*, 3rd edition (no date).",
        ),
        (
            {"kind": "entry", "within": "All", "volume": "2", "date": "1798/1799", "detail": "So."},
            "“Cards”, in *All*, vol. 2 (1798–1799). So.",
        ),
        ({"kind": "page", "within": "example.org"}, "“Cards”, example.org. Undated web page."),
        (
            {"kind": "message", "supplied": ["title"], "date": "2025-11-09"},
            "[Cards], 9 November 2025.",
        ),
    ],
)
def test_a_reference_gives_the_facts_that_there_are_and_brackets_what_we_supplied(facts, expected):
    assert reference(Work(title="Cards", **facts)) == expected


def test_editions_are_numbered_as_in_english():
    assert " ".join(map(ordinal, (1, 2, 3, 11, 13, 21, 89))) == "1st 2nd 3rd 11th 13th 21st 89th"


@pytest.mark.parametrize("date", ["about 1880", "2025-13-01", "1798-99"])
def test_a_date_that_no_reference_manager_could_read_is_refused(date):
    with pytest.raises(ValidationError, match="date"):
        Work(kind="book", title="Cards", date=date)


def test_a_witness_sorts_by_its_work_s_year_unless_it_is_given_another():
    witnesses = load().witnesses
    assert witnesses["cotton-1674"].year == 1674
    assert (witnesses["pope"].year, witnesses["pope"].work.date) == (1714, "1906")
    assert witnesses["pagat-pitch"].year is None
