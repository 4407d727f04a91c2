"""The witnesses, statements, rules, terms and deals: TOML under `data/`, and what reads it.

`files` is the shape of what is typed. `model` is what `load` makes of it, with every edition
worked out, and is also the shape of the export. `check` finds the broken links between the parts.

Nothing here is public. Other programs read the export, whose keys are kept.
"""
