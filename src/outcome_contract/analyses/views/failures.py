"""The `failures` view: the failed Segments of current trees, costliest first."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Row, func, select, true

from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.filters.matching import matching_sessions
from outcome_contract.analyses.search import query_terms
from outcome_contract.analyses.sessions.session import session_url
from outcome_contract.analyses.sessions.times import iso
from outcome_contract.analyses.trees.backlog import catch_up
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses, sessions
from outcome_contract.store.tables.search import failed_segments, has_terms

PER_PAGE = 25
_TITLE_LENGTH = 200
_failures = failed_segments.c
_COSTLIEST = (_failures.rank.desc(), _failures.session_id.desc(), _failures.position)
_ROWS = (
    select(
        *_failures["session_id", "segment"],
        *sessions.c["slug", "title", "created_at", "agent_root", "agent_runtime", "model"],
        analyses.c.stale,
    )
    .join_from(failed_segments, sessions)
    .join(analyses, (analyses.c.session_id == sessions.c.id) & CURRENT)
    .order_by(*_COSTLIEST)
)


def failures_view(store: Store, filters: Filters, page: int = 1) -> dict[str, Any]:
    """One page of Failures. `q` applies to each Segment, and the other filters to its session."""
    catch_up(store, "failures")
    catch_up(store, "costs")
    matching = select(_failures.id)
    if filters.q:
        matching = matching.where(has_terms(failed_segments, query_terms(filters.q)))
    of_sessions = replace(filters, q=None, scope=filters.scope or "all")
    if of_sessions != Filters(scope="all"):
        # IS TRUE keeps the pass in the order of cost, where a join would fetch and sort every row.
        within = _failures.session_id.in_(matching_sessions(of_sessions))
        matching = matching.where(within.is_(true()))
    skipped = (page - 1) * PER_PAGE
    shown = matching.order_by(*_COSTLIEST).offset(skipped).limit(PER_PAGE)
    counting = matching.with_only_columns(func.count(), func.count().filter(_failures.rank < 0))
    with store.read() as db:
        total, uncosted = db.execute(counting.select_from(failed_segments)).one()
        rows = db.execute(_ROWS.where(_failures.id.in_(shown))).all() if skipped < total else []
    return {
        "filters": filters.to_json_value(),
        "counts": {"total": total, "cost_unknown": uncosted},
        "page": page,
        "per_page": PER_PAGE,
        "has_next_page": skipped + PER_PAGE < total,
        "rows": [_describe(row) for row in rows],
    }


def _describe(row: Row[*tuple[Any, ...]]) -> dict[str, Any]:
    title = row.title
    if title and len(title) > _TITLE_LENGTH:
        title = f"{title[: _TITLE_LENGTH - 1]}…"
    return {
        "session_id": row.session_id,
        **row.segment,
        "stale": row.stale,
        "slug": row.slug,
        "title": title,
        "url": session_url(row.session_id),
        "created_at": iso(row.created_at),
        "agent_root": row.agent_root,
        "agent_runtime": row.agent_runtime,
        "model": row.model,
    }
