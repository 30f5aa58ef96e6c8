"""Runs of the analyzer, and batches with their items."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    literal_column,
)

from outcome_contract.store.columns import Id, Instant, Json
from outcome_contract.store.tables.common import metadata, partial_index
from outcome_contract.store.tables.masked import Masked

batches = Table(
    "outcome_analysis_batches",
    metadata,
    Column("id", Id, primary_key=True),
    Column("status", Text, nullable=False),
    Column("started_via", Text, nullable=False),
    Column("by_agent", Boolean, nullable=False),
    Column("started_by_session_id", Id, ForeignKey("sessions.id", ondelete="SET NULL")),
    Column("genesis", Text, nullable=False),
    Column("concurrency", BigInteger, nullable=False),
    Column("filters", Json, nullable=False),
    Column("filter_summary", Json, nullable=False),
    Column("total_count", BigInteger, nullable=False),
    Column("created_at", Instant, nullable=False),
    Column("finished_at", Instant),
    # The analyzer that was confirmed: its command, masked, and the digest of the real one.
    Column("command", Json),
    Column("command_digest", Text),
    Column("held_count", BigInteger),  # Matches that were left to other batches.
    Column("moved_at", Instant),  # When an item last started or ended.
    Column("stop_reason", Text),  # Set if it stopped by itself.
    sqlite_autoincrement=True,
)

items = Table(
    "outcome_analysis_batch_items",
    metadata,
    Column("batch_id", Id, ForeignKey(batches.c.id, ondelete="CASCADE"), primary_key=True),
    Column("position", BigInteger, primary_key=True),
    Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False),
    Column("state", Text, nullable=False),
    Column("analysis_session_id", Id, ForeignKey("sessions.id", ondelete="SET NULL")),
    Column("error", Masked),
)

# Each run is also a session, whose target is the session analyzed. The two have the same id.
runs = Table(
    "outcome_analysis_runs",
    metadata,
    Column("id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("batch_id", Id, ForeignKey(batches.c.id, ondelete="SET NULL")),
    Column("by_agent", Boolean, nullable=False),
    Column("created_at", Instant, nullable=False),
    Column("runner", Text),  # Set once, by the process that starts the analyzer.
    Column("cuts", Json),
    Column("ended_at", Instant),
    Column("error", Masked),  # Its first line is ours. The rest may quote the analyzer.
    Column("command", Json),
    Column("command_digest", Text),
    Column("seen_at", Instant),  # Its runner's last sign of life.
    Column("exit_status", Integer),  # Set if the analyzer ended by itself and gave no tree.
    Column("read_version", BigInteger),  # Of the transcript in its prompt.
    # Kept only while it is open: the ids behind its prompt's labels, and a save that was refused.
    Column("event_ids", Json),
    Column("rejection", Json),
)

OPEN = runs.c.ended_at.is_(None)
RUNNING = batches.c.status == literal_column("'running'")

partial_index(
    "batches_one_agent_running", batches, "by_agent", RUNNING & batches.c.by_agent, unique=True
)
Index("batches_status", batches.c.status)
Index("batch_items_state", items.c.state, items.c.batch_id, items.c.position)
Index("batch_items_session", items.c.session_id)
Index("batch_items_run", items.c.analysis_session_id)
Index("runs_batch", runs.c.batch_id, runs.c.id)
partial_index("runs_open", runs, "created_at", OPEN)
