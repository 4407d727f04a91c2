"""Count each book's uses of each term, and store the figures beside the terms."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(args: argparse.Namespace) -> None:
    from rules_engine.annotation.concordance import Concordance
    from rules_engine.corpus import counts
    from rules_engine.corpus.loader import load
    from rules_engine.corpus.reader import DATA
    from rules_engine.texts import cache
    from rules_engine.texts.catalogue import catalogue

    # With a book missing, its counts would be stored as nothing.
    texts = {witness: cache.required(witness) for witness in catalogue()}
    corpus = load()
    counted = counts.counted(corpus, {name: Concordance(text) for name, text in texts.items()})
    changed = counts.store(corpus, DATA, counted)
    print(f"Counted {len(counted)} terms in {len(texts)} books.")
    print(*(f"Wrote {name}" for name in changed) if changed else ["Nothing has changed."], sep="\n")
