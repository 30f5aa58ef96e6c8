"""The upkeep of SQLite's search indexes. On PostgreSQL there is none to do.

In SQLite 3.40, each `optimize` adds empty levels to an FTS5 index, and any SQLite takes an index
of more than 2,000 levels for corrupt. Each level adds two bytes to the index's structure record.
"""

from sqlalchemy import Connection

from outcome_contract.store.tables.search import INDEXED

_STRUCTURE = "id = 10"  # The row of an index's `_data` table that lists its levels.
_NO_LEVELS = bytes(7)
_WORN_BYTES, _BROKEN_BYTES = 1000, 4000


def purge(db: Connection) -> None:
    """Rewrite the indexes, which otherwise keep a deleted row's terms until they merge."""
    for index, size in _structure_sizes(db).items():
        _command(db, index, "rebuild" if size > _WORN_BYTES else "optimize")


def broken_indexes(db: Connection) -> list[str]:
    """Those that have too many levels. While there is one, its table cannot be written."""
    return [index for index, size in _structure_sizes(db).items() if size > _BROKEN_BYTES]


def mend(db: Connection) -> None:
    """Make each broken index again from its table."""
    for index in broken_indexes(db):
        # SQLite cannot rebuild, or even drop, an index whose structure it cannot read.
        db.exec_driver_sql(f"UPDATE {index}_data SET block = ? WHERE {_STRUCTURE}", (_NO_LEVELS,))
        _command(db, index, "rebuild")


def _structure_sizes(db: Connection) -> dict[str, int]:
    if db.dialect.name != "sqlite":
        return {}
    size_of = "SELECT length(block) FROM {}_data WHERE " + _STRUCTURE
    indexes = (f"{table.name}_index" for table in INDEXED)
    return {index: db.exec_driver_sql(size_of.format(index)).scalar_one() for index in indexes}


def _command(db: Connection, index: str, command: str) -> None:
    db.exec_driver_sql(f"INSERT INTO {index} ({index}) VALUES ('{command}')")
