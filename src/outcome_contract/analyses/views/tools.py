"""The `tools` view: how tool calls ended and how long they took. It needs no analysis."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Row, Select, func, select

from outcome_contract.analyses.filters import UNATTRIBUTED, Filters
from outcome_contract.analyses.filters.matching import matching_sessions
from outcome_contract.analyses.filters.related import CALL_KEYS
from outcome_contract.analyses.sessions.times import iso
from outcome_contract.analyses.views.figures import interval, ratio
from outcome_contract.store import Store
from outcome_contract.store.tables import sessions
from outcome_contract.store.tables.session import tool_tallies

TOOL_GROUPS = {"tool": "Tool", "model": "Model", "agent_root": "Agent root", "week": "Week"}
PER_PAGE = 50

_tallies = tool_tallies.c
_SUMMED = ("total", "succeeded", "failed", "cancelled", "timed", "total_ms")
_FILTER_OF = {
    "tool": "tool",
    "model": "tool_model",
    "agent_root": "agent_root",
    "week": "tool_week",
}

_Group = Row[*tuple[Any, ...]]


def tools_view(
    store: Store, filters: Filters, group_by: str = "tool", page: int = 1
) -> dict[str, Any]:
    """Totals, and one page of a row for each value of `group_by`."""
    filters = replace(filters, tool_result=None)
    counted = replace(filters, scope=filters.scope or "all", tool_result="made")
    of_sessions = replace(counted, tool=None, tool_model=None, tool_week=None, tool_result=None)
    matching = matching_sessions(of_sessions)
    conditions = filters.on_calls()
    if of_sessions != Filters(scope="all"):
        conditions.append(_tallies.session_id.in_(matching.correlate(None)))
    callers = select(_tallies.session_id).where(*conditions).distinct().subquery()
    with store.read() as db:
        groups = db.execute(_groups(group_by, conditions)).all()
        calling = db.execute(select(func.count()).select_from(callers)).scalar_one()
    rows = [
        _row(group.name or UNATTRIBUTED, [group], group.sessions)
        for group in groups
        if group.succeeded or group.failed or group.cancelled
    ]
    if group_by == "week":
        rows.sort(key=lambda row: row["key"], reverse=True)
    else:
        rows.sort(key=lambda row: (-row["failed"], -row["total"], row["label"]))
    skipped = (page - 1) * PER_PAGE
    totals = _row("all", groups, calling) | {"label": "All", "ledger_filters": counted.applied()}
    return {
        "filters": filters.to_json_value(),
        "group_by": group_by,
        "group_by_label": TOOL_GROUPS[group_by],
        "totals": totals,
        "page": page,
        "per_page": PER_PAGE,
        "total_rows": len(rows),
        "has_next_page": skipped + PER_PAGE < len(rows),
        "rows": [
            row | {"ledger_filters": _narrowed(counted, group_by, row["label"]).applied()}
            for row in rows[skipped : skipped + PER_PAGE]
        ],
    }


def _groups(group_by: str, conditions: list[ColumnElement[bool]]) -> Select[*tuple[Any, ...]]:
    source = tool_tallies.join(sessions) if group_by == "agent_root" else tool_tallies
    key = sessions.c.agent_root if group_by == "agent_root" else CALL_KEYS[group_by]
    named = select(func.nullif(key, UNATTRIBUTED).label("name"), tool_tallies)
    each = named.select_from(source).where(*conditions).subquery().c
    return select(
        each.name,
        func.count(each.session_id.distinct()).label("sessions"),
        *(func.sum(each[name]).label(name) for name in _SUMMED),
        func.max(each.longest_ms).label("longest_ms"),
        func.min(each.first_failed_at).label("first_failed_at"),
        func.max(each.last_failed_at).label("last_failed_at"),
    ).group_by(each.name)


def _narrowed(counted: Filters, group_by: str, label: str) -> Filters:
    value = date.fromisoformat(label) if group_by == "week" else label
    return counted.having(_FILTER_OF[group_by], value)


def _row(label: str, groups: Sequence[_Group], callers: int) -> dict[str, Any]:
    def known(name: str) -> Iterable[Any]:
        return (value for group in groups if (value := getattr(group, name)) is not None)

    made, succeeded, failed, cancelled, timed, total_ms = (int(sum(known(n))) for n in _SUMMED)
    ended = succeeded + failed + cancelled
    return {
        "key": None if label == UNATTRIBUTED else label,
        "label": label,
        "total": ended,
        "succeeded": succeeded,
        "failed": failed,
        "cancelled": cancelled,
        "unstated": made - ended,
        "sessions": callers,
        "failure_rate": ratio(failed, ended),
        "failure_interval": interval(failed, ended),
        "first_failed_at": iso(min(known("first_failed_at"), default=None)),
        "last_failed_at": iso(max(known("last_failed_at"), default=None)),
        "timed": timed,
        "total_s": total_ms / 1000 if timed else None,
        "mean_s": ratio(total_ms, timed * 1000, 3),
        "longest_s": max(known("longest_ms")) / 1000 if timed else None,
    }
