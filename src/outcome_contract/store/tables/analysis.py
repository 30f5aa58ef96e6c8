"""Analyses. Their trees are in a table apart, so that no list or stats query reads one."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    false,
)

from outcome_contract.store.columns import Id, Instant, Json
from outcome_contract.store.tables.common import index_references, metadata, partial_index
from outcome_contract.store.tables.masked import Masked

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
    Column("notes", Masked),
    Column("session_week", Text),  # The Monday of `session_created_at`, as YYYY-MM-DD.
    # What the session and its Failures cost, as far as that is known, and whether all of it is.
    Column("cost_usd", Double),
    Column("failed_cost_usd", Double),
    Column("costed", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

trees = Table(
    "outcome_analysis_trees",
    metadata,
    Column(
        "analysis_id", Id, ForeignKey("outcome_analyses.id", ondelete="CASCADE"), primary_key=True
    ),
    Column("root", Json, nullable=False),
    Column("masked", Boolean, nullable=False, server_default=false()),  # 0.1.0 masked nothing.
)

CURRENT = analyses.c.superseded_at.is_(None)


Index("analyses_session", analyses.c.session_id, analyses.c.id)
index_references("analyses_analyzer", analyses.c.analyzer_session_id)
partial_index("analyses_one_current", analyses, "session_id", CURRENT, unique=True)
partial_index("analyses_recent", analyses, "analyzed_at id", CURRENT)

# These answer the stats without reading the table.
_FILTERED = "session_created_at session_id"
partial_index(
    "analyses_worst",
    analyses,
    f"failure_segment_count segment_count id root_outcome costed {_FILTERED}"
    " agent_root agent_runtime model superseded_at",
    CURRENT,
)
for _key, _others in {
    "agent_runtime": "agent_root model",
    "model": "agent_root agent_runtime",
    "agent_root": "agent_runtime model",
    "session_week": "agent_root agent_runtime model",
}.items():
    partial_index(
        f"analyses_by_{_key}",
        analyses,
        f"{_key} root_outcome failure_segment_count costed segment_count cost_usd failed_cost_usd"
        f" {_FILTERED} {_others} superseded_at",
        CURRENT,
    )
