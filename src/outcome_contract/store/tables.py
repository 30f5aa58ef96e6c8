"""The tables of sessions and analyses, as the newest migration leaves them.

Trees and transcripts have tables of their own, so that no list or stats query comes near one.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    literal_column,
)

from outcome_contract.store.columns import Id, Instant, Json

metadata = MetaData()

sessions = Table(
    "sessions",
    metadata,
    Column("id", Id, primary_key=True),
    Column("slug", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("agent_root", Text),
    Column("agent_runtime", Text),
    Column("model", Text),
    Column("created_at", Instant, nullable=False),
    Column("updated_at", Instant, nullable=False),
    Column("archived_at", Instant),
    Column("transcript_events", BigInteger, nullable=False, default=0),
    Column("transcript_bytes", BigInteger, nullable=False, default=0),
    # A copy from its current analysis, if any, so that the ledger is counted without a join.
    Column("root_outcome", Text),
    # A session with a target is itself an analysis, and stays out of the ledger.
    Column("analysis_target_id", Id, ForeignKey("sessions.id", ondelete="CASCADE")),
    Column("genesis", Text),
    Column("requested_via", Text),
    Column("requesting_session_id", Id, ForeignKey("sessions.id", ondelete="SET NULL")),
    Column("title", Json),
    Column("goal_check", Json),
    sqlite_autoincrement=True,  # A deleted session's id, which links may hold, is never reused.
)

transcript_pages = Table(
    "transcript_pages",
    metadata,
    Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("agent", Text, primary_key=True),  # A sub-agent's name, or "" for the main thread.
    Column("position", Integer, primary_key=True),
    Column("event_count", Integer, nullable=False),
    Column("text_bytes", Integer, nullable=False),
    Column("events", Json, nullable=False),
)

analyses = Table(
    "outcome_analyses",
    metadata,
    Column("id", Id, primary_key=True),
    Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False),
    Column("analyzer_session_id", Id, ForeignKey("sessions.id", ondelete="SET NULL")),
    Column("schema_version", Text, nullable=False),
    Column("agent_root", Text),
    Column("agent_runtime", Text),
    Column("model", Text),
    Column("session_created_at", Instant, nullable=False),
    Column("root_outcome", Text, nullable=False),
    Column("segment_count", Integer, nullable=False),
    Column("failure_segment_count", Integer, nullable=False),
    Column("max_depth", Integer, nullable=False),
    Column("analyzed_at", Instant, nullable=False),
    Column("superseded_at", Instant),
    Column("stale", Boolean, nullable=False, default=False),
    Column("notes", Json),
    sqlite_autoincrement=True,
)

trees = Table(
    "outcome_analysis_trees",
    metadata,
    Column(
        "analysis_id", Id, ForeignKey("outcome_analyses.id", ondelete="CASCADE"), primary_key=True
    ),
    Column("root", Json, nullable=False),
)

# A planner uses a partial index only when it sees the same literal in the query, not a parameter.
IN_LEDGER = (sessions.c.status == literal_column("'archived'")) & (
    sessions.c.analysis_target_id.is_(None)
)
CURRENT = analyses.c.superseded_at.is_(None)


def _partial(name: str, table: Table, columns: str, where: ColumnElement[Any], **kind: Any) -> None:
    keys = [table.c[column] for column in columns.split()]
    Index(name, *keys, sqlite_where=where, postgresql_where=where, **kind)


def _references(name: str, column: Column[Any]) -> None:
    _partial(name, column.table, column.name, column.is_not(None))


Index("sessions_slug", sessions.c.slug, unique=True)
_references("sessions_target", sessions.c.analysis_target_id)
_references("sessions_requester", sessions.c.requesting_session_id)
Index("analyses_session", analyses.c.session_id, analyses.c.id)
_references("analyses_analyzer", analyses.c.analyzer_session_id)
_partial("analyses_one_current", analyses, "session_id", CURRENT, unique=True)
_partial("analyses_recent", analyses, "analyzed_at id", CURRENT)

# These answer a view without its table. Each ends with the columns of its own condition,
# because older SQLite goes back to the table for them otherwise.
_partial(
    "sessions_ledger",
    sessions,
    "created_at id agent_root agent_runtime model root_outcome status analysis_target_id",
    IN_LEDGER,
)
_partial(
    "analyses_worst",
    analyses,
    "failure_segment_count segment_count id root_outcome session_created_at"
    " agent_root agent_runtime model superseded_at",
    CURRENT,
)
for _key, _others in {
    "agent_runtime": "agent_root model",
    "model": "agent_root agent_runtime",
    "agent_root": "agent_runtime model",
}.items():
    _partial(
        f"analyses_by_{_key}",
        analyses,
        f"{_key} root_outcome failure_segment_count segment_count session_created_at"
        f" {_others} superseded_at",
        CURRENT,
    )
