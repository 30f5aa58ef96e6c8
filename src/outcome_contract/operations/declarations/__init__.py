"""Each operation: its schemas, its handler, and its place on each surface. No logic is here."""
