import pytest

from rules_engine import format_record
from rules_engine.cli import main
from tests.analysis.test_compare import DEAL, RUN, TRICKS, all_fours


@pytest.fixture
def compare(tmp_path, capsys):
    def run(actions, *versions):
        file = tmp_path / "deal.toml"
        file.write_text(format_record(all_fours(actions)), encoding="utf-8")
        return main(["compare", str(file), *versions]), *capsys.readouterr()

    return run


def test_one_version_is_compared_with_the_record_as_written(compare):
    code, out, _ = compare(f"{DEAL}; Ann stand; {TRICKS}", "low=captor")
    head, first, second = out.split("\nUnder ")
    assert code == 0
    assert "They part at step 16 (Ben play 2S), by the rule all-fours.low." in head
    assert first.startswith('A, with low = "holder"')
    assert "Scores: Ann 2, Ben 1" in first
    assert "Scores: Ann 3, Ben 0" in second


def test_a_step_that_one_version_refuses_is_a_finding_and_not_an_error(compare):
    code, out, _ = compare(f"{RUN}; Ann discard 2C", "cassell,low=captor", "foster-1914")
    assert code == 0
    assert 'A: All Fours, edition cassell, low = "captor"' in out
    assert "Step 9 is refused: line 15: Ann must play, and cannot discard now" in out


def test_with_no_version_every_edition_and_reading_is_tried(compare):
    _, out, _ = compare(f"{DEAL}; Ann stand; {TRICKS}")
    verdicts = dict(line.split(maxsplit=1) for line in out.splitlines()[1:])
    assert verdicts["cotton-1674"] == "they agree throughout"
    assert verdicts["low=captor"].endswith("by the rule all-fours.low")
    assert "foster-1914" not in verdicts


@pytest.mark.parametrize(
    ("versions", "message"),
    [(["hoyle"], "no edition 'hoyle'"), (["low=x"], "cannot be 'x'"), (list("abc"), "at most")],
)
def test_a_bad_version(compare, versions, message):
    code, _, err = compare(DEAL, *versions)
    assert code == 2
    assert message in err
    assert "deal.toml" not in err  # The file is not at fault.
