"""Downloads a transcription. Only `eldest texts fetch` calls this."""

import os
from http.client import HTTPException
from urllib.parse import quote
from urllib.request import urlopen

from rules_engine.core.errors import EldestError
from rules_engine.texts import cache
from rules_engine.texts.catalogue import Transcription

HOST = "https://raw.githubusercontent.com"
TIMEOUT_SECONDS = 60


def fetch(entry: Transcription) -> None:
    """Raises `EldestError`, and leaves the cache as it was, unless the right bytes come."""
    host = (os.environ.get("ELDEST_TEXTS_URL") or HOST).rstrip("/")
    address = f"{host}/{quote(f'{entry.repository}/{entry.commit}/{entry.path}')}"
    try:
        with urlopen(address, timeout=TIMEOUT_SECONDS) as response:
            content = response.read(entry.size + 1)
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", None) or error
        raise EldestError(f"{entry.id}: cannot get {address} ({reason})") from error
    if not cache.is_copy(entry, content):
        raise EldestError(f"{entry.id}: {address} is not the pinned copy, and was not kept")
    cache.keep(entry, content)
