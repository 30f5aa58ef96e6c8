"""The first stored format: sessions, analyses, runs and batches. There is no revision 0001."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, DateTime, ForeignKey, Integer, Text, text

from outcome_contract.store.columns import Id

revision = "0002"
down_revision = None

_BATCHES = "outcome_analysis_batches"


def upgrade() -> None:
    _create_sessions()
    _create_analyses()
    _create_batches()
    _create_items()
    _create_runs()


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


def _create_batches() -> None:
    op.create_table(
        _BATCHES,
        Column("id", Id, primary_key=True),
        Column("status", Text, nullable=False),
        Column("started_via", Text, nullable=False),
        Column("by_agent", Boolean, nullable=False),
        Column("started_by_session_id", Id, ForeignKey("sessions.id", ondelete="SET NULL")),
        Column("genesis", Text, nullable=False),
        Column("concurrency", BigInteger, nullable=False),
        Column("filters", Text, nullable=False),
        Column("filter_summary", Text, nullable=False),
        Column("total_count", BigInteger, nullable=False),
        Column("created_at", DateTime, nullable=False),
        Column("finished_at", DateTime),
        sqlite_autoincrement=True,
    )
    op.create_index("batches_status", _BATCHES, ["status"])
    _index(
        "batches_one_agent_running",
        _BATCHES,
        "by_agent",
        "status = 'running' AND by_agent",
        unique=True,
    )


def _create_items() -> None:
    table = "outcome_analysis_batch_items"
    op.create_table(
        table,
        Column("batch_id", Id, ForeignKey(f"{_BATCHES}.id", ondelete="CASCADE"), primary_key=True),
        Column("position", BigInteger, primary_key=True),
        Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False),
        Column("state", Text, nullable=False),
        Column("analysis_session_id", Id, ForeignKey("sessions.id", ondelete="SET NULL")),
        Column("error", Text),
    )
    op.create_index("batch_items_state", table, ["state", "batch_id", "position"])
    op.create_index("batch_items_session", table, ["session_id"])
    op.create_index("batch_items_run", table, ["analysis_session_id"])


def _create_runs() -> None:
    table = "outcome_analysis_runs"
    op.create_table(
        table,
        Column("id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
        Column("batch_id", Id, ForeignKey(f"{_BATCHES}.id", ondelete="SET NULL")),
        Column("by_agent", Boolean, nullable=False),
        Column("created_at", DateTime, nullable=False),
        Column("runner", Text),
        Column("cuts", Text),
        Column("ended_at", DateTime),
        Column("error", Text),
    )
    _index("runs_open", table, "created_at", "ended_at IS NULL")


def _index(name: str, table: str, columns: str, where: str, *, unique: bool = False) -> None:
    partial = text(where)
    op.create_index(
        name, table, columns.split(), unique=unique, sqlite_where=partial, postgresql_where=partial
    )
