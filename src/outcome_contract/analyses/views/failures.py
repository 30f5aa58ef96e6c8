"""The `failures` view: the failed Segments of current trees."""

from dataclasses import replace
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Double,
    Row,
    Select,
    case,
    cast,
    func,
    literal_column,
    select,
    true,
)

from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.filters.matching import matching_sessions
from outcome_contract.analyses.search import query_terms
from outcome_contract.analyses.sessions.session import session_url
from outcome_contract.analyses.sessions.times import iso
from outcome_contract.analyses.trees.backlog import catch_up
from outcome_contract.analyses.views.sorting import Order, Sort
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses, sessions
from outcome_contract.store.tables.dialects import EitherDialect
from outcome_contract.store.tables.search import failed_segments, has_terms

PER_PAGE = 25
_TITLE_LENGTH = 200
_failures = failed_segments.c


def _measure(key: str) -> ColumnElement[Any]:
    """One of the numbers under `measured` in a Failure's JSON."""
    # PostgreSQL's JSON functions refuse a text with a NUL in it, so the number is cut out instead.
    # Inside a string each quote is escaped, so only the key itself can match.
    after_key = func.split_part(_failures.segment, literal_column(f"""'"{key}":'"""), 2)
    number = func.rtrim(func.split_part(after_key, literal_column("','"), 1), "nul}")
    return EitherDialect(
        func.json_extract(_failures.segment, f"$.measured.{key}"),
        cast(func.nullif(number, ""), Double),
    )


_COSTLIEST = Sort("cost_usd", "desc")
_COSTLIEST_FIRST = (_failures.rank.desc(), _failures.session_id.desc(), _failures.position)
_IS_UNCOSTED = _failures.rank < 0
_SORTS: dict[str, ColumnElement[Any]] = {
    "cost_usd": case((~_IS_UNCOSTED, _failures.rank)),
    "agent_s": _measure("agent_s"),
    "tool_failures": _measure("tool_failures"),
    "created_at": sessions.c.created_at,
}
_ROWS = (
    select(
        *_failures["session_id", "segment"],
        *sessions.c["slug", "title", "created_at", "agent_root", "agent_runtime", "model"],
        analyses.c.stale,
    )
    .join_from(failed_segments, sessions)
    .join(analyses, (analyses.c.session_id == sessions.c.id) & CURRENT)
)


def failures_view(
    store: Store,
    filters: Filters,
    page: int = 1,
    sort: str | None = None,
    order: Order | None = None,
) -> dict[str, Any]:
    """One page of Failures, by default costliest first.

    `q` applies to each Segment, and the other filters to its session.
    """
    sorting = Sort.asked("failures", sort, order, _COSTLIEST)
    catch_up(store, "failures")
    catch_up(store, "costs")
    matching = _matching(filters)
    counting = matching.with_only_columns(func.count(), func.count().filter(_IS_UNCOSTED))
    skipped = (page - 1) * PER_PAGE
    with store.read() as db:
        total, uncosted = db.execute(counting.select_from(failed_segments)).one()
        rows = db.execute(_page(matching, sorting, skipped)).all() if skipped < total else []
    return {
        "filters": filters.to_json_value(),
        **sorting.to_json_value(),
        "counts": {"total": total, "cost_unknown": uncosted},
        "page": page,
        "per_page": PER_PAGE,
        "has_next_page": skipped + PER_PAGE < total,
        "rows": [_describe(row) for row in rows],
    }


def _matching(filters: Filters) -> Select[Any]:
    matching = select(_failures.id)
    if filters.q:
        matching = matching.where(has_terms(failed_segments, query_terms(filters.q)))
    of_sessions = replace(filters, q=None, scope=filters.scope or "all")
    if of_sessions == Filters(scope="all"):
        return matching
    # IS TRUE keeps the pass in the order of cost, where a join would fetch and sort every row.
    within = _failures.session_id.in_(matching_sessions(of_sessions).correlate(None))
    return matching.where(within.is_(true()))


def _page(matching: Select[Any], sort: Sort, skipped: int) -> Select[*tuple[Any, ...]]:
    """The page's ids are picked first, so that the rows before it are never fetched."""
    order: list[ColumnElement[Any]] = [*_COSTLIEST_FIRST]
    if sort != _COSTLIEST:
        order.insert(0, sort.in_sql(_SORTS[sort.key]))
    if sort.key == "created_at":
        matching = matching.join(sessions)
    shown = matching.order_by(*order).offset(skipped).limit(PER_PAGE)
    return _ROWS.where(_failures.id.in_(shown)).order_by(*order)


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
