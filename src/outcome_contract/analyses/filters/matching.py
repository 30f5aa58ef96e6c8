"""Which sessions match some filters. The views and Analyze All all ask here."""

from typing import Any

from sqlalchemy import Connection, Select, false, func, select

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
    """The ids of the sessions that match, in no order. The default scope is `archived`."""
    if filters.scope != "analyzed":
        scope = _SCOPES[filters.scope or "archived"]
        return select(sessions.c.id).where(scope, *filters.on_sessions())
    query = select(analyses.c.session_id).where(CURRENT, *filters.on_analyses())
    return query.where(false()) if filters.analyzed == "no" else query


def newest_first(filters: Filters) -> Select[Any]:
    """`matching_sessions` in the ledger's order."""
    keys = sessions.c["created_at", "id"]
    if filters.scope == "analyzed":
        keys = analyses.c["session_created_at", "session_id"]
    return matching_sessions(filters).order_by(*(key.desc() for key in keys))


def ledger_counts(db: Connection, filters: Filters) -> dict[str, int]:
    """How many sessions match, how many of those have an analysis, and how many await one."""
    table = analyses if filters.scope == "analyzed" else sessions
    matching = matching_sessions(filters)
    query = matching.with_only_columns(func.count(), func.count(table.c.root_outcome))
    total, analyzed = db.execute(query).one()
    waiting = total - analyzed
    if waiting and filters.scope in ("resting", "all"):  # Some may not be archived yet.
        archived = unanalyzed_sessions(filters).order_by(None)
        waiting = db.execute(archived.with_only_columns(func.count())).scalar_one()
    return {"total": total, "analyzed": analyzed, "unanalyzed": waiting}


def unanalyzed_sessions(filters: Filters) -> Select[Any]:
    """The ids of the sessions that `ledger_counts` calls unanalyzed, in the ledger's order."""
    query = select(sessions.c.id).where(IN_LEDGER, _UNANALYZED, *filters.on_sessions())
    query = query.order_by(sessions.c.created_at.desc(), sessions.c.id.desc())
    return query.where(false()) if filters.scope == "analyzed" else query
