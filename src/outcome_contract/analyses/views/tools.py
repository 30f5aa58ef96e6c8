"""The `tools` view: how tool calls ended and how long they took. It needs no analysis."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from operator import itemgetter
from typing import Any

from sqlalchemy import ColumnElement, Row, Select, func, select

from outcome_contract.analyses.filters import UNATTRIBUTED, Filters
from outcome_contract.analyses.filters.matching import matching_sessions
from outcome_contract.analyses.filters.related import CALL_KEYS
from outcome_contract.analyses.sessions.times import iso
from outcome_contract.analyses.views.figures import TREND_WEEKS, interval, ratio
from outcome_contract.analyses.views.sorting import NEWEST_WEEK, Order, Sort
from outcome_contract.store import Store
from outcome_contract.store.tables import sessions
from outcome_contract.store.tables.session import tool_tallies

TOOL_GROUPS = {"tool": "Tool", "model": "Model", "agent_root": "Agent root", "week": "Week"}
PER_PAGE = 50

_MOST_FAILED = Sort("failed", "desc")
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
    store: Store,
    filters: Filters,
    group_by: str = "tool",
    page: int = 1,
    sort: str | None = None,
    order: Order | None = None,
    trend: bool = False,
) -> dict[str, Any]:
    """Totals, and one page of a row for each value of `group_by`. `trend` adds the latest weeks."""
    usual = NEWEST_WEEK if group_by == "week" else _MOST_FAILED
    sorting = Sort.asked("tools", sort, order, usual)
    filters = replace(filters, tool_result=None)
    counted = replace(filters, scope=filters.scope or "all", tool_result="made")
    conditions = _conditions(counted)
    callers = select(_tallies.session_id).where(*conditions).distinct().subquery()
    with store.read() as db:
        grouped = {
            key: db.execute(_groups(key, conditions)).all()
            for key in ({group_by, "week"} if trend else {group_by})
        }
        calling = db.execute(select(func.count()).select_from(callers)).scalar_one()
    rows = sorting.in_python(_rows(grouped[group_by], group_by), itemgetter(sorting.key))
    skipped = (page - 1) * PER_PAGE
    totals = _row("all", grouped[group_by], calling)
    view = {
        "filters": filters.to_json_value(),
        "group_by": group_by,
        "group_by_label": TOOL_GROUPS[group_by],
        **sorting.to_json_value(),
        "totals": totals | {"label": "All", "ledger_filters": counted.applied()},
        "page": page,
        "per_page": PER_PAGE,
        "total_rows": len(rows),
        "has_next_page": skipped + PER_PAGE < len(rows),
        "rows": _linked(rows[skipped : skipped + PER_PAGE], counted, group_by),
    }
    if trend:
        view["trend"] = _linked(_rows(grouped["week"], "week")[:TREND_WEEKS], counted, "week")
    return view


def _conditions(counted: Filters) -> list[ColumnElement[bool]]:
    """Which tallies count: those of the calls that match, in the sessions that match."""
    conditions = counted.on_calls()
    of_sessions = replace(counted, tool=None, tool_model=None, tool_week=None, tool_result=None)
    if of_sessions != Filters(scope="all"):
        conditions.append(_tallies.session_id.in_(matching_sessions(of_sessions).correlate(None)))
    return conditions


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


def _rows(groups: Sequence[_Group], group_by: str) -> list[dict[str, Any]]:
    """A row for each group in which a call ended, in the usual order."""
    rows = [
        _row(group.name or UNATTRIBUTED, [group], group.sessions)
        for group in groups
        if group.succeeded or group.failed or group.cancelled
    ]
    if group_by == "week":
        return sorted(rows, key=itemgetter("label"), reverse=True)
    return sorted(rows, key=lambda row: (-row["failed"], -row["total"], row["label"]))


def _linked(rows: list[dict[str, Any]], counted: Filters, group_by: str) -> list[dict[str, Any]]:
    """The rows, each with the filters that list its sessions."""

    def narrowed(label: str) -> Filters:
        value = date.fromisoformat(label) if group_by == "week" else label
        return counted.having(_FILTER_OF[group_by], value)

    return [row | {"ledger_filters": narrowed(row["label"]).applied()} for row in rows]


def _row(label: str, groups: Sequence[_Group], callers: int) -> dict[str, Any]:
    """The figures of `groups` together. `callers` is how many sessions made their calls."""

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
