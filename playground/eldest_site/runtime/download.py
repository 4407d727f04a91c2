"""The pinned Pyodide: fetched once, checked by hash and kept in the user's cache folder."""

import logging
import os
import re
import shutil
import subprocess
import tarfile
import time
from collections.abc import Iterator
from hashlib import sha256
from http.client import HTTPException
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.request import urlopen

from eldest_site.runtime import cache
from rules_engine.core.errors import EldestError

VERSION = "314.0.8"
PYTHON = (3, 14)
SHA256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
PACKAGE = f"pyodide-{VERSION}.tgz"
REGISTRY_SETTINGS = ("npm_config_registry", "NPM_CONFIG_REGISTRY", "COREPACK_NPM_REGISTRY")
# The files of the same npm package, for a machine that has no npm and names no registry.
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
# The seconds to wait before each new attempt at a file.
PAUSES = (1, 3, 9)

log = logging.getLogger("mkdocs.plugins.eldest")


class DownloadError(EldestError):
    """Pyodide could not be fetched, or what came was not the pinned release."""

    def __init__(self, fault: str, folder: Path) -> None:
        super().__init__(
            f"could not download Pyodide {VERSION}: {fault}. Check the connection and try again. "
            f"Or set ELDEST_PYODIDE_URL to an address that serves its files, such as {CDN}, "
            f"or copy {', '.join(SHA256)} from the npm package into {folder}"
        )


def pyodide_folder() -> Path:
    """The folder that holds Pyodide's files, after fetching any that is missing or damaged."""
    folder = cache.folder(f"pyodide-{VERSION}")
    wanted = [name for name in SHA256 if not _is_kept(folder / name)]
    if not wanted:
        return folder
    log.info("Downloading Pyodide %s (6 MB) into %s", VERSION, folder)
    # Each is kept as it comes, so that a later failure does not cost it.
    for name, content in _fetched(wanted, folder):
        if sha256(content).hexdigest() != SHA256[name]:
            raise DownloadError(f"{name} came with the wrong hash", folder)
        cache.store(folder / name, content)
    return folder


def _is_kept(file: Path) -> bool:
    return file.is_file() and sha256(file.read_bytes()).hexdigest() == SHA256[file.name]


def _fetched(names: list[str], folder: Path) -> Iterator[tuple[str, bytes]]:
    address = os.environ.get("ELDEST_PYODIDE_URL")
    try:
        if not address and (npm := shutil.which("npm")):
            yield from _unpacked(_packed_by(npm), names).items()
        elif not address and (registry := _registry()):
            yield from _unpacked(_get(registry, f"pyodide/-/{PACKAGE}"), names).items()
        else:
            yield from ((name, _get(address or CDN, name)) for name in names)
    except (OSError, EOFError, HTTPException, KeyError, ValueError, tarfile.TarError) as error:
        raise DownloadError(str(error), folder) from error


def _packed_by(npm: str) -> bytes:
    """npm knows the user's registry, proxy and login."""
    with TemporaryDirectory() as scratch:
        command = [npm, "pack", f"pyodide@{VERSION}", "--loglevel=error"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, errors="replace")
        if done.returncode:
            first_line = done.stderr.strip().partition("\n")[0]
            raise OSError(f"`npm pack` failed ({first_line})")
        return Path(scratch, PACKAGE).read_bytes()


def _registry() -> str | None:
    """The npm registry that this machine's settings name, which may be all that it can reach."""
    for setting in REGISTRY_SETTINGS:
        if registry := os.environ.get(setting):
            return registry
    npmrc = Path.home() / ".npmrc"
    settings = npmrc.read_text("utf-8", "replace") if npmrc.is_file() else ""
    named = re.findall(r"""^\s*registry\s*=\s*["']?([^\s"']+)""", settings, re.MULTILINE)
    return str(named[-1]) if named else None


def _unpacked(package: bytes, names: list[str]) -> dict[str, bytes]:
    with tarfile.open(fileobj=BytesIO(package)) as archive:
        members = {name: archive.extractfile(f"package/{name}") for name in names}
        return {name: member.read() if member else b"" for name, member in members.items()}


def _get(address: str, name: str) -> bytes:
    """A file, asked for again after any failure that may pass."""
    url = f"{address.rstrip('/')}/{name}"
    for pause in PAUSES:
        try:
            return _read(url)
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code < 500 and error.code not in (408, 429):
                raise
            log.info("Could not fetch %s (%s). Trying again in %s s", name, error, pause)
        time.sleep(pause)
    return _read(url)


def _read(url: str) -> bytes:
    with urlopen(url, timeout=60) as response:
        return bytes(response.read())
