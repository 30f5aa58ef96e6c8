"""The order of a view's rows, which spans all of its pages."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Literal, NamedTuple, Self, TypeVar

from sqlalchemy import ColumnElement

from outcome_contract._text import did_you_mean, either, show
from outcome_contract.catalogue import schema
from outcome_contract.errors import Refused

Order = Literal["asc", "desc"]
T = TypeVar("T")

_TEXT_KEYS = ("title", "root_outcome", "label")


class Sort(NamedTuple):
    """A key of the rows, and a direction.

    In either direction, rows whose value is unknown come last, and rows with equal values keep the
    view's usual order. So each row is on exactly one page.
    """

    key: str
    order: Order

    @classmethod
    def asked(cls, view: str, key: str | None, order: Order | None, usual: Self) -> Self:
        """The sort that a caller asked of `view`, whose schema lists the keys that it allows.

        Unless `order` says otherwise, text starts at A, and numbers and times at the greatest.
        """
        if key is None:
            return cls(usual.key, order or usual.order)
        if key not in (keys := _keys_of(view)):
            problem = f"it cannot be sorted by {show(key)}{did_you_mean(key, keys)}"
            raise Refused("invalid-input", f"the {view} view", problem, f"use {either(keys)}")
        return cls(key, order or ("asc" if key in _TEXT_KEYS else "desc"))

    def to_json_value(self) -> dict[str, str]:
        """The keys with which a view states its order."""
        return {"sort": self.key, "order": self.order}

    def in_sql(self, value: ColumnElement[Any]) -> ColumnElement[Any]:
        """The ORDER BY term for `value`."""
        return (value.desc() if self.order == "desc" else value.asc()).nulls_last()

    def in_python(self, rows: Iterable[T], value_of: Callable[[T], Any]) -> list[T]:
        """`rows`, which come in the view's usual order, in this one. Case is ignored."""
        known, unknown = [], []
        for row in rows:
            if (value := value_of(row)) is None:
                unknown.append(row)
            else:
                known.append((value.casefold() if isinstance(value, str) else value, row))
        known.sort(key=lambda pair: pair[0], reverse=self.order == "desc")
        return [row for _, row in known] + unknown


#: The usual order of rows that each stand for a week, whose label is its date.
NEWEST_WEEK = Sort("label", "desc")


@cache
def _keys_of(view: str) -> list[str]:
    return list(schema(f"{view}-view")["properties"]["sort"]["enum"])
