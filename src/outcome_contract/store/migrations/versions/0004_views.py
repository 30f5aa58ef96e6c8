"""What the second stored format changes for views: costs and weeks in the stats, and search."""

from alembic import op
from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    Text,
    column,
    false,
    table,
    text,
)

from outcome_contract.store.columns import Id
from outcome_contract.store.tables.dialects import week_of
from outcome_contract.store.tables.search import index_statements

revision = "0004"
down_revision = "0003"

_ANALYSES = "outcome_analyses"
_CURRENT = "superseded_at IS NULL"


def upgrade() -> None:
    _add_costs_and_weeks()
    _mark_masked_trees()
    _reindex_stats()
    _create_search()
    _create_backlog()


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
