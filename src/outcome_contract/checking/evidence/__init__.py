"""Holding an operation's evidence to its producer's own JSON Schema.

Once for each schema, `loading` has `schemas` bundle it with the files that it refers to, `drafts`
and `misspellings` refuse what is wrong with it, and `runnable` rewrite it for the `engine`. Then
for each record, `rule` asks `fitting` for findings, which `wording` puts into words.

`names`, `folder` and `patterns` need nothing more; the rest needs the `evidence` extra.
"""
