"""Packs a record into the fragment of a link, and unpacks it.

The packed form is a version, a full stop, and the text compressed by zlib in URL-safe base 64.
Links are kept for years: a new form takes a new version, and the old ones are still read.
"""

import zlib
from base64 import b64decode, urlsafe_b64encode

from rules_engine import RecordError
from rules_engine.records.record import MOST_BYTES
from rules_engine.records.text import plain_text

VERSION = "1"
LONGEST = 32_000

_ASK = "ask for the link again, or for the record as a file"


def pack(record: str) -> str:
    data = urlsafe_b64encode(zlib.compress(record.encode(), 9)).decode().rstrip("=")
    packed = f"{VERSION}.{data}"
    if len(packed) > LONGEST:
        raise RecordError("this record is too long for a link: download it, and send the file")
    return packed


def unpack(packed: str) -> str:
    if len(packed) > LONGEST:
        raise RecordError(f"this link is over the limit of {LONGEST:,} characters: {_ASK}")
    version, _, data = packed.partition(".")
    if data and version.isdecimal() and version != VERSION:
        raise RecordError("this link was made by a later release: open it in the latest one")
    inflater = zlib.decompressobj()
    try:
        compressed = b64decode(data + "=" * (-len(data) % 4), altchars=b"-_", validate=True)
        text = inflater.decompress(compressed, MOST_BYTES + 1)
    except (ValueError, zlib.error):
        text = b""
    if len(text) > MOST_BYTES:
        raise RecordError(f"the record in this link is over the limit of 1 MB: {_ASK}")
    if version != VERSION or not inflater.eof:
        raise RecordError(f"this link is damaged, or was cut short: {_ASK}")
    try:
        # A file may be in another encoding, but no link was ever made in one.
        return plain_text(text.decode())
    except UnicodeDecodeError:
        raise RecordError(f"the record in this link is not UTF-8: {_ASK}") from None
