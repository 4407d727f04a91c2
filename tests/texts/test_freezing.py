"""A release's texts go into its archive, and never to the branch."""

import os
import tarfile
from pathlib import Path

from eldest_site.runtime import freeze


def test_only_the_archive_is_built_with_the_texts(data, tmp_path, monkeypatch):
    texts = {}

    def run(*command, capture=False, settings=None):
        folder = Path({**os.environ, **(settings or {})}["ELDEST_TEXTS"])
        texts[command[:2]] = [file.name for file in folder.glob("*.xml")]
        if command[0] == "mkdocs":
            Path(command[-1].partition("=")[2]).mkdir()
        return "[]" if "list" in command else ""

    monkeypatch.setattr(freeze, "_run", run)
    monkeypatch.setattr(freeze, "_refresh_front", lambda: None)
    monkeypatch.setattr(freeze, "NUMBER", "7.0")
    monkeypatch.setattr(freeze, "project_folder", lambda: tmp_path)
    with tarfile.open(freeze.freeze()) as archive:
        assert archive.getnames() == ["7.0"]
    assert (texts["mkdocs", "build"], texts["mike", "deploy"]) == (["book.xml"], [])
