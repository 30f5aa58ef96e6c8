"""A view's rows, in the form that a table or a chart takes."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import Any

Row = Mapping[str, Any]


def oldest_first(rows: Sequence[Row]) -> list[Row]:
    """A view's `trend`, oldest first. Each gains its `monday` and `after_gap`."""
    weeks: list[Row] = []
    for row in reversed(rows):
        monday = date.fromisoformat(row["key"])
        after_gap = bool(weeks) and monday - weeks[-1]["monday"] > timedelta(weeks=1)
        weeks.append({**row, "monday": monday, "after_gap": after_gap})
    return weeks


def keyed_rows(by_key: Mapping[str, Row]) -> list[Row]:
    """An object of rows as a list, in which each has its `key`."""
    return [{"key": key, **row} for key, row in by_key.items()]
