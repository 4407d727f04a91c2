"""The glossary's figures, against the books from which they were taken."""

import pytest

from rules_engine.annotation.concordance import Concordance
from rules_engine.annotation.opening import pasted
from rules_engine.corpus import counts
from rules_engine.corpus.faults import CorpusError
from rules_engine.corpus.loader import load
from rules_engine.corpus.reader import DATA
from rules_engine.texts.catalogue import catalogue


def test_counts_are_stored_beside_each_game_s_terms(tmp_path):
    (tmp_path / "games/guimbarde").mkdir(parents=True)
    book = Concordance(pasted("The fou is a Trumpe, and beats two trumps but no trumpet."))
    counted = counts.counted(load(), {"cassell": book})
    assert (counted["trump"], counted["fou"], counted["roi"]) == (
        {"cassell": 2},
        {"cassell": 1},
        {},
    )
    some = {term: counted[term] for term in ("trump", "fou", "roi")}
    files = ["glossary-counts.toml", "games/guimbarde/terms-counts.toml"]
    assert counts.store(load(), tmp_path, some) == files
    assert counts.store(load(), tmp_path, some) == []
    assert counts.stored(load(), tmp_path) == some
    (tmp_path / files[0]).write_text("<<<<<<< ours")
    with pytest.raises(CorpusError, match=r"glossary-counts\.toml.*eldest count"):
        counts.stored(load(), tmp_path)


@pytest.mark.parametrize("witness", catalogue())
def test_the_counts_and_first_uses_are_true_of_the_book(book, witness):
    concordance = Concordance(book(witness))
    stored = counts.stored(load(), DATA)
    for term, own in counts.counted(load(), {witness: concordance}).items():
        assert term in stored, f"{term} has not been counted: run `eldest count`"
        assert stored[term].get(witness) == own.get(witness), f"{term}: run `eldest count`"
    text = concordance.text
    for term in load().terms.values():
        unit, _, label = term.locator.partition(",")[0].partition(" ")
        if term.witness == witness and unit in ("p.", "pp.", "para."):
            uses = concordance.uses([*counts.words_of(term), *term.synonyms])
            cited = label.partition("–")[0].partition(".")[0]
            assert cited in {text.place(start).label for start, _ in uses}, term.id
