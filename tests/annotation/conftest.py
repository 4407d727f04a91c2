"""The real texts, for the proofs that need them. No test quotes their words."""

import pytest

from rules_engine.annotation.opening import opened
from rules_engine.texts import cache, readers
from rules_engine.texts.catalogue import catalogue
from tests.hosting import ROOT

SHARED = ROOT.parent / "shared"


@pytest.fixture(scope="session")
def book():
    """`book(witness)` is its text, read once. The test is skipped if we do not have it."""
    texts = {}

    def text_of(witness):
        entry = catalogue()[witness]
        file = SHARED / "books" / entry.file
        if witness not in texts:
            if not file.is_file() or not cache.is_copy(entry, content := file.read_bytes()):
                pytest.skip(f"there is no copy of {witness} beside the project")
            texts[witness] = readers.read(content, entry.format, entry.numbered)
        return texts[witness]

    return text_of


@pytest.fixture(scope="session")
def parlett():
    """A reader's own paste from a book that is in copyright."""
    file = SHARED / "sources/texts/parlett-2008-extract.txt"
    if not file.is_file():
        pytest.skip("there is no extract of Parlett beside the project")
    return opened(file.read_bytes())
