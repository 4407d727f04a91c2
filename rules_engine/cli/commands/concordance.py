"""Show each use of a word in the cached texts, in its line, with witness and page."""

import argparse

from rules_engine.core.errors import EldestError
from rules_engine.core.phrases import plural, quoted

WIDTH = 36
LONGEST = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "word",
        metavar="WORD",
        nargs="+",
        help="a word or phrase; a term of the glossary stands for all its forms",
    )
    parser.add_argument("--witness", metavar="W", help="only this one, by its id in `eldest texts`")


def run(args: argparse.Namespace) -> None:
    from rules_engine.annotation.concordance import Concordance
    from rules_engine.texts import cache

    forms = _forms(" ".join(args.word))
    texts = {args.witness: cache.required(args.witness)} if args.witness else cache.held()
    if not texts:
        raise EldestError("there are no texts in the cache: run `eldest texts fetch`")
    total = 0
    for witness, text in texts.items():
        book = Concordance(text)
        for use in book.uses(forms):
            line, total = book.line(*use, WIDTH), total + 1
            print(f"{witness:15} {line.locator:11} {line.before:>{WIDTH}}{line.word}{line.after}")
    print(f"{plural(total, 'use')} in {plural(len(texts), 'text')} of: {', '.join(forms)}")


def _forms(word: str) -> tuple[str, ...]:
    from rules_engine.annotation.lexicon import Words
    from rules_engine.corpus.counts import words_of
    from rules_engine.corpus.loader import load

    keys = Words(word).keys
    if not keys or len(word) > LONGEST or not word.isprintable():
        raise EldestError(f"{quoted(word)} is not a word or a short phrase: try one such as trump")
    terms = load().terms
    named = [term for term in terms.values() if Words(term.name).keys == keys]
    named = [terms[word]] if word in terms else named
    return tuple(dict.fromkeys(form for term in named for form in words_of(term))) or (word,)
