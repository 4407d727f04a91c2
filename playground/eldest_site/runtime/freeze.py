"""Freezes this checkout as a release, in a folder of its own on the local `gh-pages` branch.

That branch is part of the repository, so it gets the site without the witnesses' texts. If the
cache has any, the same site with them goes into an archive, which is published in its place.

With `--withdraw NUMBER`, it takes a release off that branch instead.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from eldest_site.runtime.project import project_folder
from rules_engine.core.errors import EldestError
from rules_engine.release import NUMBER
from rules_engine.texts import cache


def freeze() -> Path | None:
    """Add the release beside the others, and give its archive, if any. Nothing is pushed."""
    if ".dev" in NUMBER:
        raise EldestError(f"{NUMBER} is not a release: set the number in rules_engine/release.py")
    if _run("git", "status", "--porcelain", capture=True):
        raise EldestError("there are changes that no commit holds: commit them first")
    released = [each["version"] for each in json.loads(_run("mike", "list", "-j", capture=True))]
    if NUMBER in released:
        raise EldestError(
            f"{NUMBER} is already frozen, and may have been cited: "
            "give this release a new number in rules_engine/release.py"
        )
    # First, because it can be done again and freezing cannot.
    archive = _archive() if cache.held() else None
    with TemporaryDirectory() as no_texts:
        _run("mike", "deploy", NUMBER, settings={"ELDEST_TEXTS": no_texts})
    _refresh_front()
    return archive


def withdraw(number: str) -> None:
    """Take a release away, and let the highest that is left be the latest."""
    _run("mike", "delete", number)
    _refresh_front()


def _refresh_front() -> None:
    # Imported late, so that `_run` is the first to find that mike is missing, and says so.
    from eldest_site.runtime.front import refresh_front

    with chdir(project_folder()):
        refresh_front()


def _archive() -> Path:
    """The release's folder as mike builds it, but with the texts."""
    site = os.environ.get("ELDEST_SITE_URL", "").rstrip("/")
    settings = {"MIKE_DOCS_VERSION": NUMBER, "ELDEST_SITE_URL": site and f"{site}/{NUMBER}/"}
    with TemporaryDirectory() as scratch:
        _run(
            "mkdocs", "build", "--strict", f"--site-dir={Path(scratch, NUMBER)}", settings=settings
        )
        name = project_folder() / "dist" / f"site-{NUMBER}"
        return Path(shutil.make_archive(str(name), "gztar", scratch, NUMBER))


def _run(*command: str, capture: bool = False, settings: dict[str, str] | None = None) -> str:
    # mike looks for mkdocs on the PATH, and this environment may not have been activated.
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    if not shutil.which(command[0], path=path):
        raise EldestError(f"{command[0]} is not installed: install git, and use `make release`")
    done = subprocess.run(
        command,
        cwd=project_folder(),
        env={**os.environ, **(settings or {}), "PATH": path},
        stdout=subprocess.PIPE if capture else None,
        encoding="utf-8",
    )
    if done.returncode:
        raise EldestError(f"`{' '.join(command)}` failed")
    return done.stdout or ""


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--withdraw", metavar="NUMBER")
    unwanted = parser.parse_args().withdraw
    try:
        archive = freeze() if unwanted is None else None
        if unwanted is not None:
            withdraw(unwanted)
    except EldestError as error:
        sys.exit(f"Not {'released' if unwanted is None else 'withdrawn'}: {error}")
    print(f"Release {unwanted or NUMBER} is {'off' if unwanted else 'on'} the gh-pages branch.")
    if archive:
        print(f"To publish it with the texts, unpack {archive} over a copy of that branch.")
