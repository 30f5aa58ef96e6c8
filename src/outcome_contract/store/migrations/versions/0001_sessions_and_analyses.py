"""Sessions with their transcripts, and analyses with their trees."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, DateTime, ForeignKey, Integer, Text, text

from outcome_contract.store.columns import Id

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_sessions()
    _create_analyses()


def _create_sessions() -> None:
    op.create_table(
        "sessions",
        Column("id", Id, primary_key=True),
        Column("slug", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("agent_root", Text),
        Column("agent_runtime", Text),
        Column("model", Text),
        Column("created_at", DateTime, nullable=False),
        Column("updated_at", DateTime, nullable=False),
        Column("archived_at", DateTime),
        Column("transcript_events", BigInteger, nullable=False),
        Column("transcript_bytes", BigInteger, nullable=False),
        Column("root_outcome", Text),
        Column("analysis_target_id", Id, ForeignKey("sessions.id", ondelete="CASCADE")),
        Column("genesis", Text),
        Column("requested_via", Text),
        Column("requesting_session_id", Id, ForeignKey("sessions.id", ondelete="SET NULL")),
        Column("title", Text),
        Column("goal_check", Text),
        sqlite_autoincrement=True,
    )
    op.create_index("sessions_slug", "sessions", ["slug"], unique=True)
    _index("sessions_target", "sessions", "analysis_target_id", "analysis_target_id IS NOT NULL")
    _index(
        "sessions_requester",
        "sessions",
        "requesting_session_id",
        "requesting_session_id IS NOT NULL",
    )
    _index(
        "sessions_ledger",
        "sessions",
        "created_at id agent_root agent_runtime model root_outcome status analysis_target_id",
        "status = 'archived' AND analysis_target_id IS NULL",
    )
    op.create_table(
        "transcript_pages",
        Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
        Column("agent", Text, primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("event_count", Integer, nullable=False),
        Column("text_bytes", Integer, nullable=False),
        Column("events", Text, nullable=False),
    )


def _create_analyses() -> None:
    table, current = "outcome_analyses", "superseded_at IS NULL"
    op.create_table(
        table,
        Column("id", Id, primary_key=True),
        Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False),
        Column("analyzer_session_id", Id, ForeignKey("sessions.id", ondelete="SET NULL")),
        Column("schema_version", Text, nullable=False),
        Column("agent_root", Text),
        Column("agent_runtime", Text),
        Column("model", Text),
        Column("session_created_at", DateTime, nullable=False),
        Column("root_outcome", Text, nullable=False),
        Column("segment_count", Integer, nullable=False),
        Column("failure_segment_count", Integer, nullable=False),
        Column("max_depth", Integer, nullable=False),
        Column("analyzed_at", DateTime, nullable=False),
        Column("superseded_at", DateTime),
        Column("stale", Boolean, nullable=False),
        Column("notes", Text),
        sqlite_autoincrement=True,
    )
    op.create_index("analyses_session", table, ["session_id", "id"])
    _index("analyses_analyzer", table, "analyzer_session_id", "analyzer_session_id IS NOT NULL")
    _index("analyses_one_current", table, "session_id", current, unique=True)
    _index("analyses_recent", table, "analyzed_at id", current)
    _index(
        "analyses_worst",
        table,
        "failure_segment_count segment_count id root_outcome session_created_at"
        " agent_root agent_runtime model superseded_at",
        current,
    )
    for key, others in {
        "agent_runtime": "agent_root model",
        "model": "agent_root agent_runtime",
        "agent_root": "agent_runtime model",
    }.items():
        columns = f"{key} root_outcome failure_segment_count segment_count session_created_at"
        _index(f"analyses_by_{key}", table, f"{columns} {others} superseded_at", current)
    op.create_table(
        "outcome_analysis_trees",
        Column("analysis_id", Id, ForeignKey(f"{table}.id", ondelete="CASCADE"), primary_key=True),
        Column("root", Text, nullable=False),
    )


def _index(name: str, table: str, columns: str, where: str, *, unique: bool = False) -> None:
    partial = text(where)
    op.create_index(
        name, table, columns.split(), unique=unique, sqlite_where=partial, postgresql_where=partial
    )
