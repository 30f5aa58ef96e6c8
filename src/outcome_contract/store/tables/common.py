"""What the modules of tables share."""

from typing import Any

from sqlalchemy import Column, ColumnElement, Index, MetaData, Table

metadata = MetaData()


def partial_index(
    name: str, table: Table, columns: str, where: ColumnElement[Any], *, unique: bool = False
) -> None:
    """Index the rows that meet `where`, by `columns`, which spaces separate.

    A planner uses such an index only for a query with the same condition, so a value in `where`
    must be a literal, not a parameter. An index that should answer a query without its table ends
    with the columns of `where`, because older SQLite goes back to the table for them otherwise.
    """
    keys = [table.c[column] for column in columns.split()]
    Index(name, *keys, unique=unique, sqlite_where=where, postgresql_where=where)


def index_references(name: str, column: Column[Any]) -> None:
    """Index a foreign key that is mostly null, so that deleting what it points to is quick."""
    partial_index(name, column.table, column.name, column.is_not(None))
