from dataclasses import replace

from rules_engine import Scored, TrickWon, parse_record, replay
from rules_engine.corpus.loader import load


def held_by(erratum):
    """The names of its test's module and function."""
    return tuple(f"test_{name.replace('-', '_')}" for name in erratum.id.split("."))


def record_of(erratum, mended="", printed=""):
    """Its deal, with any card that we mended put back as it is printed."""
    text = load().games[erratum.game].deals[erratum.deal].record
    assert mended in text
    return parse_record(text.replace(mended, printed, 1))


def at_step(erratum, step, **changes):
    record = record_of(erratum)
    return replay(replace(record, steps=record.steps[:step], **changes))


def last_step(state):
    return str(state.record().steps[-1])


def mends(erratum, printed, found):
    """Assert that the entry says to read this for that."""
    assert (erratum.reads, erratum.should_read) == (str(printed), str(found))


def points(events, player, *rules):
    scored = [it for it in events if isinstance(it, Scored) and player in it.players]
    return sum(it.points for it in scored if it.rule.partition(".")[2] in rules)


def winners(state):
    return "".join(event.player for event in state.events if isinstance(event, TrickWon))
