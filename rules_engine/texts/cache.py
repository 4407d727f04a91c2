"""The user's copies of the transcriptions. Nothing here asks the network."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from rules_engine.core.errors import EldestError
from rules_engine.files import write_whole
from rules_engine.texts import readers
from rules_engine.texts.catalogue import Transcription, catalogue
from rules_engine.texts.model import Block, Place, Span, Text


def folder() -> Path:
    if own := os.environ.get("ELDEST_TEXTS"):
        return Path(own).absolute()
    return (
        Path(os.environ.get("ELDEST_CACHE") or user_cache_path("eldest-hand")).absolute() / "texts"
    )


def is_held(entry: Transcription) -> bool:
    """Whether the cache has a sound copy."""
    try:
        return is_copy(entry, (folder() / entry.file).read_bytes())
    except OSError:
        return False


def is_copy(entry: Transcription, content: bytes) -> bool:
    return sha256(content).hexdigest() == entry.sha256


def load(witness: str) -> Text | None:
    """The witness's text, if it is in the cache. Raises `EldestError` if that copy is damaged."""
    entry = catalogue().get(witness)
    if not entry or not (path := folder() / entry.file).exists():
        return None
    status = path.stat()
    return _loaded(witness, path, (entry.sha256, status.st_mtime_ns, status.st_size))


def held() -> dict[str, Text]:
    """Every text in the cache, by witness, oldest first."""
    return {witness: text for witness in catalogue() if (text := load(witness))}


def required(witness: str) -> Text:
    """As `load`, but it is an error if there is none."""
    if witness not in catalogue():
        raise EldestError(f"there is no public text of {witness!r}: `eldest texts` lists them")
    if not (text := load(witness)):
        raise EldestError(f"{witness} is not in the cache: run `eldest texts fetch {witness}`")
    return text


def add(paths: Iterable[Path]) -> list[Transcription]:
    """Take in these files, and the transcriptions in these folders: all of them, or none."""
    found = [each for path in paths for each in _recognised(path)]
    for entry, content in found:
        keep(entry, content)
    return list({entry.id: entry for entry, _ in found}.values())


def keep(entry: Transcription, content: bytes) -> None:
    try:
        folder().mkdir(parents=True, exist_ok=True)
        write_whole(folder() / entry.file, content)
    except OSError as error:
        cure = "set ELDEST_TEXTS to a folder that can be used"
        raise EldestError(f"cannot write in {folder()} ({error.strerror}): {cure}") from error


def _recognised(path: Path) -> Iterator[tuple[Transcription, bytes]]:
    """A folder may hold other things, but not a wrong file under a transcription's name."""
    if not path.exists():
        raise EldestError(f"there is no file or folder {path}")
    entries, any_found = catalogue().values(), False
    for file in sorted(each for each in path.rglob("*") if each.is_file()) or [path]:
        if file.is_dir():
            break
        alike = [entry for entry in entries if entry.size == file.stat().st_size]
        content = file.read_bytes() if alike else b""
        if entry := next((each for each in alike if is_copy(each, content)), None):
            any_found = True
            yield entry, content
        elif named := next((each for each in entries if each.file == file.name), None):
            raise EldestError(
                f"{file} is not the pinned copy of {named.id}: it is damaged, or another version. "
                f"Nothing was added. `eldest texts fetch {named.id}` gets the right one"
            )
    if not any_found:
        verb = "holds" if path.is_dir() else "is"
        raise EldestError(f"{path} {verb} none of the texts in `eldest texts`. Nothing was added")


@cache
def _loaded(witness: str, path: Path, _version: object) -> Text:
    entry, content = catalogue()[witness], path.read_bytes()
    if not is_copy(entry, content):
        raise EldestError(f"{path} is damaged: delete it, or run `eldest texts fetch {witness}`")
    parsed = path.parent / "parsed" / f"{witness}.json"
    key = f"{entry.sha256} {entry.numbered} {_readers_hash()}"
    with suppress(OSError, ValueError):
        seal, _, body = parsed.read_bytes().partition(b"\n")
        if seal == _sealed(key, body):
            return _from_json(body)
    text = readers.read(content, entry.format, entry.numbered)
    with suppress(OSError):  # A cache that cannot be written is only slower.
        body = json.dumps(
            [text.characters, text.blocks, text.spans, text.places, text.unit]
        ).encode()
        parsed.parent.mkdir(exist_ok=True)
        write_whole(parsed, _sealed(key, body) + b"\n" + body)
    return text


def _sealed(key: str, body: bytes) -> bytes:
    return sha256(key.encode() + body).hexdigest().encode()


def _from_json(body: bytes) -> Text:
    characters, blocks, spans, places, unit = json.loads(body)
    return Text(
        characters,
        tuple(map(Block._make, blocks)),
        tuple(map(Span._make, spans)),
        tuple(map(Place._make, places)),
        unit,
    )


@cache
def _readers_hash() -> str:
    here = Path(__file__).parent
    sources = [here / "model.py", *sorted(here.glob("readers/*.py"))]
    return sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()
