"""Analyzer runs, and batches with their items."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, DateTime, ForeignKey, Text, text

from outcome_contract.store.columns import Id

revision = "0002"
down_revision = "0001"

_BATCHES = "outcome_analysis_batches"


def upgrade() -> None:
    _create_batches()
    _create_items()
    _create_runs()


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
    where = text("status = 'running' AND by_agent")
    op.create_index(
        "batches_one_agent_running",
        _BATCHES,
        ["by_agent"],
        unique=True,
        sqlite_where=where,
        postgresql_where=where,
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
    where = text("ended_at IS NULL")
    op.create_index("runs_open", table, ["created_at"], sqlite_where=where, postgresql_where=where)
