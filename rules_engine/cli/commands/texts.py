"""List, add or fetch the public transcriptions of the witnesses, and anchor statements in them."""

import argparse
from pathlib import Path

from rules_engine.core.errors import EldestError
from rules_engine.core.phrases import listed, plural


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION")

    def action(name: str, function: object) -> argparse.ArgumentParser:
        about = function.__doc__
        own = actions.add_parser(name, help=about, description=about, allow_abbrev=False)
        own.set_defaults(action=function)
        return own

    action("add", _add).add_argument("paths", nargs="+", type=Path, metavar="PATH")
    action("fetch", _fetch).add_argument("ids", nargs="*", metavar="ID", help="if not all")
    show = action("show", _show)
    show.add_argument("id", metavar="ID")
    show.add_argument("pages", nargs="?", default="", metavar="PAGES", help="such as 111-113")
    anchor = action("anchor", _anchor)
    anchor.add_argument("worksheet", type=Path, metavar="FILE")
    anchor.add_argument("--quiet", action="store_true", help="print only doubts and faults")
    for each in (anchor, action("measure", _measure)):
        each.add_argument("--data", type=Path, metavar="DIR", help="a copy of the corpus's data")


def run(args: argparse.Namespace) -> None:
    args.action(args)


def _list(_: argparse.Namespace) -> None:
    from rules_engine.texts import cache
    from rules_engine.texts.catalogue import catalogue

    entries, held = catalogue().values(), 0
    width = max(len(entry.id) for entry in entries)
    for entry in entries:
        state = "damaged" if (cache.folder() / entry.file).exists() else "missing"
        if cache.is_held(entry):
            state, held = "cached", held + 1
        print(f"{entry.id:{width}}  {state:7}  {entry.size / 1000:5,.0f} kB  {entry.title}")
    print(f"\n{held} of {len(entries)} are in {cache.folder()}.")
    if held < len(entries):
        print("`eldest texts fetch` downloads the rest, and `eldest texts add` takes your copies.")


def _add(args: argparse.Namespace) -> None:
    """Take files, or a folder of them, into the cache. Each is known by its hash."""
    from rules_engine.texts import cache

    for entry in cache.add(args.paths):
        print(f"Added {entry.id}.")


def _fetch(args: argparse.Namespace) -> None:
    """Download the texts that the cache lacks."""
    from rules_engine.texts import cache
    from rules_engine.texts.catalogue import catalogue
    from rules_engine.texts.fetching import fetch

    entries = catalogue()
    if unknown := [name for name in args.ids if name not in entries]:
        raise EldestError(f"there is no public text of {unknown[0]!r}: `eldest texts` lists them")
    wanted = [each for each in entries.values() if each.id in (args.ids or entries)]
    missing, failures = [each for each in wanted if not cache.is_held(each)], []
    for entry in missing:
        try:
            fetch(entry)
        except EldestError as error:
            failures.append(str(error))
        else:
            print(f"Fetched {entry.id}.", flush=True)
    if failures:
        cure = "try again, or give your own copies to `eldest texts add`"
        heading = f"{plural(len(failures), 'text')} could not be fetched: {cure}"
        raise EldestError("\n  ".join([heading, *failures]))
    if not missing:
        print("Nothing is missing from the cache.")


def _show(args: argparse.Namespace) -> None:
    """Print a cached text, or some of its pages, with each page's number in braces."""
    from rules_engine.texts import cache
    from rules_engine.texts.anchoring import extent

    text = cache.required(args.id)
    at, end = extent(text, args.pages)
    for place in text.places:
        if at <= place.start < end and place.label:
            print(f"{text.characters[at : place.start]}{{{place.label}}}", end="")
            at = place.start
    print(text.characters[at:end].rstrip())


def _anchor(args: argparse.Namespace) -> None:
    """Store the anchors that a worksheet describes, and print each passage for rereading."""
    from rules_engine.corpus.reader import DATA, read
    from rules_engine.texts import sharing, stored
    from rules_engine.texts.anchoring import is_cited, worked

    root = args.data or DATA
    statements = {
        f"{witness}.{game}.{number}": (each.at or said.at, each.text)
        for game, folder in read(root).every_game.items()
        for witness, said in folder.statements.items()
        for number, each in said.says.items()
    }
    locators = {name: locator for name, (locator, _) in statements.items()}
    games: dict[str, stored.Anchors] = {}
    faults = []
    for found in worked(args.worksheet.read_text("utf-8-sig", "replace"), locators):
        if isinstance(found, str):
            faults.append(found)
            continue
        name = found.statement
        own = games.setdefault(name.split(".")[1], {})
        own[name] = (*own.get(name, ()), found.anchor)
        cited, ours = statements.get(name, ("", ""))
        doubts = [f"opens alike in {plural(found.rivals, 'other place')}"] if found.rivals else []
        if cited and found.anchor.first and not is_cited(found.anchor.first, cited):
            doubts.append(f"cited as {cited}")
        if doubts or not args.quiet:
            print(f"{name}, {found.locator}", *(f"({doubt})" for doubt in doubts))
            whole = f"{found.passage[:150]} … {found.passage[-150:]}"
            print("  >", *(whole if name.endswith(stored.WHOLE) else found.passage).split())
            if ours:
                print("  =", *ours.split())
    if faults:
        heading = f"{args.worksheet} has {plural(len(faults), 'fault')}, so nothing was stored"
        raise EldestError("\n  ".join([heading, *faults]))
    for game, own in games.items():
        stored.write_game(root, game, stored.read_game(root, game) | own)
        print(f"Stored {plural(len(own), 'anchor')} in {stored.file_of(game)}.")
        if not sharing.remake(root, game):
            print("The cache lacks a text, so run `eldest texts measure` when it has them all.")


def _measure(args: argparse.Namespace) -> None:
    """Measure afresh the wording that each game's witnesses share, and store it."""
    from rules_engine.corpus.reader import DATA, read
    from rules_engine.texts import sharing

    games = read(root := args.data or DATA).every_game
    if lacking := [game for game in games if not sharing.remake(root, game)]:
        raise EldestError(f"the cache lacks a text on {listed(lacking)}: run `eldest texts fetch`")
    print(f"Measured the witnesses of {plural(len(games), 'game')}.")
