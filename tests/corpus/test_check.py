"""Each fault is made in a copy, and must be reported with its file and id."""

import shutil

import pytest

from rules_engine.cli import main

GAME, RULES, STATEMENTS, TERMS, DEAL = (
    f"games/guimbarde/{name}.toml"
    for name in ("game", "rules", "statements", "terms", "deals/five-pools")
)
FOLLOW, PARLETT = "guimbarde.follow", "parlett-2008.guimbarde"
SAYS_FOLLOW = 'rules = ["follow"]'

# The file to edit, the old text and the new; then the fault's file, id and words.
BREAKS = {
    "attested with no statement": (STATEMENTS, SAYS_FOLLOW, "", RULES, FOLLOW, "no statement"),
    "attested against its witness": (
        *(STATEMENTS, SAYS_FOLLOW, 'differs = ["follow"]'),
        *(RULES, FOLLOW, "attested in parlett-2008"),
    ),
    "attested only by another witness": (
        *(GAME, 'borrows = "parlett-2008"', ""),
        *(RULES, FOLLOW, "attested in encyclopedie-1765"),
    ),
    "option with no reading": (
        *(RULES, 'readings."best_point=length-first"', "conflict"),
        *(RULES, "best_point=length-first", "no reading"),
    ),
    "edition against its witness": (
        *(STATEMENTS, "pack_for_six=52", "pack_for_six=36"),
        *(GAME, "parlett-2008", "picks pack_for_six=52"),
    ),
    "players against its witness": (
        *(STATEMENTS, "players=3 to 8", "players=3 to 7"),
        *(GAME, "parlett-2008", "picks players=3 to 8"),
    ),
    "statement that leans on the last": (
        *(STATEMENTS, "Following suit is", "Otherwise following suit is"),
        *(STATEMENTS, f"{PARLETT}.11", "begins “Otherwise”"),
    ),
    "illegal deal": (DEAL, "Cy play 7C", "Cy play AH", DEAL, "five-pools", "[guimbarde.follow]"),
    "malformed deal": (DEAL, "turn 8S", "turn 1S", DEAL, "five-pools", "line 13"),
    "untitled deal": (DEAL, "title =", "# title =", DEAL, "five-pools", "no title"),
    "unlisted deal": (GAME, '"five-pools", ', "", GAME, "guimbarde", "add 'five-pools'"),
    "missing deal": (GAME, '"five-pools"', '"five-pools", "six"', GAME, "guimbarde", "'six'"),
    "unknown term in a rule": (
        RULES,
        "You must follow",
        "[[Snark]]",
        RULES,
        FOLLOW,
        "unknown term",
    ),
    "unknown term's id": (
        *(STATEMENTS, "Following suit", "[[Following|snark]] suit"),
        *(STATEMENTS, f"{PARLETT}.11", "unknown term"),
    ),
    "unknown term in a term": (TERMS, "“The king”", "[[Snark]]", TERMS, "roi", "unknown term"),
    "term defined twice": (TERMS, "[top-trump]", "[talon]", TERMS, "talon", "glossary.toml has"),
    "unknown figure": (RULES, "You must follow", "{target}", RULES, FOLLOW, "{target}"),
    "number used twice": (RULES, "number = 13", "number = 12", RULES, FOLLOW, "play has"),
    "no code": (RULES, "applied = false", "", RULES, "guimbarde.end", "no code gives it"),
    "code denied": (RULES, "number = 13", "number = 13\napplied = false", RULES, FOLLOW, "engine"),
    "no reason": (RULES, "you need not trump.", "no need [E].", RULES, FOLLOW, "give the reason"),
    "unknown rule": (
        *(STATEMENTS, SAYS_FOLLOW, 'rules = ["folow"]'),
        *(STATEMENTS, f"{PARLETT}.11", "no rule 'folow'"),
    ),
    "unknown reading": (
        *(STATEMENTS, "pack_for_six=52", "pack_for_six=40"),
        *(STATEMENTS, f"{PARLETT}.2", "no reading"),
    ),
    "reading of another rule": (
        *(STATEMENTS, SAYS_FOLLOW, SAYS_FOLLOW + '\nsupports = ["best_point=total"]'),
        *(STATEMENTS, f"{PARLETT}.11", "add the rule"),
    ),
    "wording of an unknown edition": (
        *(STATEMENTS, SAYS_FOLLOW, SAYS_FOLLOW + '\nonly.follow = ["hoyle"]'),
        *(STATEMENTS, f"{PARLETT}.11", "no edition 'hoyle'"),
    ),
    "wording of a rule that it does not state": (
        *(STATEMENTS, SAYS_FOLLOW, SAYS_FOLLOW + '\nonly.trick = ["parlett-2008"]'),
        *(STATEMENTS, f"{PARLETT}.11", "among its `rules`"),
    ),
    "unknown witness": (TERMS, "encyclopedie-1757", "hoyle", TERMS, "guimbarde", "no witness"),
    "unknown edition": (
        *(RULES, "[deal.editions.encyclopedie-1765]", "[deal.editions.hoyle]"),
        *(RULES, "guimbarde.deal", "no edition 'hoyle'"),
    ),
    "comparison with no difference": (
        *(RULES, 'deal = "best-point"', 'deal = "five-pools"'),
        *(RULES, "guimbarde.point", "the same both ways"),
    ),
    "comparison that cannot be set up": (
        *(RULES, '"grand_mariage=queen-on-king"]', '"encyclopedie-1765"]'),
        *(RULES, "guimbarde.grand-mariage", "for 5 to 9 players"),
    ),
    "circular inheritance": (
        *(RULES, "number = 13", 'number = 13\nlike = "guimbarde"'),
        *(RULES, FOLLOW, "no wording to inherit"),
    ),
    "unknown key": (RULES, "number = 13", "number = 13\ntxt = 1", RULES, "follow.txt", "not perm"),
    "unknown standing": (RULES, '"attested"', '"sure"', RULES, "players.standing", "'attested'"),
    "not TOML": (RULES, "[follow]", "[follow", RULES, "", "at line"),
}


@pytest.mark.parametrize("name", BREAKS)
def test_a_broken_link_is_reported(copy, name):
    *edit, file, place, words = BREAKS[name]
    copy.edit(*edit)
    faults = copy.faults()
    assert any(fault[:2] == (file, place) and words in fault.reason for fault in faults), faults


def test_a_rule_that_the_engine_gives_and_the_corpus_lacks(copy):
    copy.edit(RULES, "[follow]", "[duty]")
    copy.edit(STATEMENTS, SAYS_FOLLOW, 'rules = ["duty"]')
    assert (RULES, FOLLOW, "the engine gives this rule: add [follow]") in copy.faults()


def test_a_comparison_that_differs_only_in_wording(copy):
    # Ben holds the only trump and wins it, so Low is his whether "held" or "won".
    rules = "games/all-fours/rules.toml"
    copy.include("all-fours")
    copy.edit(rules, 'deal = "low-captured"', 'deal = "gift-and-tie"')
    reason = "the deal gift-and-tie comes out the same both ways: compare another"
    assert list(copy.faults()) == [(rules, "all-fours.low", reason)]


def test_every_malformed_file_is_reported_at_once(copy):
    (copy.root / GAME).unlink()
    (copy.root / TERMS).write_bytes("[mariée]".encode("latin-1"))
    assert [fault.file for fault in copy.faults()] == [GAME, TERMS]


def test_the_corpus_has_no_faults(capsys):
    assert main(["check"]) == 0
    assert capsys.readouterr().out.startswith("No faults in ")


def test_the_command_reports_a_game_with_no_folder(copy, capsys):
    shutil.rmtree(copy.root / "games/guimbarde")
    assert main(["check", str(copy.root)]) == 2
    assert f"{GAME}: guimbarde: the engine plays this game" in capsys.readouterr().err
