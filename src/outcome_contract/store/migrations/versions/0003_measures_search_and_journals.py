"""The second stored format: measures, masking, search, watched runs, journals and sign-outs."""

from datetime import UTC, datetime

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    Text,
    column,
    false,
    table,
    text,
)

from outcome_contract.store.columns import Id
from outcome_contract.store.tables.dialects import week_of
from outcome_contract.store.tables.search import index_statements

revision = "0003"
down_revision = "0002"

_ANALYSES = "outcome_analyses"
_BATCHES = "outcome_analysis_batches"
_RUNS = "outcome_analysis_runs"
_CURRENT = "superseded_at IS NULL"


def upgrade() -> None:
    _measure_sessions()
    _mark_masked_pages()
    _create_tool_tallies()
    _create_imported_files()
    _add_costs_and_weeks()
    _mark_masked_trees()
    _reindex_stats()
    _create_search()
    _create_backlog()
    _record_the_analyzer()
    _track_batches()
    _track_runs()
    _create_journal_lines()
    _create_sign_outs()


def _measure_sessions() -> None:
    for name in ("agent_s", "cost_usd"):
        op.add_column("sessions", Column(name, Double))
    for name in ("input", "output", "cache_read", "cache_write"):
        op.add_column("sessions", Column(f"{name}_tokens", BigInteger))
    for name in ("unpriced", "tool_calls", "tool_failures"):
        op.add_column("sessions", Column(name, Integer))
    version = Column("transcript_version", Integer, nullable=False, server_default="0")
    op.add_column("sessions", version)
    op.add_column("sessions", Column("forked_from", Text))


def _mark_masked_pages() -> None:
    masked = Column("masked", Boolean, nullable=False, server_default=false())
    op.add_column("transcript_pages", masked)


def _create_tool_tallies() -> None:
    op.create_table(
        "tool_tallies",
        Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
        *(Column(name, Text, primary_key=True) for name in ("tool", "model", "week")),
        *(
            Column(name, Integer, nullable=False)
            for name in ("total", "succeeded", "failed", "cancelled", "timed")
        ),
        Column("total_ms", BigInteger, nullable=False),
        Column("longest_ms", BigInteger, nullable=False),
        Column("first_failed_at", DateTime),
        Column("last_failed_at", DateTime),
        sqlite_with_rowid=False,
    )


def _create_imported_files() -> None:
    op.create_table(
        "imported_files",
        Column("path_digest", Text, primary_key=True),
        Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False),
        Column("reading", Text, nullable=False),
    )
    op.create_index("imported_files_session", "imported_files", ["session_id"])


def _add_costs_and_weeks() -> None:
    op.add_column(_ANALYSES, Column("session_week", Text))
    op.add_column(_ANALYSES, Column("cost_usd", Double))
    op.add_column(_ANALYSES, Column("failed_cost_usd", Double))
    op.add_column(_ANALYSES, Column("costed", Boolean, nullable=False, server_default=false()))
    stored = table(_ANALYSES, column("session_week"), column("session_created_at"))
    op.execute(stored.update().values(session_week=week_of(stored.c.session_created_at)))


def _mark_masked_trees() -> None:
    masked = Column("masked", Boolean, nullable=False, server_default=false())
    op.add_column("outcome_analysis_trees", masked)


def _reindex_stats() -> None:
    for name in ("worst", "by_agent_runtime", "by_model", "by_agent_root"):
        op.drop_index(f"analyses_{name}")
    filtered = "session_created_at session_id"
    counted = "root_outcome failure_segment_count costed segment_count cost_usd failed_cost_usd"
    for name, columns in {
        "worst": f"failure_segment_count segment_count id root_outcome costed {filtered}"
        " agent_root agent_runtime model",
        "by_agent_runtime": f"agent_runtime {counted} {filtered} agent_root model",
        "by_model": f"model {counted} {filtered} agent_root agent_runtime",
        "by_agent_root": f"agent_root {counted} {filtered} agent_runtime model",
        "by_session_week": f"session_week {counted} {filtered} agent_root agent_runtime model",
    }.items():
        keys, where = [*columns.split(), "superseded_at"], text(_CURRENT)
        op.create_index(
            f"analyses_{name}", _ANALYSES, keys, sqlite_where=where, postgresql_where=where
        )


def _create_search() -> None:
    parts = ["about_terms", "tree_terms", "transcript_terms"]
    op.create_table(
        "session_terms",
        Column("id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
        *(Column(part, Text, nullable=False) for part in parts),
    )
    op.create_table(
        "failed_segments",
        Column("id", Id, primary_key=True),
        Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False),
        Column("position", Integer, nullable=False),
        Column("rank", Double, nullable=False),
        Column("segment", Text, nullable=False),
        Column("segment_terms", Text, nullable=False),
    )
    op.create_index("failed_segments_session", "failed_segments", ["session_id"])
    op.create_index(
        "failed_segments_costliest",
        "failed_segments",
        [text("rank DESC"), text("session_id DESC"), "position", "id"],
    )
    for name, columns in {"session_terms": parts, "failed_segments": ["segment_terms"]}.items():
        for statement in index_statements(name, columns)[op.get_bind().dialect.name]:
            op.execute(statement)


def _create_backlog() -> None:
    """Indexing what is stored needs the masker and takes time, so it waits for the first need."""
    op.create_table(
        "backlog",
        Column("job", Text, primary_key=True),
        Column("session_id", Id, ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    )
    op.create_index("backlog_session", "backlog", ["session_id"])
    queue = "INSERT INTO backlog (job, session_id) SELECT"
    op.execute(f"{queue} 'terms', id FROM sessions WHERE analysis_target_id IS NULL")
    op.execute(f"{queue} 'failures', session_id FROM {_ANALYSES} WHERE {_CURRENT}")


def _record_the_analyzer() -> None:
    for name in (_BATCHES, _RUNS):
        op.add_column(name, Column("command", Text))
        op.add_column(name, Column("command_digest", Text))


def _track_batches() -> None:
    op.add_column(_BATCHES, Column("held_count", BigInteger))
    op.add_column(_BATCHES, Column("moved_at", DateTime))
    op.add_column(_BATCHES, Column("stop_reason", Text))


def _track_runs() -> None:
    op.add_column(_RUNS, Column("seen_at", DateTime))
    op.add_column(_RUNS, Column("exit_status", Integer))
    op.add_column(_RUNS, Column("read_version", BigInteger))
    op.add_column(_RUNS, Column("event_ids", Text))
    op.add_column(_RUNS, Column("rejection", Text))
    op.create_index("runs_batch", _RUNS, ["batch_id", "id"])
    # An open run's silence is counted from the upgrade.
    runs = table(_RUNS, column("seen_at", DateTime), column("ended_at"))
    now = datetime.now(UTC).replace(tzinfo=None)
    op.execute(runs.update().where(runs.c.ended_at.is_(None)).values(seen_at=now))


def _create_journal_lines() -> None:
    op.create_table(
        "journal_lines",
        Column("journal", Text, primary_key=True),
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("summary", Text, nullable=False),
        Column("measures", LargeBinary),
        Column("operation_key", LargeBinary),
        Column("last_id", Text, nullable=False),
        Column("text", LargeBinary, nullable=False),
    )
    op.create_index("journal_lines_by_operation", "journal_lines", ["operation_key"], unique=True)
    header = text("number = 0")
    op.create_index(
        "journal_headers",
        "journal_lines",
        ["journal"],
        sqlite_where=header,
        postgresql_where=header,
    )


def _create_sign_outs() -> None:
    op.create_table(
        "sign_outs",
        Column("cookie_id", Text, nullable=False),
        Column("expires_at", DateTime, nullable=False),
    )
    op.create_index("sign_outs_cookie", "sign_outs", ["cookie_id"])
