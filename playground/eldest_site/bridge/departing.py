"""Marks a line that a reader has played away from a written deal, so that it cannot pass for it."""

from dataclasses import replace
from itertools import takewhile

from rules_engine import Record, Step


def readers_line(written: Record, steps: tuple[Step, ...]) -> Record:
    """The record of these steps, with a title and a note that say where they leave the deal.

    The deal's own title, source and opening note describe other play, so they are not carried over.
    """
    pairs = zip(written.steps, steps, strict=False)
    shared = len(list(takewhile(lambda pair: str(pair[0]) == str(pair[1]), pairs)))
    name = f"“{written.title}”" if written.title else "the written deal"
    if shared < len(written.steps):
        title = f"A reader’s line, departing at step {shared + 1} from {name}"
    else:
        title = f"A reader’s line, going on at step {shared + 1} from the end of {name}"
    note = f"From step {shared + 1} on, this is a reader’s own play."
    if shared:
        note += f" The steps before that, and any notes on them, are those of {name}."
    if written.source:
        note += (
            f" That deal, and not this line, has the source {', '.join(written.source.values())}."
        )
    return replace(written, steps=steps, title=title, note=note, source={})
