"""Tables for a terminal."""

from collections.abc import Iterable, Sequence
from unicodedata import combining, east_asian_width

from outcome_contract._text import printable


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Rows in columns, each on one line. A heading that starts with `>` is aligned right.

    The last column is not padded, so that is the place for text of any length.
    """
    lines = [[heading.removeprefix(">") for heading in headings]]
    lines += [[cell(value) for value in row] for row in rows]
    for at, heading in enumerate(headings):
        right = heading.startswith(">")
        if right or at < len(headings) - 1:
            width = max(_width(line[at]) for line in lines)
            for line in lines:
                gap = " " * (width - _width(line[at]))
                line[at] = gap + line[at] if right else line[at] + gap
    return "\n".join("  ".join(line).rstrip() for line in lines)


def cell(value: object) -> str:
    """A value on one line, with nothing in it that a terminal would obey. None is a dash."""
    return "-" if value is None else printable(str(value)).replace("\t", "\\t")


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(1 + (east_asian_width(char) in "WF") for char in text if not combining(char))
