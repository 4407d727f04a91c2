import os
import shutil
import tarfile
from http.client import HTTPResponse, IncompleteRead
from pathlib import Path
from urllib.error import HTTPError

import pytest

from eldest_site.runtime import download
from eldest_site.runtime.download import PACKAGE, SHA256, VERSION, DownloadError, pyodide_folder
from rules_engine import EldestError
from tests.hosting import hosted

WASM = "pyodide.asm.wasm"


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch):
    monkeypatch.setattr(download, "PAUSES", (0, 0, 0))


@pytest.fixture
def mirror(pyodide, empty_cache, tmp_path, monkeypatch):
    with hosted(shutil.copytree(pyodide, tmp_path / "mirror")) as host:
        monkeypatch.setenv("ELDEST_PYODIDE_URL", host.url)
        yield host


@pytest.fixture
def npm(empty_cache, tmp_path, monkeypatch):
    """`npm(script)` puts a shell script in npm's place."""
    if os.name == "nt":
        pytest.skip("needs a POSIX shell")
    monkeypatch.delenv("ELDEST_PYODIDE_URL", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    def write(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return write


@pytest.fixture
def package(pyodide, tmp_path):
    """The npm package, at its place in a registry."""
    file = tmp_path / "registry/pyodide/-" / PACKAGE
    file.parent.mkdir(parents=True)
    with tarfile.open(file, "w:gz", compresslevel=0) as archive:
        archive.add(pyodide, "package")
    return file


@pytest.fixture
def registry(package, empty_cache, tmp_path, monkeypatch):
    """A registry that nothing names yet, on a machine without npm. It also stands for the CDN."""
    for setting in ("ELDEST_PYODIDE_URL", *download.REGISTRY_SETTINGS):
        monkeypatch.delenv(setting, raising=False)
    for setting in ("PATH", "HOME", "USERPROFILE"):
        monkeypatch.setenv(setting, str(tmp_path))
    with hosted(tmp_path / "registry") as host:
        monkeypatch.setattr(download, "CDN", f"{host.url}cdn/")
        yield host


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.glob("*")}


def test_pyodide_is_fetched_once(mirror, pyodide, empty_cache):
    assert pyodide_folder() == empty_cache
    assert contents(empty_cache) == contents(pyodide)
    mirror.sent.clear()
    pyodide_folder()
    assert not mirror.sent


def test_a_damaged_file_is_fetched_again(mirror, pyodide):
    (pyodide_folder() / WASM).write_bytes(b"half")
    mirror.sent.clear()
    assert contents(pyodide_folder()) == contents(pyodide)
    assert list(mirror.sent) == [WASM]


def test_a_file_with_the_wrong_hash_is_not_kept(mirror, empty_cache):
    (mirror.folder / WASM).write_bytes(b"<html>Log in to use this network</html>")
    with pytest.raises(DownloadError, match=f"{WASM} came with the wrong hash"):
        pyodide_folder()
    assert WASM not in contents(empty_cache)


@pytest.mark.parametrize(("code", "failures", "tries"), [(503, 3, 4), (503, 4, 4), (404, 1, 1)])
def test_a_passing_failure_is_retried_and_none_costs_what_has_come(
    mirror, empty_cache, monkeypatch, code, failures, tries
):
    asked, urlopen = [], download.urlopen

    def unsteady(url, **options):
        asked.append(url.rpartition("/")[2])
        if asked[-1] == WASM and asked.count(WASM) <= failures:
            raise HTTPError(url, code, "No", {}, None)
        return urlopen(url, **options)

    monkeypatch.setattr(download, "urlopen", unsteady)
    if failures >= tries:
        with pytest.raises(DownloadError, match=str(code)):
            pyodide_folder()
        assert asked.count(WASM) == tries
        assert contents(empty_cache).keys() == {"pyodide.mjs", "pyodide.asm.mjs"}
    assert contents(pyodide_folder()).keys() == SHA256.keys()
    assert asked.count("pyodide.mjs") == 1


def test_no_connection_says_what_to_do(mirror, empty_cache):
    mirror.stop()
    with pytest.raises(DownloadError, match=r"try again.*ELDEST_PYODIDE_URL") as caught:
        pyodide_folder()
    assert str(empty_cache) in str(caught.value)
    assert not contents(empty_cache)


@pytest.mark.parametrize(
    ("owner", "method", "fault", "raised"),
    [
        (HTTPResponse, "read", IncompleteRead(b"half"), DownloadError),
        (HTTPResponse, "read", KeyboardInterrupt(), KeyboardInterrupt),
        (Path, "replace", KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_an_interruption_leaves_nothing_behind(mirror, empty_cache, owner, method, fault, raised):
    def interrupt(*_):
        raise fault

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, method, interrupt)
        with pytest.raises(raised):
            pyodide_folder()
    assert not contents(empty_cache)
    assert contents(pyodide_folder()).keys() == SHA256.keys()


def test_a_cache_that_cannot_be_written_names_the_setting(mirror, empty_cache):
    empty_cache.parent.write_text("a file, where a folder should be")
    with pytest.raises(EldestError, match="set ELDEST_CACHE"):
        pyodide_folder()


def test_npm_fetches_it_where_there_is_npm(npm, pyodide, package):
    npm(f'[ "$1 $2" = "pack pyodide@{VERSION}" ] && cp "{package}" .')
    assert contents(pyodide_folder()) == contents(pyodide)


def test_npms_failure_is_passed_on(npm):
    npm("echo 'npm error code E401' >&2; exit 1")
    with pytest.raises(DownloadError, match="E401"):
        pyodide_folder()


@pytest.mark.parametrize("setting", [*download.REGISTRY_SETTINGS, ".npmrc"])
def test_without_npm_a_named_registry_is_used(registry, setting, pyodide, tmp_path, monkeypatch):
    if setting == ".npmrc":
        (tmp_path / setting).write_text(f"@other:registry=x\nregistry = {registry.url}\n")
    else:
        monkeypatch.setenv(setting, registry.url)
    assert contents(pyodide_folder()) == contents(pyodide)
    assert list(registry.sent) == [f"pyodide/-/{PACKAGE}"]


def test_half_a_package_is_refused(registry, package, empty_cache, monkeypatch):
    monkeypatch.setenv("npm_config_registry", registry.url)
    package.write_bytes(package.read_bytes()[:1_000_000])
    with pytest.raises(DownloadError):
        pyodide_folder()
    assert not contents(empty_cache)


def test_with_neither_the_cdn_is_used(registry, pyodide):
    shutil.copytree(pyodide, registry.folder / "cdn")
    assert contents(pyodide_folder()) == contents(pyodide)
