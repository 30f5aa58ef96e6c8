"""Holding an operation's evidence to its producer's own JSON Schema.

`names`, `folder` and `patterns` need nothing more; the rest needs the `evidence` extra.
"""
