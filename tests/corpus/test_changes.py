import json

import pytest

from eldest_site.pages import addresses
from rules_engine import __version__
from rules_engine.cli import main
from rules_engine.corpus.changes import changes, fates
from rules_engine.corpus.loader import load
from rules_engine.corpus.wordings import read_wordings
from tests.corpus.earlier import DIFFERENCES, earlier_export


@pytest.fixture
def earlier(tmp_path):
    (tmp_path / "corpus.json").write_text(json.dumps(earlier_export()))
    return tmp_path


@pytest.fixture(scope="module")
def both():
    exports = json.dumps(earlier_export()), load().model_dump_json()
    return [read_wordings(export, "it") for export in exports]


def test_rules_readings_reasons_statements_and_terms_are_compared(both):
    found = changes(*both)
    parts = [
        [part.name for part in each.parts] if each.kind == "changed" else None for each in found
    ]
    assert [
        (each.id, each.kind, its) for each, its in zip(found, parts, strict=True)
    ] == DIFFERENCES


def test_a_rule_that_changes_alike_in_several_editions_is_given_once(both):
    editions = load().games["all-fours"].editions
    titles = tuple(each.title for name, each in editions.items() if name != "cassell")
    assert changes(*both)[0].editions == titles


def test_each_old_address_has_its_own_fate(both):
    found = fates(*both)
    assert found["games/guimbarde/#follow"] == ["standing"]
    assert found["games/guimbarde/parlett-2008/#follow"] == ["standing"]
    assert found["games/guimbarde/#vole"] is None
    assert "games/all-fours/cotton-1674/#low" not in found
    assert fates(*reversed(both))["games/all-fours/cassell/#low"] is None


def test_the_addresses_are_the_sites(both):
    corpus, known = load(), {at for each in both[1].entries.values() for at in each.addresses}
    assert known >= set(map(addresses.term, corpus.terms.values()))
    assert known >= set(map(addresses.term_page, corpus.terms.values()))
    for game in corpus.games.values():
        assert known >= set(map(addresses.statement, game.statements.values()))
        for edition in game.editions.values():
            assert known >= {addresses.rule(game, rule, edition) for rule in edition.rules.values()}


def test_the_command_gives_titles_addresses_and_both_wordings(earlier, capsys, monkeypatch):
    monkeypatch.setenv("ELDEST_SITE_URL", "https://example.org/")
    assert main(["changes", str(earlier)]) == 0
    out = capsys.readouterr().out
    first, *blocks = out.split("\n\n")
    assert first == f"8 differences from 0.0.1 to {__version__}."
    assert blocks[4].splitlines() == [
        "Guimbarde, rule 13: Following suit (changed)",
        f"  guimbarde.follow, at https://example.org/{__version__}/games/guimbarde/#follow",
        f"  In {load().games['guimbarde'].base.title}",
        "  - standing: inferred",
        "  + standing: attested",
    ]
    assert "https://example.org/0.0.1/games/guimbarde/#vole" in blocks[7]
    assert "\x1b" not in out


def test_a_release_does_not_differ_from_itself(earlier, capsys):
    assert main(["changes", str(earlier), str(earlier / "corpus.json")]) == 0
    assert capsys.readouterr().out == "No differences from 0.0.1 to 0.0.1.\n"


@pytest.mark.parametrize("contents", [None, b"", b"[1]", b'{"release": "1"', b"\xff\xfe"])
def test_what_is_not_an_export_is_refused(tmp_path, capsys, contents):
    if contents is not None:
        (tmp_path / "corpus.json").write_bytes(contents)
    assert main(["changes", str(tmp_path)]) == 2
    assert "use the corpus.json that `eldest export` writes" in capsys.readouterr().err
