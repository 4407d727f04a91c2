"""What the reading room asks. The annotator is not part of the engine: that page brings it."""

import sys
from base64 import b64decode
from pathlib import Path
from typing import TYPE_CHECKING

import rules_engine
from eldest_site.bridge.table import Json

if TYPE_CHECKING:
    from rules_engine.annotation.annotator import Annotator
    from rules_engine.annotation.index import Index

_equipped: "list[Annotator]" = []


def equip(code: str, index: "Index") -> None:
    """Take in the zip that `runtime.annotator` makes, in base 64, and the annotator's index."""
    archive = Path("/annotator.zip")
    if not archive.exists():
        archive.write_bytes(b64decode(code))
        sys.path.append(str(archive))
        rules_engine.__path__.append(f"{archive}/rules_engine")
    from rules_engine.annotation.annotator import Annotator

    _equipped[:] = [Annotator(index)]
    _equipped[0].annotate("")  # Makes its tables while the reader is still pasting.


def annotate(text: str = "", file: str | None = None) -> Json | None:
    """A paste, or a file in base 64, as rows. `None` asks the page to call `equip` first."""
    if not _equipped:
        return None
    from rules_engine.annotation.opening import opened, pasted
    from rules_engine.annotation.rows import rows

    passage = pasted(text) if file is None else opened(b64decode(file))
    annotation = _equipped[0].annotate(passage.characters)
    return {
        "rows": rows(passage, annotation),
        "matches": [{"statement": m.statement, "same": m.share == 1} for m in annotation.matches],
    }
