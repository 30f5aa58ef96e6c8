"""Rates, costs and distributions over current analyses, from the figures recorded at each save."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache
from operator import itemgetter
from typing import Any

from sqlalchemy import Row, Select, func, select

from outcome_contract.analyses.filters import UNATTRIBUTED, Filters
from outcome_contract.analyses.filters.conditions import Between
from outcome_contract.analyses.trees.analysis import describe_analysis
from outcome_contract.analyses.trees.backlog import catch_up
from outcome_contract.analyses.views.figures import TREND_WEEKS, dollars, interval, ratio
from outcome_contract.analyses.views.sorting import NEWEST_WEEK, Order, Sort
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses, sessions

GROUPS = {"agent_runtime": "Harness", "model": "Model", "agent_root": "Agent root", "week": "Week"}

_MOST_TRANSCRIPTS = Sort("transcripts", "desc")
_BUCKETS = {
    "0": Between(0, 0),
    "1": Between(1, 1),
    "2": Between(2, 2),
    "3–5": Between(3, 5),
    "6–10": Between(6, 10),
    "11+": Between(11, None),
}
_BUCKET_STARTS = [bucket.least for bucket in _BUCKETS.values()]
_WORST = 10

# The analyses that share a group, an outcome, a number of failed Segments and `costed`. It holds
# those four, then their count and their sums of Segments, of cost and of failed cost.
_Cell = Row[*tuple[Any, ...]]


def stats_view(
    store: Store,
    filters: Filters,
    group_by: str = "agent_runtime",
    sort: str | None = None,
    order: Order | None = None,
    trend: bool = False,
) -> dict[str, Any]:
    """Totals, a row for each value of `group_by`, how failures spread, and the worst ten.

    `trend` adds the latest weeks.
    """
    usual = NEWEST_WEEK if group_by == "week" else _MOST_TRANSCRIPTS
    sorting = Sort.asked("stats", sort, order, usual)
    filters = replace(filters, analyzed=None, scope=None)
    catch_up(store, "costs")
    with store.read() as db:
        cells = db.execute(_cells(filters, group_by)).all()
        worst = db.execute(_worst(filters)).all()
        weekly = db.execute(_latest_cells(filters)).all() if trend else []
    counted = replace(filters, scope="analyzed")
    return {
        "filters": filters.to_json_value(),
        "group_by": group_by,
        "group_by_label": GROUPS[group_by],
        **sorting.to_json_value(),
        "totals": _row("all", cells, counted) | {"label": "All"},
        "rows": sorting.in_python(_rows(cells, counted, group_by), itemgetter(sorting.key)),
        **({"trend": _rows(weekly, counted, "week")} if trend else {}),
        "failure_distribution": _distribution(cells, counted),
        "worst_transcripts": [
            describe_analysis(row) | {"slug": row.slug, "title": row.title} for row in worst
        ],
    }


def _rows(cells: Sequence[_Cell], counted: Filters, group_by: str) -> list[dict[str, Any]]:
    groups = defaultdict(list)
    for cell in cells:
        groups[cell[0] or UNATTRIBUTED].append(cell)
    if group_by == "week":
        weeks = sorted(groups, reverse=True)
        return [_row(week, groups[week], _in_week(counted, week)) for week in weeks]
    rows = [_row(name, own, counted.having(group_by, name)) for name, own in groups.items()]
    return sorted(rows, key=lambda row: (-row["transcripts"], row["label"]))


def _in_week(filters: Filters, week: str) -> Filters:
    """`filters`, narrowed to the days of a week that they already allow."""
    monday = date.fromisoformat(week)
    sunday = monday + min(timedelta(days=6), date.max - monday)
    start, end = max(monday, filters.start or monday), min(sunday, filters.end or sunday)
    return replace(filters, start=start, end=end)


def _row(label: str, cells: Sequence[_Cell], counted: Filters) -> dict[str, Any]:
    transcripts = successes = segments = failed = costed = 0
    costs, failed_costs = [], []
    for _, outcome, failed_each, is_costed, count, size, cost, failed_cost in cells:
        transcripts += count
        successes += count * (outcome == "Success")
        segments += size
        failed += count * failed_each
        costed += count * is_costed
        costs.append(cost)
        failed_costs.append(failed_cost)
    return {
        "key": None if label == UNATTRIBUTED else label,
        "label": label,
        "transcripts": transcripts,
        "successes": successes,
        "failures": transcripts - successes,
        "segments": segments,
        "failed_segments": failed,
        "transcript_success_rate": ratio(successes, transcripts),
        "transcript_success_interval": interval(successes, transcripts),
        "segment_success_rate": ratio(segments - failed, segments),
        "segment_success_interval": interval(segments - failed, segments),
        "avg_failed_segments": ratio(failed, transcripts, 2) or 0.0,
        "cost_usd": dollars(costs),
        "failed_cost_usd": dollars(failed_costs),
        "costed": costed,
        "ledger_filters": counted.applied(),
    }


def _distribution(cells: Sequence[_Cell], counted: Filters) -> list[dict[str, Any]]:
    counts = [0] * len(_BUCKETS)
    for _, _, failed_each, _, count, *_ in cells:
        counts[bisect_right(_BUCKET_STARTS, failed_each) - 1] += count
    return [
        {
            "label": label,
            "count": count,
            "ledger_filters": replace(
                counted, failed_segments=bucket.within(counted.failed_segments)
            ).applied(),
        }
        for (label, bucket), count in zip(_BUCKETS.items(), counts, strict=True)
    ]


# Building a query and finding its compiled form takes longer than running a narrow one.
@lru_cache(64)
def _cells(filters: Filters, group_by: str) -> Select[*tuple[Any, ...]]:
    """Every `_Cell`, from one pass over an index that is in this order."""
    group = "session_week" if group_by == "week" else group_by
    cell = analyses.c[group, "root_outcome", "failure_segment_count", "costed"]
    sums = map(func.sum, analyses.c["segment_count", "cost_usd", "failed_cost_usd"])
    return select(*cell, func.count(), *sums).where(CURRENT, *filters.on_analyses()).group_by(*cell)


@lru_cache(64)
def _latest_cells(filters: Filters) -> Select[*tuple[Any, ...]]:
    """`_cells` by week, from only the end of the index."""
    week = analyses.c.session_week
    weeks = select(week).where(CURRENT, *filters.on_analyses()).distinct().order_by(week.desc())
    first = select(func.min(weeks.limit(TREND_WEEKS).subquery().c.session_week))
    return _cells(filters, "week").where(week >= first.scalar_subquery())


@lru_cache(64)
def _worst(filters: Filters) -> Select[Any]:
    order = [key.desc() for key in analyses.c["failure_segment_count", "segment_count", "id"]]
    ids = select(analyses.c.id).where(CURRENT, *filters.on_analyses()).order_by(*order)
    query = select(analyses, sessions.c.slug, sessions.c.title)
    query = query.join(sessions, sessions.c.id == analyses.c.session_id)
    return query.where(analyses.c.id.in_(ids.limit(_WORST))).order_by(*order)
