"""The ledger: archived sessions, each with its current analysis if it has one."""

from collections.abc import Collection
from functools import lru_cache
from heapq import nlargest, nsmallest
from operator import attrgetter
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, bindparam, select, true

from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.filters.matching import (
    creation_time,
    in_scope,
    ledger_counts,
    matching_sessions,
    newest_first,
)
from outcome_contract.analyses.sessions.measured import describe_measures
from outcome_contract.analyses.sessions.session import session_url
from outcome_contract.analyses.sessions.times import iso
from outcome_contract.analyses.views.sorting import Order, Sort
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses, sessions
from outcome_contract.store.tables.session import MEASURED

PER_PAGE = 50

_NEWEST = Sort("created_at", "desc")
_SORTS: dict[str, ColumnElement[Any]] = {
    "created_at": sessions.c.created_at,
    "title": sessions.c.title,
    "root_outcome": sessions.c.root_outcome,
    "failure_segment_count": analyses.c.failure_segment_count,
    "tool_failures": sessions.c.tool_failures,
    "cost_usd": sessions.c.cost_usd,
}
_ITS_ANALYSIS = (analyses.c.session_id == sessions.c.id) & CURRENT
_ROWS = select(
    *sessions.c["id", "slug", "title", "status", "created_at", "archived_at"],
    *sessions.c["agent_root", "agent_runtime", "model"],
    *MEASURED,
    analyses.c.id.label("analysis_id"),
    *analyses.c["root_outcome", "segment_count", "failure_segment_count", "max_depth"],
    *analyses.c["analyzed_at", "stale"],
).outerjoin_from(sessions, analyses, _ITS_ANALYSIS)
_NAMED_ROWS = _ROWS.where(sessions.c.id.in_(bindparam("ids"))).order_by(*newest_first(Filters()))

_Row = Row[*tuple[Any, ...]]


def ledger_view(
    store: Store,
    filters: Filters,
    page: int = 1,
    sort: str | None = None,
    order: Order | None = None,
) -> dict[str, Any]:
    """One page of the ledger, by default newest first, with counts that span every page."""
    sorting = Sort.asked("ledger", sort, order, _NEWEST)
    skipped = (page - 1) * PER_PAGE
    with store.read() as db:
        counts = ledger_counts(db, filters)
        rows = _page(db, filters, sorting, skipped) if skipped < counts["total"] else []
    return {
        "filters": filters.to_json_value(),
        **sorting.to_json_value(),
        "counts": counts,
        "page": page,
        "per_page": PER_PAGE,
        "has_next_page": skipped + PER_PAGE < counts["total"],
        "rows": [_describe(row) for row in rows],
    }


def ledger_rows(
    store: Store, session_ids: Collection[int], sort: str, order: Order
) -> list[dict[str, Any]]:
    """The ledger's rows for these sessions, whatever filters they match."""
    with store.read() as db:
        return [_describe(row) for row in _named_rows(db, session_ids, Sort(sort, order))]


def _page(db: Connection, filters: Filters, sort: Sort, skipped: int) -> list[_Row]:
    if sort.key != "title":
        return list(db.execute(_page_query(filters, sort), {"skipped": skipped}))
    # A title is stored as escaped JSON, perhaps with a secret in it, so SQL cannot compare two.
    titles = _matching(filters, sort).with_only_columns(*sessions.c["id", "slug", "title"])
    rows = db.execute(titles.order_by(*newest_first(filters))).yield_per(500)
    first = nlargest if sort.order == "desc" else nsmallest
    leading = first(skipped + PER_PAGE, rows, key=_title)
    return _named_rows(db, [row.id for row in leading[skipped:]], sort)


@lru_cache(64)  # Building a query takes longer than running a narrow one.
def _page_query(filters: Filters, sort: Sort) -> Select[*tuple[Any, ...]]:
    """The page's ids are picked first, so that the rows before it are never fetched."""
    order = newest_first(filters)
    if sort != _NEWEST:
        key = creation_time(filters) if sort.key == "created_at" else _SORTS[sort.key]
        order = [sort.in_sql(key), *order]
    shown = _matching(filters, sort).order_by(*order).offset(bindparam("skipped")).limit(PER_PAGE)
    return _ROWS.where(sessions.c.id.in_(shown)).order_by(*order)


def _matching(filters: Filters, sort: Sort) -> Select[Any]:
    """The ids of the sessions that match, from tables that have the key of `sort`."""
    matching = matching_sessions(filters)
    if filters.scope == "analyzed":
        in_analyses = sort.key in ("created_at", "failure_segment_count")
        return matching if in_analyses else matching.join(sessions, _ITS_ANALYSIS)
    if sort.key in ("created_at", "root_outcome"):
        return matching
    # The ledger's index lacks the other keys. IS TRUE hides it from SQLite, which then reads the
    # table straight through instead of jumping from the index to each row.
    scanning = select(sessions.c.id).where(in_scope(filters).is_(true()), *filters.on_sessions())
    in_analyses = sort.key == "failure_segment_count"
    return scanning.outerjoin(analyses, _ITS_ANALYSIS) if in_analyses else scanning


def _named_rows(db: Connection, session_ids: Collection[int], sort: Sort) -> list[_Row]:
    rows = db.execute(_NAMED_ROWS, {"ids": list(session_ids)})
    return sort.in_python(rows, _title if sort.key == "title" else attrgetter(sort.key))


def _title(row: _Row) -> str:
    _, slug, title = row[:3]  # Far quicker than by name, and every session's row comes here.
    return str((title or "").strip() or slug).casefold()


def _describe(row: _Row) -> dict[str, Any]:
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
