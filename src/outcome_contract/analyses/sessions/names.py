"""Names: the short strings that queries compare, such as slugs, agent roots and models.

Unlike free text they are stored as they are, so they cannot hold what a database refuses.
"""

import re

MAX_NAME_LENGTH = 200
_UNFIT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def name_fault(text: str) -> str | None:
    """Why `text` cannot be a name, or None if it can."""
    if len(text) > MAX_NAME_LENGTH:
        return f"found {len(text):,} characters; expected at most {MAX_NAME_LENGTH}"
    if unfit := _UNFIT.search(text):
        return f"found U+{ord(unfit[0]):04X}; expected no control character or lone surrogate"
    return None


def as_name(text: str) -> str:
    """`text` cut and cleaned to be a name. For imported text, which no user could correct."""
    return _UNFIT.sub("\N{REPLACEMENT CHARACTER}", text[:MAX_NAME_LENGTH])
