"""Sessions. Their transcripts are in a table apart, so that no list query reads one."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    literal_column,
)

from outcome_contract.store.columns import Id, Instant, Json
from outcome_contract.store.tables.common import index_references, metadata, partial_index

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

IN_LEDGER = (sessions.c.status == literal_column("'archived'")) & (
    sessions.c.analysis_target_id.is_(None)
)

Index("sessions_slug", sessions.c.slug, unique=True)
index_references("sessions_target", sessions.c.analysis_target_id)
index_references("sessions_requester", sessions.c.requesting_session_id)
partial_index(
    "sessions_ledger",
    sessions,
    "created_at id agent_root agent_runtime model root_outcome status analysis_target_id",
    IN_LEDGER,
)
