"""Sessions. Their transcripts are in a table apart, so that no list query reads one."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    false,
    literal_column,
)

from outcome_contract.store.columns import Id, Instant, Json
from outcome_contract.store.tables.common import index_references, metadata, partial_index
from outcome_contract.store.tables.masked import Masked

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
    Column("title", Masked),
    Column("goal_check", Masked),
    # The transcript's measures. They are null for one that 0.1.0 stored.
    Column("agent_s", Double),
    Column("cost_usd", Double),
    Column("input_tokens", BigInteger),
    Column("output_tokens", BigInteger),
    Column("cache_read_tokens", BigInteger),
    Column("cache_write_tokens", BigInteger),
    Column("unpriced", Integer),
    Column("tool_calls", Integer),
    Column("tool_failures", Integer),
    # It goes up whenever what was said changes, and so tells whether a reading still holds.
    Column("transcript_version", Integer, nullable=False, server_default="0"),
    Column("forked_from", Text),  # A slug, since that session need not be stored.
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
    Column("events", Text, nullable=False),  # A JSON array, in ASCII.
    Column("masked", Boolean, nullable=False, server_default=false()),  # 0.1.0 masked nothing.
)

# Each session's tool calls, counted. A key that the transcript does not state is "".
tool_tallies = Table(
    "tool_tallies",
    metadata,
    Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("tool", Text, primary_key=True),
    Column("model", Text, primary_key=True),  # That of the reply which made the call.
    Column("week", Text, primary_key=True),  # The date of its Monday, in UTC.
    Column("total", Integer, nullable=False),  # With the calls whose result is not stated.
    Column("succeeded", Integer, nullable=False),
    Column("failed", Integer, nullable=False),
    Column("cancelled", Integer, nullable=False),
    Column("timed", Integer, nullable=False),  # The calls that the two durations cover.
    Column("total_ms", BigInteger, nullable=False),
    Column("longest_ms", BigInteger, nullable=False),
    Column("first_failed_at", Instant),
    Column("last_failed_at", Instant),
    sqlite_with_rowid=False,
)

# What import last found in each file, so that it need not read an untouched one again.
imported_files = Table(
    "imported_files",
    metadata,
    Column("path_digest", Text, primary_key=True),
    Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False),
    Column("reading", Json, nullable=False),
)

MEASURED = (
    *sessions.c["transcript_events", "agent_s", "cost_usd", "unpriced"],
    *sessions.c["input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens"],
    *sessions.c["tool_calls", "tool_failures"],
)

IN_LEDGER = (sessions.c.status == literal_column("'archived'")) & (
    sessions.c.analysis_target_id.is_(None)
)

Index("imported_files_session", imported_files.c.session_id)
Index("sessions_slug", sessions.c.slug, unique=True)
index_references("sessions_target", sessions.c.analysis_target_id)
index_references("sessions_requester", sessions.c.requesting_session_id)
partial_index(
    "sessions_ledger",
    sessions,
    "created_at id agent_root agent_runtime model root_outcome status analysis_target_id",
    IN_LEDGER,
)
