"""Holding an operation's evidence to its producer's own JSON Schema. Needs the `evidence` extra."""
