"""Column types that behave alike on SQLite and PostgreSQL."""

import json
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import BigInteger, DateTime, Dialect, Integer, Text, TypeDecorator

# SQLite numbers rows by itself only in a column declared exactly INTEGER, which is 64 bits there.
Id = BigInteger().with_variant(Integer(), "sqlite")

ascii_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


class Json(TypeDecorator[Any]):
    """Any JSON value, a plain string included, kept as ASCII JSON text.

    Both databases refuse a lone surrogate in text, and PostgreSQL refuses NUL, in `jsonb` too.
    As escapes they survive, so every piece of users' free text goes in a column of this type.
    """

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        return None if value is None else ascii_json(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return None if value is None else json.loads(value)


class Instant(TypeDecorator[datetime]):
    """An aware datetime, kept in UTC whatever the zone of the server or the connection."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)
