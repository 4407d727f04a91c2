"""Verbs that many games share. A game lists those that it uses, beside any of its own."""

from rules_engine.core.actions import Verb
from rules_engine.core.cards import SUITS

PLAY = Verb("play", "card")
"""To play a card."""
DISCARD = Verb("discard", "card", several=True)
"""To lay a card aside. It is seen only by those who see where it goes."""
EXCHANGE = Verb("exchange", "card")
TAKE = Verb("take", "card")
KEEP = Verb("keep", told="keeps the hand as it is")
KEEP_THE_REST = Verb("keep", told="keeps the rest")
TRUMP = Verb("trump", "suit", told="names {} as trumps", label="Name trumps")
BID = Verb("bid", "number")
PASS = Verb("pass", told="passes")
STAY = Verb("stay", told="stays in")
RAISE = Verb("raise", "number", told="raises by {}")
CALL = Verb("call")
CHECK = Verb("call", told="checks", label="Check")
FOLD = Verb("fold")

NAME_A_SUIT = TRUMP.each(SUITS)
