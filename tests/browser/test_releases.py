"""Two releases frozen on a local repository, of which the second changes a rule."""

import json
import os
import re
import sys
from contextlib import chdir

import pytest
from mike import commands
from playwright.sync_api import expect

from rules_engine.release import NUMBER
from tests.browser.grand_mariage import payment, raised_to_three
from tests.hosting import PUBLISHED_AT, hosted, run
from tests.repository import commit, new_repository

pytestmark = pytest.mark.publishes


def edit(file, change):
    file.write_bytes(change(file.read_bytes()))


def set_number(repository, number):
    line = f'NUMBER = "{number}"'.encode()
    edit(repository / "rules_engine/release.py", lambda old: re.sub(rb'NUMBER = ".*"', line, old))


def freeze(repository, *arguments):
    env = {
        "PYTHONPATH": os.pathsep.join(map(str, [repository, repository / "playground"])),
        # Two edits may fall in one second, which is as finely as Python dates its bytecode.
        "PYTHONDONTWRITEBYTECODE": "1",
        "ELDEST_SITE_URL": PUBLISHED_AT,
        "ELDEST_REPOSITORY_URL": "https://example.org/repository",
        "ELDEST_CORRECTIONS": "corrections@example.org",
    }
    run(sys.executable, "-m", "eldest_site.runtime.freeze", *arguments, cwd=repository, env=env)


@pytest.fixture(scope="module")
def repository(tmp_path_factory, site_dir):
    repository = new_repository(tmp_path_factory.mktemp("releases") / "repository")
    # The site that other tests use stands for the first release, which saves building one.
    with chdir(repository), commands.deploy({"site_dir": str(site_dir)}, NUMBER, message="First"):
        pass

    set_number(repository, "90.0")
    edit(repository / "rules_engine/games/guimbarde/game.py", raised_to_three)
    wording = repository / "rules_engine/corpus/data/games/guimbarde/rules.toml"
    edit(wording, lambda old: old.replace(b"gets 2 counters", b"gets 3 counters"))
    commit(repository)
    freeze(repository)
    return repository


@pytest.fixture(scope="module")
def published(repository):
    pages = repository.with_name("pages")
    run("git", "clone", "--quiet", "--branch=gh-pages", repository, pages)
    with hosted(pages) as host:
        yield host.url


def test_each_release_shows_and_plays_its_own_rule(published, visit):
    with visit(published, service_workers="allow") as page:
        for number, counters in [("90.0", 3), (NUMBER, 2)]:
            page.goto(f"{number}/games/guimbarde/#grand-mariage")
            rule = page.locator(":has(> #grand-mariage)")
            expect(rule).to_contain_text(f"gets {counters} counters")
            assert payment(page) == counters
            scope = page.evaluate("async () => (await navigator.serviceWorker.ready).scope")
            assert scope == f"{published}{number}/"
            if number != NUMBER:
                cited = page.locator("meta[name=citation_public_url]").get_attribute("content")
                assert cited == f"{PUBLISHED_AT}{number}/games/guimbarde/"
                expect(page.locator(".newer")).to_have_count(0)
        expect(page.locator(".newer")).to_contain_text("90.0. This rule has changed in its wording")


def test_the_newest_release_names_its_repository_and_offers_the_one_before(published, visit):
    with visit(published) as page:
        page.goto("90.0/data/")
        expect(page.locator("release-changes select").first).to_have_value(NUMBER)
        links = page.locator(".colophon a").evaluate_all("all => all.map((each) => each.href)")
        assert {"mailto:corrections@example.org", "https://example.org/repository"} <= set(links)


def test_the_top_and_latest_lead_to_the_newest_frozen_address(published, visit):
    with visit(published) as page:
        for address in ("", "games/guimbarde/#grand-mariage"):
            page.goto(address and f"latest/{address}", wait_until="commit")
            page.wait_for_url(f"{published}90.0/{address}", wait_until="commit")


@pytest.mark.parametrize(
    "name", ["data/corpus.json", "figures/high-hand.csv", "deals/all-fours/jack-caught/record.toml"]
)
def test_latest_has_the_newest_data_files(repository, published, name):
    pages = repository.with_name("pages")
    assert (pages / "latest" / name).read_bytes() == (pages / "90.0" / name).read_bytes()


def test_the_front_survives_a_release_deleted_by_hand(repository, published, visit):
    lost = repository.with_name("pages") / "404.html"
    with visit(published) as page:
        page.route(
            "**/eldest-hand/versions.json", lambda route: route.fulfill(json=[{"version": NUMBER}])
        )
        page.route(
            re.compile("/(latest/glossary|nowhere/deep)/$"),
            lambda route: route.fulfill(status=404, path=lost),
        )
        for address in ("", "glossary/#eldest"):
            page.goto(address and f"latest/{address}", wait_until="commit")
            page.wait_for_url(f"{published}{NUMBER}/{address}", wait_until="commit")
        page.goto("nowhere/deep/")
        home = page.get_by_role("link", name="the title page")
        expect(home).to_have_attribute("href", f"{published}{NUMBER}/")


@pytest.mark.parametrize(
    ("number", "committed", "reason"),
    [
        ("90.0", True, "90.0 is already frozen"),
        ("91.0.dev0", True, "is not a release"),
        ("91.0", False, "commit them first"),
    ],
)
def test_what_should_not_be_frozen_is_refused(repository, number, committed, reason):
    before = run("git", "rev-parse", "gh-pages", cwd=repository)
    set_number(repository, number)
    if committed:
        commit(repository)
    with pytest.raises(AssertionError, match=reason):
        freeze(repository)
    assert run("git", "rev-parse", "gh-pages", cwd=repository) == before


def test_withdrawing_the_newest_makes_the_one_before_the_latest(repository, published):
    def on_branch(name):
        return run("git", "show", f"gh-pages:{name}", cwd=repository)

    freeze(repository, "--withdraw", "90.0")
    assert json.loads(on_branch("latest/data/corpus.json"))["release"] == NUMBER
    assert json.loads(on_branch(f"latest/since/{NUMBER}.json"))["release"] == NUMBER
    assert f"../../{NUMBER}/glossary/" in on_branch("latest/glossary/index.html")
