"""Which sessions of the ledger match some filters. Its view and Analyze All both ask here."""

from typing import Any

from sqlalchemy import Connection, Select, func, select

from outcome_contract.analyses.filters.conditions import Filters
from outcome_contract.store.tables import IN_LEDGER, sessions

NEWEST_FIRST = (sessions.c.created_at.desc(), sessions.c.id.desc())
_UNANALYZED = sessions.c.root_outcome.is_(None)


def matching_sessions(filters: Filters) -> Select[Any]:
    """The ids of the archived sessions that match, in no order."""
    conditions = [IN_LEDGER, *filters.on_sessions()]
    if filters.analyzed:
        conditions.append(_UNANALYZED if filters.analyzed == "no" else ~_UNANALYZED)
    if filters.outcome:
        conditions.append(sessions.c.root_outcome == filters.outcome)
    return select(sessions.c.id).where(*conditions)


def ledger_counts(db: Connection, filters: Filters) -> dict[str, int]:
    """How many sessions match, and how many of those have an analysis."""
    query = matching_sessions(filters).with_only_columns(
        func.count(), func.count(sessions.c.root_outcome)
    )
    total, analyzed = db.execute(query).one()
    return {"total": total, "analyzed": analyzed, "unanalyzed": total - analyzed}


def unanalyzed_sessions(filters: Filters) -> Select[Any]:
    """The ids of the sessions that `ledger_counts` calls unanalyzed, in the ledger's order."""
    return matching_sessions(filters).where(_UNANALYZED).order_by(*NEWEST_FIRST)
