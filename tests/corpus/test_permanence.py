import re
from functools import cache

import pytest

from rules_engine.corpus.loader import load
from tests import published

G = "games/guimbarde/"


def test_all_that_was_published_is_kept():
    assert published.broken(published.read(), published.promises(load())) == []


def test_every_promised_address_is_on_the_site(site_dir):
    @cache
    def anchors(path):
        file = site_dir / (f"{path}index.html" if path.endswith("/") else path)
        return {"", *re.findall(r' id="([^"]+)"', file.read_text("utf-8"))}

    promised = published.read() | published.promises(load())
    places = [name.partition("#") for kind, name in promised if kind == "address"]
    assert [(path, anchor) for path, _, anchor in places if anchor not in anchors(path)] == []


@pytest.fixture
def listed(copy, tmp_path):
    """A list on which all of the copy has been published."""
    file = tmp_path / "published.tsv"
    file.touch()
    assert published.extend(copy.corpus(), file) > 0
    return file


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("rules", "[end]", "[ending]", "rule guimbarde.end is gone"),
        ("rules", "number = 19", "number = 20", "rule guimbarde.end was 19, and is now 20"),
        ("statements", "[tlfi.says.2]", "[tlfi.says.3]", "statement tlfi.guimbarde.2 is gone"),
        ("terms", "[top-trump]", "[top-card]", "address glossary/#top-trump is gone"),
        ("deals/five-pools", "turn 8S", "turn 7S", "deal guimbarde five-pools was"),
        ("deals/grand-mariage", "roi = 6", "roi = 3", "deal guimbarde grand-mariage was"),
    ],
)
def test_a_broken_promise_is_found_and_stays_on_the_list(copy, listed, file, old, new, fault):
    before = listed.read_bytes()
    copy.edit(f"{G}game.toml", "{@end}", "Stop when you like.")  # So that the rule can be renamed.
    copy.edit(f"{G}{file}.toml", old, new)
    with pytest.raises(SystemExit, match=fault):
        published.extend(copy.corpus(), listed)
    assert listed.read_bytes() == before


def test_a_changed_reading_is_found():
    earlier = {("reading", "all-fours cotton-1674 low"): "captor"}
    assert published.broken(earlier, published.promises(load())) == [
        "reading all-fours cotton-1674 low was captor, and is now holder"
    ]


def test_rewording_and_adding_are_allowed(copy, listed):
    copy.edit(f"{G}deals/five-pools.toml", "Eldest leads.", "Ann leads.")
    copy.edit(f"{G}rules.toml", "You must follow", "Follow")
    copy.add(f"{G}terms.toml", '[snark]\nmeaning = "Every trick."')
    assert published.extend(copy.corpus(), listed) == 1
    assert ("address", "glossary/#snark") in published.read(listed)
