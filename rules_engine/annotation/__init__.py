"""Finds terms, cards, games and our own statements in any passage.

This package runs in the browser, so it needs only the standard library and never imports the
corpus. It works from an `index.Index`, which `rules_engine.corpus.annotating` makes.

Nothing here is public. Other programs read the output of `eldest annotate --json`.
"""
