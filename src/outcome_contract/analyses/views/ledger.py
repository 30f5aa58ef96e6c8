"""The ledger: archived sessions, newest first, each with its current analysis if it has one."""

from typing import Any

from sqlalchemy import Connection, Row, Select, func, select

from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.sessions.session import session_url
from outcome_contract.analyses.times import iso
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, IN_LEDGER, analyses, sessions

PER_PAGE = 50
_NEWEST_FIRST = (sessions.c.created_at.desc(), sessions.c.id.desc())
_UNANALYZED = sessions.c.root_outcome.is_(None)
_ROWS = select(
    *sessions.c["id", "slug", "title", "created_at", "archived_at"],
    *sessions.c["agent_root", "agent_runtime", "model"],
    analyses.c.id.label("analysis_id"),
    *analyses.c["root_outcome", "segment_count", "failure_segment_count", "max_depth"],
    *analyses.c["analyzed_at", "stale"],
).outerjoin_from(sessions, analyses, (analyses.c.session_id == sessions.c.id) & CURRENT)


def ledger_view(store: Store, filters: Filters, page: int = 1) -> dict[str, Any]:
    """One page of the ledger, with counts that span every page."""
    skipped = (page - 1) * PER_PAGE
    # The page is picked from the index first, so that skipped rows are never fetched.
    shown = _matching(filters).order_by(*_NEWEST_FIRST).offset(skipped).limit(PER_PAGE)
    query = _ROWS.where(sessions.c.id.in_(shown)).order_by(*_NEWEST_FIRST)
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


def ledger_counts(db: Connection, filters: Filters) -> dict[str, int]:
    """How many sessions match, and how many of those have an analysis."""
    query = _matching(filters).with_only_columns(func.count(), func.count(sessions.c.root_outcome))
    total, analyzed = db.execute(query).one()
    return {"total": total, "analyzed": analyzed, "unanalyzed": total - analyzed}


def unanalyzed_sessions(filters: Filters) -> Select[Any]:
    """The ids of the sessions that `ledger_counts` calls unanalyzed, in the ledger's order."""
    return _matching(filters).where(_UNANALYZED).order_by(*_NEWEST_FIRST)


def _matching(filters: Filters) -> Select[Any]:
    conditions = [IN_LEDGER, *filters.on_sessions()]
    if filters.analyzed:
        conditions.append(_UNANALYZED if filters.analyzed == "no" else ~_UNANALYZED)
    if filters.outcome:
        conditions.append(sessions.c.root_outcome == filters.outcome)
    return select(sessions.c.id).where(*conditions)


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
        "created_at": iso(row.created_at),
        "archived_at": iso(row.archived_at),
        "agent_root": row.agent_root,
        "agent_runtime": row.agent_runtime,
        "model": row.model,
        "analysis": analysis,
    }
