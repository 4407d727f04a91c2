"""What the annotator finds."""

from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["term", "card", "game", "lost-sign"]


class Mark(NamedTuple):
    """`text[start:end]` means the thing of this kind and id. A card's id is its notation."""

    start: int
    end: int
    kind: Kind
    id: str
