"""What is derived from sessions and trees so that they can be found: all of it can be made again.

A column of terms holds them with spaces between. SQLite indexes it with FTS5, and PostgreSQL
with GIN, and neither does more to a term than compare it.
"""

from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Double,
    ForeignKey,
    Index,
    Integer,
    Select,
    Table,
    Text,
    column,
    event,
    func,
    literal_column,
    select,
    table,
    true,
)

from outcome_contract.store.columns import Id, Json
from outcome_contract.store.tables.common import metadata
from outcome_contract.store.tables.dialects import EitherDialect

session_terms = Table(
    "session_terms",
    metadata,
    Column("id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("about_terms", Text, nullable=False),  # Of its title and its goal check.
    Column("tree_terms", Text, nullable=False),
    Column("transcript_terms", Text, nullable=False),
)

# The Failures of each current tree, depth first.
failed_segments = Table(
    "failed_segments",
    metadata,
    Column("id", Id, primary_key=True),
    Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False),
    Column("position", Integer, nullable=False),
    # Its cost, or -1 if that is unknown: the two databases sort null at opposite ends.
    Column("rank", Double, nullable=False),
    Column("segment", Json, nullable=False),
    Column("segment_terms", Text, nullable=False),
)
Index("failed_segments_session", failed_segments.c.session_id)
Index(
    "failed_segments_costliest",
    failed_segments.c.rank.desc(),
    failed_segments.c.session_id.desc(),
    *failed_segments.c["position", "id"],
)

# What has yet to be derived for a session, after an upgrade or a change to its transcript.
backlog = Table(
    "backlog",
    metadata,
    Column("job", Text, primary_key=True),
    Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
)
Index("backlog_session", backlog.c.session_id)

INDEXED = (session_terms, failed_segments)


def has_terms(indexed: Table, terms: str) -> ColumnElement[bool]:
    """Whether a row of `indexed` has every one of `terms`."""
    # Inside a subquery the terms are hidden from PostgreSQL's planner, which for a common one
    # would skip the index and split the text of every row.
    wanted = select(func.string_to_array(terms, " ")).scalar_subquery()
    held = literal_column(_as_array(_columns(indexed)), Text)
    return EitherDialect(indexed.c.id.in_(_fts_matches(indexed, terms)), held.op("@>")(wanted))


def session_has_terms(session_id: ColumnElement[int], terms: str) -> ColumnElement[bool]:
    """Whether the session with this id has every one of `terms`."""
    on_sqlite = _fts_matches(session_terms, terms)
    on_postgresql = select(session_terms.c.id).where(has_terms(session_terms, terms))
    # IS TRUE makes the matches a set to test rows against, rather than a row to fetch for each.
    return EitherDialect(*(session_id.in_(ids).is_(true()) for ids in (on_sqlite, on_postgresql)))


def index_statements(name: str, columns: list[str]) -> dict[str, list[str]]:
    """By database, the statements that index the terms in `columns` of the table `name`.

    Revision 0003 runs these too, and must go on running exactly these.
    """
    index, listed = f"{name}_index", ", ".join(columns)
    new, old = (", ".join(f"{row}.{each}" for each in ["id", *columns]) for row in ("new", "old"))
    add = f"INSERT INTO {index} (rowid, {listed}) VALUES ({new});"
    drop = f"INSERT INTO {index} ({index}, rowid, {listed}) VALUES ('delete', {old});"
    options = f"content={name}, content_rowid=id, detail=none, columnsize=0, tokenize=ascii"
    return {
        "sqlite": [
            f"CREATE VIRTUAL TABLE {index} USING fts5({listed}, {options})",
            f"CREATE TRIGGER {name}_added AFTER INSERT ON {name} BEGIN {add} END",
            f"CREATE TRIGGER {name}_changed AFTER UPDATE ON {name} BEGIN {drop} {add} END",
            f"CREATE TRIGGER {name}_deleted AFTER DELETE ON {name} BEGIN {drop} END",
        ],
        "postgresql": [f"CREATE INDEX {index} ON {name} USING gin ({_as_array(columns)})"],
    }


def _fts_matches(indexed: Table, terms: str) -> Select[Any]:
    fts = table(f"{indexed.name}_index", column("rowid"))
    return select(fts.c.rowid).where(literal_column(fts.name).op("MATCH")(terms))


def _columns(indexed: Table) -> list[str]:
    return [each.name for each in indexed.c if each.name.endswith("_terms")]


def _as_array(columns: list[str]) -> str:
    joined = " || ' ' || ".join(columns)
    return f"(string_to_array({joined}, ' ') COLLATE \"C\")"


def _create_index(indexed: Table, db: Connection, **_: object) -> None:
    for statement in index_statements(indexed.name, _columns(indexed))[db.dialect.name]:
        db.exec_driver_sql(statement)


for _table in INDEXED:
    event.listen(_table, "after_create", _create_index)
