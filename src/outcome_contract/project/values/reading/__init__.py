"""From a schema of any draft to clauses: `reader` follows references, `keywords` does the rest."""
