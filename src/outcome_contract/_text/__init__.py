"""Text for people: wording, terminal output, tables and JUnit."""

from outcome_contract._text.wording import (
    did_you_mean,
    either,
    kind_of,
    located,
    nearest,
    plural,
    printable,
    show,
    type_named,
)

__all__ = [
    "did_you_mean",
    "either",
    "kind_of",
    "located",
    "nearest",
    "plural",
    "printable",
    "show",
    "type_named",
]
