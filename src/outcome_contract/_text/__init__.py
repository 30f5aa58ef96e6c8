"""Text for people.

Import `terminal`, `tables` and `junit` by name: they are left out so that a check starts quickly.
"""

from outcome_contract._text.widths import display_width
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
    "display_width",
    "either",
    "kind_of",
    "located",
    "nearest",
    "plural",
    "printable",
    "show",
    "type_named",
]
