"""A stored analysis, in the form that every surface gives."""

from typing import Any

from sqlalchemy import Connection, Row, bindparam, select

from outcome_contract.analyses.sessions.times import iso
from outcome_contract.analyses.trees.segments import masked
from outcome_contract.store.tables import CURRENT, analyses, trees

_WITH_TREE = (
    select(analyses, trees.c.root, trees.c.masked)
    .join(trees)
    .where(analyses.c.session_id == bindparam("session"))
)
_CURRENT_ONE = _WITH_TREE.where(CURRENT)
_BY_ID = _WITH_TREE.where(analyses.c.id == bindparam("id"))


def describe_analysis(analysis: Row[Any]) -> dict[str, Any]:
    """An analysis as every surface gives it, without its tree."""
    return {
        "id": analysis.id,
        "session_id": analysis.session_id,
        "analyzer_session_id": analysis.analyzer_session_id,
        "schema_version": analysis.schema_version,
        "notes": analysis.notes,
        "agent_root": analysis.agent_root,
        "agent_runtime": analysis.agent_runtime,
        "model": analysis.model,
        "session_created_at": iso(analysis.session_created_at),
        "root_outcome": analysis.root_outcome,
        "segment_count": analysis.segment_count,
        "failure_segment_count": analysis.failure_segment_count,
        "success_segment_count": analysis.segment_count - analysis.failure_segment_count,
        "max_depth": analysis.max_depth,
        "analyzed_at": iso(analysis.analyzed_at),
        "superseded_at": iso(analysis.superseded_at),
        "stale": analysis.stale,
    }


def load_analysis(
    db: Connection, session_id: int, analysis_id: int | None = None
) -> dict[str, Any] | None:
    """One of a session's analyses with its tree, by default the current one, if there is such."""
    query = _CURRENT_ONE if analysis_id is None else _BY_ID
    row = db.execute(query, {"session": session_id, "id": analysis_id}).first()
    if row is None:
        return None
    return describe_analysis(row) | {"root": row.root if row.masked else masked(row.root)}
