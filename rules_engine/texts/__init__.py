"""The witnesses' own words, which the project never holds, and our positions in them.

`catalogue` names the public transcriptions, `cache` keeps the user's copies, and `readers` makes a
`model.Text` of one. `anchors` says where a statement stands, and `finding` finds it again in any
printing. Those two and `folding` run in the browser. `docs/manual/texts.md` has the whole story.

Nothing here is public.
"""
