"""Freezes this checkout as a release, in a folder of its own on the local `gh-pages` branch."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig

from eldest_site.runtime.project import project_folder
from rules_engine.core.errors import EldestError
from rules_engine.release import NUMBER


def freeze() -> None:
    """Add the release beside the others and make it the latest. Nothing is pushed."""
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
    # A redirect, so that the address in the reader's browser is always a frozen one.
    _run("mike", "deploy", "--alias-type=redirect", "--update-aliases", NUMBER, "latest")
    _run("mike", "set-default", "latest")


def _run(*command: str, capture: bool = False) -> str:
    # mike looks for mkdocs on the PATH, and this environment may not have been activated.
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    if not shutil.which(command[0], path=path):
        raise EldestError(f"{command[0]} is not installed: install git, and use `make release`")
    done = subprocess.run(
        command,
        cwd=project_folder(),
        env={**os.environ, "PATH": path},
        stdout=subprocess.PIPE if capture else None,
        encoding="utf-8",
    )
    if done.returncode:
        raise EldestError(f"`{' '.join(command)}` failed")
    return done.stdout or ""


if __name__ == "__main__":
    try:
        freeze()
    except EldestError as error:
        sys.exit(f"Not released: {error}")
    print(f"Release {NUMBER} is on the gh-pages branch.")
