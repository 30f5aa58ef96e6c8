"""Putting a view's rows in the order that a table or a chart shows them in."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import Any

Row = Mapping[str, Any]

_WEEKS_DRAWN = 12


def in_order(rows: Iterable[Row], table: str, sort: str | None) -> list[Row]:
    """The rows as `sort` asks, if it names this table. Unknown values come last either way.

    `sort` is `TABLE:KEY`, or `TABLE:-KEY` for the greatest first. Dots in a key go into objects.
    """
    named, _, key = (sort or "").partition(":")
    if named != table:
        return list(rows)
    keyed = [(_value(row, key.removeprefix("-")), row) for row in rows]
    known = [pair for pair in keyed if pair[0] is not None]
    known.sort(key=lambda pair: pair[0], reverse=key.startswith("-"))
    return [row for _, row in known] + [row for value, row in keyed if value is None]


def _value(row: Row, key: str) -> Any:
    value: Any = row
    for step in key.split("."):
        value = value.get(step) if isinstance(value, Mapping) else None
    if isinstance(value, str):
        return value.casefold()
    return value if isinstance(value, int | float) else None


def latest_weeks(rows: Sequence[Row]) -> list[Row]:
    """The newest weeks that have a row, oldest first. Each gains its `monday` and `after_gap`."""
    weeks: list[Row] = []
    for row in reversed(rows[:_WEEKS_DRAWN]):
        monday = date.fromisoformat(row["key"])
        after_gap = bool(weeks) and monday - weeks[-1]["monday"] > timedelta(weeks=1)
        weeks.append({**row, "monday": monday, "after_gap": after_gap})
    return weeks


def keyed_rows(by_key: Mapping[str, Row]) -> list[Row]:
    """An object of rows as a list, in which each has its `key`."""
    return [{"key": key, **row} for key, row in by_key.items()]
