"""Expressions that SQLite and PostgreSQL spell differently."""

from typing import Any

from sqlalchemy import ColumnElement, func, literal_column
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class EitherDialect(FunctionElement[Any]):
    """`EitherDialect(on_sqlite, on_postgresql)` is whichever of the two the database speaks."""

    inherit_cache = True


@compiles(EitherDialect)
def _compile(element: EitherDialect, compiler: SQLCompiler, **options: Any) -> str:
    on_sqlite, on_postgresql = element.clauses
    chosen = on_sqlite if compiler.dialect.name == "sqlite" else on_postgresql
    return f"({compiler.process(chosen, **options)})"


def week_of(moment: ColumnElement[Any]) -> ColumnElement[str]:
    """The Monday of an `Instant`'s week, as YYYY-MM-DD."""
    return EitherDialect(
        func.date(func.date(moment), literal_column("'-6 days'"), literal_column("'weekday 1'")),
        func.to_char(
            func.date_trunc(literal_column("'week'"), moment), literal_column("'YYYY-MM-DD'")
        ),
    )
