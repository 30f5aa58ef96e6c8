"""Tables for a terminal."""

import textwrap
from collections.abc import Iterable, Sequence

from outcome_contract._text.widths import display_width
from outcome_contract._text.wording import printable

_GAP = "  "
_CUT = "..."


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Rows in columns, each on one line. A heading that starts with `>` is aligned right.

    The last column is not padded, so that is the place for text of any length.
    """
    titles = [heading.removeprefix(">") for heading in headings]
    right = {at for at, heading in enumerate(headings) if heading.startswith(">")}
    return "\n".join(_GAP.join(line).rstrip() for line in _aligned([titles, *rows], right))


def listing(rows: Iterable[Sequence[object]], width: int) -> str:
    """A table without headings, whose last column is cut at a word to fit in `width`."""
    lines = []
    for *cells, text in _aligned(rows, right=set()):
        start = _GAP.join([*cells, ""])
        room = max(width - display_width(start), len(_CUT))
        lines.append(start + textwrap.shorten(text, room, placeholder=_CUT))
    return "\n".join(lines)


def cell(value: object) -> str:
    """A value on one line, with nothing in it that a terminal would obey. None is a dash."""
    return "-" if value is None else printable(str(value)).replace("\t", "\\t")


def _aligned(rows: Iterable[Sequence[object]], right: set[int]) -> list[list[str]]:
    """Each row's cells, padded to the width of their columns. `right` holds column numbers."""
    lines = [[cell(value) for value in row] for row in rows]
    columns = list(zip(*lines, strict=True))
    for at, column in enumerate(columns):
        if at in right or at < len(columns) - 1:
            width = max(map(display_width, column))
            for line, text in zip(lines, column, strict=True):
                padding = " " * (width - display_width(text))
                line[at] = padding + text if at in right else text + padding
    return lines
