"""Rates and distributions over current analyses, from the figures recorded at each save."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from sqlalchemy import Select, func, select

from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.trees.analysis import describe_analysis
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses, sessions

GROUPS = {"agent_runtime": "Harness", "model": "Model", "agent_root": "Agent root"}

_BUCKETS = ("0", "1", "2", "3–5", "6–10", "11+")
_BUCKET_TOPS = (0, 1, 2, 5, 10)
_WORST = 10


@dataclass
class _Tally:
    transcripts: int = 0
    successes: int = 0
    segments: int = 0
    failed_segments: int = 0

    def row(self, key: str | None, label: str) -> dict[str, Any]:
        return {
            "key": key,
            "label": label,
            "transcripts": self.transcripts,
            "successes": self.successes,
            "failures": self.transcripts - self.successes,
            "segments": self.segments,
            "failed_segments": self.failed_segments,
            "transcript_success_rate": _ratio(self.successes, self.transcripts, 4),
            "segment_success_rate": _ratio(self.segments - self.failed_segments, self.segments, 4),
            "avg_failed_segments": _ratio(self.failed_segments, self.transcripts, 2) or 0.0,
        }


def stats_view(store: Store, filters: Filters, group_by: str = "agent_runtime") -> dict[str, Any]:
    """Totals, a row for each value of `group_by`, how failures spread, and the worst ten."""
    filters = replace(filters, analyzed=None)
    with store.read() as db:
        cells = db.execute(_cells(filters, group_by)).all()
        worst = db.execute(_worst(filters)).all()
    totals = _Tally()
    groups: defaultdict[str | None, _Tally] = defaultdict(_Tally)
    spread = dict.fromkeys(_BUCKETS, 0)
    for key, outcome, failed_each, transcripts, segments in cells:
        spread[_BUCKETS[bisect_left(_BUCKET_TOPS, failed_each)]] += transcripts
        for tally in (totals, groups[key]):
            tally.transcripts += transcripts
            tally.successes += transcripts if outcome == "Success" else 0
            tally.segments += segments
            tally.failed_segments += failed_each * transcripts
    rows = [tally.row(key, key or "(unattributed)") for key, tally in groups.items()]
    return {
        "filters": filters.to_json_value(),
        "group_by": group_by,
        "group_by_label": GROUPS[group_by],
        "totals": totals.row("all", "All"),
        "rows": sorted(rows, key=lambda row: (-row["transcripts"], row["label"])),
        "failure_distribution": [{"label": label, "count": n} for label, n in spread.items()],
        "worst_transcripts": [
            describe_analysis(row) | {"slug": row.slug, "title": row.title} for row in worst
        ],
    }


# Building a query and finding its compiled form takes longer than running a narrow one.
@lru_cache(64)
def _cells(filters: Filters, group_by: str) -> Select[Any, Any, Any, Any, Any]:
    """Counts by group, outcome and number of failures, which one pass over an index gives."""
    cell = (analyses.c[group_by], analyses.c.root_outcome, analyses.c.failure_segment_count)
    query = select(*cell, func.count(), func.sum(analyses.c.segment_count))
    return query.where(CURRENT, *filters.on_analyses()).group_by(*cell)


@lru_cache(64)
def _worst(filters: Filters) -> Select[Any]:
    order = [key.desc() for key in analyses.c["failure_segment_count", "segment_count", "id"]]
    ids = select(analyses.c.id).where(CURRENT, *filters.on_analyses()).order_by(*order)
    query = select(analyses, sessions.c.slug, sessions.c.title)
    query = query.join(sessions, sessions.c.id == analyses.c.session_id)
    return query.where(analyses.c.id.in_(ids.limit(_WORST))).order_by(*order)


def _ratio(part: int, whole: int, places: int) -> float | None:
    """Rounded half up, as Zimmer does and `round` does not; None when there is no whole."""
    scale: int = 10**places
    return (2 * part * scale + whole) // (2 * whole) / scale if whole else None
