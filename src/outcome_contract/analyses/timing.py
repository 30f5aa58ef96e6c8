"""Current analyses with each Segment's times and measures, for sending elsewhere."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import select

from outcome_contract.analyses.events import Timeline
from outcome_contract.analyses.sessions.transcript import load_timeline
from outcome_contract.analyses.trees.grounding import Grounding
from outcome_contract.analyses.trees.segments import Node, walk
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses, sessions, trees


class TimedSegment(NamedTuple):
    segment: Node
    #: None unless its range resolves.
    measures: dict[str, Any] | None
    #: Its first and last event, in seconds since 1970; None unless its events have times.
    times: tuple[float, float] | None


class TimedAnalysis(NamedTuple):
    slug: str
    agent_runtime: str | None
    agent_root: str | None
    model: str | None
    session_created_at: datetime
    analyzed_at: datetime
    stale: bool
    #: Depth first.
    segments: list[TimedSegment]


def timed_analyses(store: Store, since: datetime | None) -> Iterator[TimedAnalysis]:
    """Those that were saved from `since` on, oldest first, and each from a snapshot of its own."""
    chosen = select(analyses.c.id).where(CURRENT).order_by(analyses.c.id)
    with store.read() as db:
        ids = db.scalars(chosen.where(analyses.c.analyzed_at >= since) if since else chosen).all()
    facts = [analyses.c[name] for name in TimedAnalysis._fields[1:-1]]
    whole = (
        select(sessions.c.id, trees.c.root, sessions.c.slug, *facts)
        .join_from(analyses, trees)
        .join(sessions, sessions.c.id == analyses.c.session_id)
    )
    for analysis_id in ids:
        with store.read() as db:
            if not (row := db.execute(whole.where(analyses.c.id == analysis_id)).first()):
                continue  # Its session has just been deleted.
            timeline = load_timeline(db, row.id)
        measured = Grounding(row.root, timeline).measured
        segments = [_timed(each, measured.get(each["id"]), timeline) for each, _ in walk(row.root)]
        yield TimedAnalysis._make([*row[2:], segments])


def _timed(segment: Node, measures: dict[str, Any] | None, timeline: Timeline) -> TimedSegment:
    span = measures and timeline.span(*segment["meta"]["event_range"])
    times = [time for time in timeline.times[slice(*span)] if time is not None] if span else []
    return TimedSegment(segment, measures, (min(times), max(times)) if times else None)
