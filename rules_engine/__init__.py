"""Historical card games whose rules can be run.

The public API is what this module exports and the reference documents. The modules beneath it
are the project's own, and may change.
"""

from rules_engine.core.actions import Action
from rules_engine.core.cards import Card, Rank, Suit
from rules_engine.core.editions import Edition, Option
from rules_engine.core.errors import EldestError, IllegalActionError, SetupError
from rules_engine.core.events import (
    Chose,
    Dealt,
    Event,
    GameWon,
    Lapsed,
    Moved,
    Noted,
    Paid,
    PoolWon,
    Scored,
    Staked,
    Tallied,
    TrickWon,
    Turned,
)
from rules_engine.core.game import Game
from rules_engine.core.setup import Start
from rules_engine.core.view import View
from rules_engine.games import all_games, find_game
from rules_engine.records.cards import parse_card, parse_suit
from rules_engine.records.reader import parse_record, read_record
from rules_engine.records.record import Record, RecordError, Step
from rules_engine.records.settlement import Settlement
from rules_engine.records.writer import format_record
from rules_engine.release import NUMBER
from rules_engine.state import State, replay, settle

__version__ = NUMBER

__all__ = [
    "Action",
    "Card",
    "Chose",
    "Dealt",
    "Edition",
    "EldestError",
    "Event",
    "Game",
    "GameWon",
    "IllegalActionError",
    "Lapsed",
    "Moved",
    "Noted",
    "Option",
    "Paid",
    "PoolWon",
    "Rank",
    "Record",
    "RecordError",
    "Scored",
    "Settlement",
    "SetupError",
    "Staked",
    "Start",
    "State",
    "Step",
    "Suit",
    "Tallied",
    "TrickWon",
    "Turned",
    "View",
    "all_games",
    "find_game",
    "format_record",
    "parse_card",
    "parse_record",
    "parse_suit",
    "read_record",
    "replay",
    "settle",
]
