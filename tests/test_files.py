"""A file is written whole or not at all."""

import errno
import os

import pytest

from rules_engine.files import write_whole


def test_text_is_utf8_with_its_own_line_ends(tmp_path):
    write_whole(tmp_path / "a", "♥\r\n\n")
    assert (tmp_path / "a").read_bytes() == b"\xe2\x99\xa5\r\n\n"


def test_a_replaced_file_keeps_its_mode_and_its_links(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.write_bytes(b"old")
    file.chmod(0o600)
    link.symlink_to(file)
    write_whole(link, b"new")
    assert link.is_symlink()
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"new", 0o600)


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = tmp_path / "file"
    file.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space") as caught:
        write_whole(file, b"new")
    assert caught.value.filename == str(file)
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (b"old", [file])
