"""The ledger: archived sessions, newest first, each with its current analysis if it has one."""

from typing import Any

from sqlalchemy import Row, select

from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.filters.matching import (
    ledger_counts,
    newest_first,
)
from outcome_contract.analyses.sessions.measured import describe_measures
from outcome_contract.analyses.sessions.session import session_url
from outcome_contract.analyses.sessions.times import iso
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses, sessions
from outcome_contract.store.tables.session import MEASURED

PER_PAGE = 50
_ROWS = select(
    *sessions.c["id", "slug", "title", "status", "created_at", "archived_at"],
    *sessions.c["agent_root", "agent_runtime", "model"],
    *MEASURED,
    analyses.c.id.label("analysis_id"),
    *analyses.c["root_outcome", "segment_count", "failure_segment_count", "max_depth"],
    *analyses.c["analyzed_at", "stale"],
).outerjoin_from(sessions, analyses, (analyses.c.session_id == sessions.c.id) & CURRENT)


def ledger_view(store: Store, filters: Filters, page: int = 1) -> dict[str, Any]:
    """One page of the ledger, with counts that span every page."""
    skipped = (page - 1) * PER_PAGE
    # The page is picked from the index first, so that skipped rows are never fetched.
    shown = newest_first(filters).offset(skipped).limit(PER_PAGE)
    created = (
        analyses.c.session_created_at if filters.scope == "analyzed" else sessions.c.created_at
    )
    query = _ROWS.where(sessions.c.id.in_(shown)).order_by(created.desc(), sessions.c.id.desc())
    with store.read() as db:
        counts = ledger_counts(db, filters)
        rows = db.execute(query).all() if skipped < counts["total"] else []
    return {
        "filters": filters.to_json_value(),
        "counts": counts,
        "page": page,
        "per_page": PER_PAGE,
        "has_next_page": skipped + PER_PAGE < counts["total"],
        "rows": [_describe(row) for row in rows],
    }


def _describe(row: Row[*tuple[Any, ...]]) -> dict[str, Any]:
    analysis = row.analysis_id and {
        "id": row.analysis_id,
        "root_outcome": row.root_outcome,
        "segment_count": row.segment_count,
        "failure_segment_count": row.failure_segment_count,
        "max_depth": row.max_depth,
        "analyzed_at": iso(row.analyzed_at),
        "stale": row.stale,
    }
    return {
        "session_id": row.id,
        "slug": row.slug,
        "title": row.title,
        "url": session_url(row.id),
        "status": row.status,
        "created_at": iso(row.created_at),
        "archived_at": iso(row.archived_at),
        "agent_root": row.agent_root,
        "agent_runtime": row.agent_runtime,
        "model": row.model,
        "measured": describe_measures(row),
        "analysis": analysis,
    }
