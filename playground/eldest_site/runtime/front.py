"""What stands in front of the frozen releases: the root's pages, and `latest/`.

It is made from the `gh-pages` branch alone, so it is right whichever release came or went last.
"""

import json
import os
import posixpath
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from mike import commands, git_utils  # type: ignore[import-untyped]

from rules_engine.corpus.changes import fates
from rules_engine.corpus.export import JSON
from rules_engine.corpus.wordings import Wordings, read_wordings

BRANCH, LATEST = "gh-pages", "latest"
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent.parent / "theme"), autoescape=True
)


def refresh_front() -> None:
    """Commit the front that suits the releases on the current repository's branch."""
    versions = commands.list_versions(BRANCH)
    numbers = [str(each.version) for each in versions]  # The highest first.
    files = dict(_latest(numbers)) if numbers else {}
    if numbers:
        versions.update(numbers[0], aliases=[LATEST], update_aliases=True)
    newest, site = next(iter(numbers), ""), os.environ.get("ELDEST_SITE_URL", "").rstrip("/")
    front = _TEMPLATES.get_template("front.html")
    files["index.html"] = front.render(home=newest and f"{newest}/", is_root=True).encode()
    files["404.html"] = front.render(home=f"{site}/").encode()
    with (
        suppress(git_utils.GitEmptyCommit),
        git_utils.Commit(BRANCH, "Point the site's front at the newest release") as commit,
    ):
        commit.delete_files([LATEST])
        commit.add_file(commands.versions_to_file_info(versions))
        for name, content in files.items():
            commit.add_file(git_utils.FileInfo(name, content))


def _latest(numbers: list[str]) -> Iterator[tuple[str, bytes]]:
    newest, redirect = numbers[0], _TEMPLATES.get_template("redirect.html")
    names = _names(newest)
    for name in names:
        if name.endswith(".html"):
            # A redirect, so that the address in the reader's browser is always a frozen one.
            address = f"{'../' * (name.count('/') + 1)}{newest}/{name.removesuffix('index.html')}"
            yield f"{LATEST}/{name}", redirect.render(address=address).encode()
        elif name.startswith("data/") or name.endswith((".csv", ".toml")):
            # A copy, because a program that fetches data does not follow a page's redirect.
            yield f"{LATEST}/{name}", _read(f"{newest}/{name}")
    wordings = {number: _wordings(number) for number in numbers}
    for number in numbers:
        lost = sorted(set(_names(number)).difference(names))
        news = {
            "release": newest,
            "fates": fates(wordings[number], wordings[newest]),
            "gone": [f"{posixpath.dirname(name)}/" for name in lost if name.endswith(".html")],
        }
        # Every frozen release's `web/cite/newer.js` reads this, so its keys can never change.
        yield f"{LATEST}/since/{number}.json", json.dumps(news).encode()


def _wordings(number: str) -> Wordings:
    name = f"{number}/data/{JSON}"
    return read_wordings(_read(name), name)


def _names(number: str) -> list[str]:
    command = ["git", "ls-tree", "-rz", "--name-only", "--full-tree", f"{BRANCH}:{number}"]
    return subprocess.check_output(command, encoding="utf-8").split("\0")


def _read(name: str) -> bytes:
    return bytes(git_utils.read_file(BRANCH, name, follow_symlinks=False))
