"""An old release's notice of a newer one, and the view of what changed."""

import json

import pytest
from playwright.sync_api import expect

from rules_engine.release import NUMBER
from tests.corpus.earlier import DIFFERENCES, earlier_export
from tests.hosting import hosted


@pytest.fixture(scope="module")
def releases(site_dir, tmp_path_factory):
    """This release, between an imagined older one and a newer one."""
    folder = tmp_path_factory.mktemp("releases")
    (folder / NUMBER).symlink_to(site_dir)
    fates = {"games/guimbarde/#follow": ["wording", "reason"], "games/guimbarde/#end": None}
    fates["glossary/eldest/"] = ["meaning"]
    files = {
        "0.0.1/data/corpus.json": earlier_export(),
        "versions.json": [{"version": number} for number in ("99.0", NUMBER, "0.0.1")],
        f"latest/since/{NUMBER}.json": {"release": "99.0", "fates": fates, "gone": ["data/"]},
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(content))
    with hosted(folder) as host:
        yield host.url


@pytest.fixture(scope="module")
def phone(visit, releases):
    with visit(releases, viewport={"width": 360, "height": 740}) as page:
        yield page


@pytest.mark.parametrize(
    ("address", "verdict", "linked"),
    [
        ("games/guimbarde/#follow", "This rule has changed in its wording and reason.", None),
        ("games/guimbarde/#deal", "This rule is the same there.", None),
        ("games/guimbarde/#end", "This rule is not in it.", "games/guimbarde/"),
        ("games/guimbarde/#rules", "Parts of this page have changed.", None),
        ("sources/cotton-1674/#all-fours-3", "This statement is the same there.", None),
        ("glossary/#trick", "This term is the same there.", None),
        ("glossary/eldest/", "This term has changed in its meaning.", None),
        ("data/", "This page is not in it.", ""),
    ],
)
def test_a_citation_lands_with_the_notice_in_view(phone, releases, address, verdict, linked):
    phone.goto(f"{NUMBER}/{address}")
    notice = phone.get_by_role("complementary", name="A newer release")
    expect(notice).to_contain_text(f"The newest is release 99.0. {verdict}")
    expect(notice).to_be_in_viewport(ratio=0.99)
    href = f"{releases}99.0/{address if linked is None else linked}"
    expect(notice.get_by_role("link")).to_have_attribute("href", href)


def test_a_closed_notice_comes_back_only_for_a_change(phone):
    phone.goto(f"{NUMBER}/games/guimbarde/#deal")
    notice = phone.locator(".newer")
    notice.get_by_role("button", name="Close").click()
    phone.goto(f"{NUMBER}/games/guimbarde/#stakes")
    expect(notice).to_be_hidden()
    phone.goto(f"{NUMBER}/games/guimbarde/#follow")
    expect(notice).to_be_visible()


def test_two_releases_or_a_saved_export_can_be_compared(phone, releases):
    phone.goto(f"{NUMBER}/data/")
    changes = phone.locator("release-changes")
    status, lists = changes.get_by_role("status"), changes.locator("select")
    earlier, later = lists.first, lists.last
    expect(earlier).to_have_value(NUMBER)
    expect(later).to_have_value("99.0")
    changes.get_by_role("button", name="Compare").click()
    expect(status).to_contain_text("release 99.0 did not load")

    earlier.select_option("0.0.1")
    later.select_option(NUMBER)
    changes.get_by_role("button", name="Compare").click()
    expect(status).to_have_text(f"{len(DIFFERENCES)} differences from 0.0.1 to {NUMBER}.")
    link = changes.get_by_role("link", name="Guimbarde, rule 13: Following suit")
    expect(link).to_have_attribute("href", f"{releases}{NUMBER}/games/guimbarde/#follow")
    expect(changes.locator("del", has_text="least")).to_have_text("<b>least</b>")

    for text, answer in [("[1]", "not a whole export"), (json.dumps(earlier_export()), "8 diff")]:
        file = {"name": "corpus.json", "mimeType": "application/json", "buffer": text.encode()}
        changes.get_by_label("open a saved").set_input_files(file)
        expect(status).to_contain_text(answer)


def test_a_release_with_no_other_offers_no_comparison_with_itself(page):
    page.goto("data/")
    changes = page.locator("release-changes")
    expect(changes.get_by_role("status")).to_have_text("No other release is published here.")
    expect(changes.get_by_role("button", name="Compare")).to_be_hidden()
