"""The passages are imitations, written for these tests."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_engine.corpus.annotating import annotator

AT_CARDS = "The players shuffle the cards. "


def found(text, kind, about=()):
    marks = annotator().marks(text, about)
    return [(text[mark.start : mark.end], mark.id) for mark in marks if mark.kind == kind]


@pytest.mark.parametrize(
    ("printed", "term"),
    [
        ("Eldeſt", "eldest"),
        ("eldeft", "eldest"),
        ("e1dest", "eldest"),
        ("elder-hand", "eldest"),
        ("Trumpes", "trump"),
        ("trurnps", "trump"),
        ("trum-\n  ps", "trump"),
        ("trum\N{SOFT HYPHEN}ps", "trump"),
        ("Tr•mps", "trump"),
        ("KNAVE", "knave"),
        ("knaue", "knave"),
        ("diſcard'd", "discard"),
        ("vye", "vie"),
        ("fol ow suit", "follow-suit"),
        ("follow\r\n\r\nfuit", "follow-suit"),
        ("Coat-Cards", "court-card"),
        ("gruge", "gruge"),
        ("gruge\N{COMBINING ACUTE ACCENT}", "gruge"),
        ("guinget e", "guinguette"),
    ],
)
def test_a_term_is_found_however_it_was_printed_or_scanned(printed, term):
    assert found(f"{AT_CARDS}Then {printed}, and so on.", "term")[-1] == (printed, term)


@pytest.mark.parametrize(
    "words", ["sold", "shuf led", "carriage", "discord", "room", "fitting", "follow. So"]
)
def test_a_word_that_is_only_like_a_term_is_left(words):
    text = f"Guimbarde, Guinguette and Romestecq. {AT_CARDS}Then {words} it."
    assert found(text, "term") == []


def test_prose_that_is_not_about_cards_has_no_marks():
    text = (
        "The eldest son led the guard to the village, and begged a gift of the widow. Don took "
        "stock of the pool, and crept to the pitch on all fours as one of hearts broken."
    )
    assert annotator().marks(text) == []


def test_a_word_means_what_it_does_in_the_game_last_named():
    text = "Guimbarde is a game of cards. The point is won. In All Fours the jack is a point."
    assert [term for words, term in found(text, "term") if words == "point"] == [
        "point-guimbarde",
        "point",
    ]


def test_a_word_of_one_game_needs_that_game_to_be_named_or_known():
    text = f"{AT_CARDS}He has a village."
    assert found(text, "term") == []
    assert found(text, "term", [(0, "romestecq")]) == [("village", "village")]


def test_the_point_game_is_told_from_a_game_with_a_capital():
    text = "All-fours is a Game at Cards, and as good as any that I know. Score High, Low and Game."
    assert found(text, "term") == [("High", "high"), ("Low", "low"), ("Game", "game")]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("the Queene of Harts", "QH"),
        ("the Knaue of Clubbs, or the Duce of ſpades", "JC 2S"),
        ("le valet de carreau et la dame de coeur", "JD QH"),
        ("l’as de trèfle", "AC"),
        ("le roi et la dame de cœur", "QH"),
        ("the ace, king, and 10 of diamonds", "AD KD TD"),
        ("he led the club jack", "JC"),
        ("♥Q, 10♠ and ♡ K 9 4", "QH TS KH 9H 4H"),
        ("Q♡ 5♠", "QH 5S"),
        ("♠AKxx", "AS KS"),
        ("such as of spades; a king. Of hearts he has two", ""),
        ("♥ Any card", ""),
    ],
)
def test_cards_are_found_in_english_french_and_signs(text, cards):
    assert [card for _, card in found(text, "card")] == cards.split()


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("ALL-FOVRS", "all-fours"),
        ("Allfours", "all-fours"),
        ("Al Fours", "all-fours"),
        ("Old Sledge", "all-fours"),
        ("La Mariee", "guimbarde"),
        ("Guinguet e", "guinguette"),
        ("Don", "don"),
    ],
)
def test_a_game_is_found_by_any_of_its_names(name, game):
    assert found(f"{AT_CARDS}They sit down to {name}.", "game") == [(name, game)]


def test_a_short_name_that_is_a_verb_is_no_game():
    assert found(f"{AT_CARDS}Pitch the ace. Don't wait.", "game") == []


def test_a_lost_sign_is_restored_by_its_game_and_the_term_beside_it():
    text = (
        "Guimbarde. Show the fou ( J) or the pair ( KQ), says J. Smith, but keep ♥Q back until "
        "the last. Two counters go to K with Q, the grand mariage. Guinguette. Show Q, not KQJ."
    )
    assert found(text, "lost-sign") == [
        ("J", "fou.J"),
        ("KQ", "mariage.KQ"),
        ("K", "grand-mariage.K"),
        ("Q", "grand-mariage.Q"),
        ("Q", "guinguette.Q"),
    ]


def test_no_sign_is_restored_without_its_game():
    assert found(f"{AT_CARDS}Show the queen ( Q).", "lost-sign") == []


PIECES = "trump cards Guimbarde Q ♥ 10 king of hearts the club fol ow suit é 𝔄 - , . •".split()  # noqa: SIM905


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, " ", " ", "\n"]) | st.text(max_size=2)).map("".join))
def test_marks_lie_within_any_text_in_order_and_apart(text):
    edges = [edge for mark in annotator().marks(text) for edge in mark[:2]]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


def test_the_annotator_imports_neither_the_corpus_nor_any_library():
    program = (
        "import sys, rules_engine.annotation.annotator;"
        "sys.exit(any(m.startswith(('pydantic', 'rules_engine.corpus')) for m in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
