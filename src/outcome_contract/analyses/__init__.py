"""Sessions, their Segment trees, and the views over them. Needs the `analyses` extra.

A sub-package imports only those on the lines beneath its own:

    views, batches, importing, demo
    runs
    analyzer
    filters
    trees
    sessions
    events, search

Code outside this package imports only the names in a sub-package's `__all__`.
"""

from outcome_contract.errors import needs_extra

with needs_extra("analyses"):
    import sqlalchemy  # noqa: F401
