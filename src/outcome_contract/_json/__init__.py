"""Reading, writing and locating JSON text."""

from outcome_contract._json.reading import (
    EMPTY,
    TOO_DEEP,
    TOO_LARGE,
    WHITESPACE,
    Overflow,
    Unreadable,
    is_wide,
    load,
    read,
)
from outcome_contract._json.writing import as_bytes, encode, to_plain, without_surrogates

__all__ = [
    "EMPTY",
    "TOO_DEEP",
    "TOO_LARGE",
    "WHITESPACE",
    "Overflow",
    "Unreadable",
    "as_bytes",
    "encode",
    "is_wide",
    "load",
    "read",
    "to_plain",
    "without_surrogates",
]
