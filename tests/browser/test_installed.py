"""The project installed in clean environments outside the checkout.

ELDEST_TEST_PYTHON names the Python to use. On Pyodide's own, pyodide-build compiles the site.
"""

import json
import os
import re
import shutil
import sys
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from uv import find_uv_bin

from eldest_site.runtime.download import PYTHON, pyodide_folder
from tests.browser.grand_mariage import RECORD, payment
from tests.hosting import hosted, run
from tests.repository import new_repository

pytestmark = [pytest.mark.installs, pytest.mark.publishes]

VARYING = r"engine/(.*\.zip|games-)|^search/|^pagefind/|/texts/originals"


class Environment:
    def __init__(self, folder, requirement):
        self.folder = folder
        python = os.environ.get("ELDEST_TEST_PYTHON", sys.executable)
        self._run(find_uv_bin(), "venv", "--python", python)
        self._run(find_uv_bin(), "pip", "install", "--python=.venv", requirement)

    def run(self, program, *arguments):
        scripts = self.folder / ".venv" / ("Scripts" if os.name == "nt" else "bin")
        return self._run(scripts / program, *arguments)

    def _run(self, *command):
        env = {"PYTHONPATH": "", "ELDEST_SITE_URL": "", "ELDEST_CACHE": str(self.folder / "cache")}
        return run(*command, cwd=self.folder, env=env)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return new_repository(tmp_path_factory.mktemp("source") / "repository")


@pytest.fixture(scope="module")
def wheel(repository):
    stray = repository / "playground/node_modules/tool/index.js"
    stray.parent.mkdir(parents=True)
    stray.touch()
    # By way of the source distribution, which is thus proved as well.
    run(find_uv_bin(), "build", "--python", sys.executable, cwd=repository)
    (wheel,) = repository.glob("dist/*.whl")
    return wheel


def test_the_wheel_holds_two_packages_and_nothing_stray(wheel):
    with ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if ".dist-info/" not in name]
    assert {name.partition("/")[0] for name in names} == {"rules_engine", "eldest_site"}
    assert not [name for name in names if "node_modules" in name or name.endswith(".pyc")]


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_bare_install_replays_and_simulates(source, wheel, repository, tmp_path):
    bare = Environment(tmp_path, wheel if source == "wheel" else f"git+{repository.as_uri()}")
    (tmp_path / "deal.toml").write_text(RECORD, "utf-8")
    assert "[guimbarde.grand-mariage]" in bare.run("eldest", "replay", "deal.toml")
    figures = bare.run("eldest", "simulate", "all-fours", "--deals=20", "--seed=1", "--json")
    assert json.loads(figures)["deals"] == 20
    for command in (["serve"], ["build", "site"]):
        with pytest.raises(AssertionError, match="eldest: the site needs the `site` extra"):
            bare.run("eldest", *command)


def test_with_the_site_extra_the_wheel_builds_the_whole_site(wheel, site_dir, visit, tmp_path):
    full = Environment(tmp_path, f"{wheel}[site]")
    shutil.copytree(pyodide_folder(), tmp_path / "cache" / pyodide_folder().name)
    full.run("eldest", "build", "site")
    site = tmp_path / "site"

    def addresses(folder):
        """Less what is named for its contents, or is made only if the builder has the texts."""
        files = (file.relative_to(folder).as_posix() for file in folder.rglob("[!.]*"))
        return {file for file in files if not re.search(VARYING, file)}

    assert addresses(site) == addresses(site_dir)

    matches = full.run("python", "-V").startswith("Python {}.{}.".format(*PYTHON))
    compiler = "pyodide-build" if matches else "node" if shutil.which("node") else "source"
    zips = site.glob("assets/eldest/engine/*.zip")
    assert [ZipFile(each).comment.decode() for each in zips] == [compiler, compiler]

    with hosted(site) as host, visit(host.url) as page:
        page.goto("games/guimbarde/")
        deal = page.locator("card-deal").first
        deal.get_by_role("button", name="Next", exact=True).click()
        expect(deal).to_have_attribute("data-engine", "live")
        assert payment(page) == 2
