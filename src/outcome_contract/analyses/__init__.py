"""Sessions, their Segment trees, and the views over them. Needs the `analyses` extra."""

from outcome_contract.errors import needs_extra

with needs_extra("analyses"):
    import sqlalchemy  # noqa: F401
