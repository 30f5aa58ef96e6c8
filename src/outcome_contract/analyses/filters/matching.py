"""Which sessions match some filters. The views and Analyze All all ask here."""

from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, false, func, select

from outcome_contract.analyses.filters.conditions import Filters
from outcome_contract.store.tables import CURRENT, IN_LEDGER, analyses, sessions

_NO_RUN = sessions.c.analysis_target_id.is_(None)
_SCOPES = {
    "archived": IN_LEDGER,
    "resting": sessions.c.status.in_(["needs_input", "archived"]) & _NO_RUN,
    "all": _NO_RUN,
}
_UNANALYZED = sessions.c.root_outcome.is_(None)


def matching_sessions(filters: Filters) -> Select[Any]:
    """The ids of the sessions that match, in no order."""
    if filters.scope != "analyzed":
        return select(sessions.c.id).where(in_scope(filters), *filters.on_sessions())
    query = select(analyses.c.session_id).where(CURRENT, *filters.on_analyses())
    return query.where(false()) if filters.analyzed == "no" else query


def in_scope(filters: Filters) -> ColumnElement[bool]:
    """Whether a session is in the scope, by default `archived`. It must not be `analyzed`."""
    return _SCOPES[filters.scope or "archived"]


def creation_time(filters: Filters) -> ColumnElement[Any]:
    """When each of `matching_sessions` began."""
    return analyses.c.session_created_at if filters.scope == "analyzed" else sessions.c.created_at


def newest_first(filters: Filters) -> list[ColumnElement[Any]]:
    """The ledger's usual order, for `matching_sessions`."""
    session_id = analyses.c.session_id if filters.scope == "analyzed" else sessions.c.id
    return [creation_time(filters).desc(), session_id.desc()]


def ledger_counts(db: Connection, filters: Filters) -> dict[str, int]:
    """How many sessions match, how many of those have an analysis, and how many await one."""
    total, analyzed = db.execute(_counting(filters)).one()
    waiting = total - analyzed
    if waiting and filters.scope in ("resting", "all"):  # Some may not be archived yet.
        archived = unanalyzed_sessions(filters).order_by(None)
        waiting = db.execute(archived.with_only_columns(func.count())).scalar_one()
    return {"total": total, "analyzed": analyzed, "unanalyzed": waiting}


@lru_cache(64)  # Building a query takes longer than running a narrow one.
def _counting(filters: Filters) -> Select[int, int]:
    table = analyses if filters.scope == "analyzed" else sessions
    counts = func.count(), func.count(table.c.root_outcome)
    return matching_sessions(filters).with_only_columns(*counts)


def unanalyzed_sessions(filters: Filters) -> Select[Any]:
    """The ids of the sessions that `ledger_counts` calls unanalyzed, newest first."""
    query = select(sessions.c.id).where(IN_LEDGER, _UNANALYZED, *filters.on_sessions())
    if filters.scope == "analyzed":
        return query.where(false())
    return query.order_by(*newest_first(filters))
