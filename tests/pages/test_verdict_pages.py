"""Every page gives a statement the verdict that the export gives it."""

import re
from functools import cache

import pytest

from eldest_site.pages import addresses
from rules_engine.corpus.loader import load

HEADINGS = {
    "attesting": "Attested by",
    "differing": "Otherwise in",
    "mentioning": "Mentioned, not stated",
}
VERBS = {"states": "attesting", "departs from": "differing", "bears on": "mentioning"}
BEARING = re.compile(r'"bearing">· (.+?) rules?\s(.*?)(?="bearing"|</p>)', re.S)
STATEMENT = re.compile(r'href="[./]*sources/([\w-]+)/#([a-z-]+)-(\d+[a-z]?)"')


@pytest.fixture(scope="module")
def html(site_dir):
    return cache(lambda address: (site_dir / address / "index.html").read_text("utf-8"))


def linked(html):
    return [".".join(parts) for parts in STATEMENT.findall(html)]


def of_kind(rule, kind):
    return [statement for each in rule.evidence for statement in getattr(each, kind)]


def test_under_every_rule_each_statement_has_its_own_heading(html):
    for game in load().games.values():
        for edition in game.editions.values():
            page = html(addresses.edition(game, edition))
            panels = dict(re.findall(r'data-rule="([^"]+)"(.*?)</dl>', page, re.S))
            for rule in edition.rules.values():
                under = dict(
                    re.findall(r"<dt>(.*?)</dt>(.*?)(?=<dt>|$)", panels[rule.anchor], re.S)
                )
                for kind, heading in HEADINGS.items():
                    assert linked(under.get(heading, "")) == of_kind(rule, kind), rule.id
                named = [each.partition(".")[0] for each in linked(under.get("Other readings", ""))]
                assert named == [w for r in rule.readings if not r.chosen for w in r.witnesses]


def test_on_every_witnesss_page_a_statement_agrees_with_the_rule_that_it_links(html):
    for game in load().games.values():
        editions = {addresses.usual(game, each): each for each in game.editions.values()}
        for statement in game.statements.values():
            page = html(addresses.witness(statement.witness))
            shown = page.partition(f'id="{statement.anchor}"')[2].partition('class="statement"')[0]
            rules = set()
            for verb, links in BEARING.findall(shown):
                for address, anchor in re.findall(r'href="[./]*(games/[^"#]+)#([^"]+)"', links):
                    rule = editions[address].rules[f"{game.id}.{anchor}"]
                    assert statement.id in of_kind(rule, VERBS[verb]), (statement.id, rule.id)
                    rules.add(rule.id)
            assert rules == set(statement.bears_on), statement.id


def test_in_every_collation_the_numbers_after_a_verdict_are_of_that_verdict(html):
    for game in load().games.values():
        page = html(addresses.collation(game))
        for rule in game.base.rules.values():
            row = page.partition(f'scope="row" id="{rule.anchor}"')[2].partition("</tr>")[0]
            for each, cell in zip(rule.evidence, row.split("<td ")[1:], strict=True):
                first = re.split(r"; otherwise <a|; agrees in <a|mentioned in <a", cell)[0]
                own = {"attests": each.attesting, "differs": each.differing}.get(each.verdict, ())
                assert linked(first) == list(own), (rule.id, each.witness)
                assert sorted(linked(cell)) == sorted(each.statements)


def test_a_target_of_42_departs_from_a_rule_of_51(built):
    said = " ".join(built("sources/chicago-1890/").find(id="cinch-2").text.split())
    assert "departs from rule 30" in said
    assert "states" not in said


def test_sixty_three_cites_the_page_that_gives_its_own_target(built):
    summary = built("games/cinch/foster-1914-sixty-three/").find(id="target").parent.summary
    assert "pp. 340–341" in " ".join(summary.text.split())


@pytest.mark.parametrize("address", ["games/romestecq/", "games/romestecq/reconstruction/"])
def test_romestecq_says_whose_its_values_are(built, address):
    notice = built(address).select_one(".notice")
    assert re.search("language model’s .*recollection.*not evidence", notice.text, re.S)
    assert notice.select_one("a.on-screen")["href"].endswith("#what-is-conjecture")
    assert built("games/romestecq/").find(id="what-is-conjecture")
