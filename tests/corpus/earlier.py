"""The export of an imagined earlier release, which differs from this one in known ways."""

from rules_engine.corpus.loader import load

# The id of each thing that differs, what has happened to it, and the parts in which it has.
DIFFERENCES = [
    ("all-fours.high", "changed", ["note of a contradiction"]),
    ("all-fours.low", "changed", ["wording", "other readings", "reason"]),
    ("all-fours.cassell", "added", None),
    ("cotton-1674.all-fours.1", "changed", ["wording"]),
    ("guimbarde.follow", "changed", ["standing"]),
    ("guimbarde.end", "added", None),
    ("eldest", "changed", ["meaning"]),
    ("guimbarde.vole", "removed", None),
]


def earlier_export():
    export = load().model_dump(mode="json") | {"release": "0.0.1"}
    all_fours = export["games"]["all-fours"]
    del all_fours["editions"]["cassell"]
    for edition in all_fours["editions"].values():
        edition["rules"]["all-fours.high"]["conflict"] = "Another."
    low = all_fours["editions"]["foster-1914"]["rules"]["all-fours.low"]
    low["text"] = low["text"].replace("worst", "<b>least</b>")
    low["reason"] = "Another."
    next(each for each in low["readings"] if not each["chosen"])["text"] = "Nobody scores it."
    all_fours["testimony"]["cotton-1674"]["statements"][0]["text"] = "It is \x1b[2Jplayed in Kent."
    rules = export["games"]["guimbarde"]["editions"]["parlett-2008"]["rules"]
    rules["guimbarde.follow"]["standing"] = "inferred"
    rules["guimbarde.vole"] = rules.pop("guimbarde.end")
    # To mark a term is no change.
    rules["guimbarde.deal"]["text"] = rules["guimbarde.deal"]["text"].replace("each", "[[each]]")
    export["terms"]["eldest"]["meaning"] = "The oldest player."
    return export
