"""One session's analysis with its tree, and the list of current analyses without theirs."""

from typing import Any

from sqlalchemy import Row, bindparam, func, select

from outcome_contract.analyses.events import Span, Timeline
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.sessions.session import (
    SessionRef,
    describe_session,
    find_session,
    live_analyzer,
    session_name,
    session_url,
)
from outcome_contract.analyses.sessions.transcript import load_timeline
from outcome_contract.analyses.trees.analysis import describe_analysis, load_analysis
from outcome_contract.analyses.trees.grounding import Grounding
from outcome_contract.analyses.trees.segments import Node, is_failure, walk
from outcome_contract.analyses.views.events import EventsWanted, events_page
from outcome_contract.errors import Refused
from outcome_contract.store import Store
from outcome_contract.store.tables import CURRENT, analyses

_PREVIOUS = (
    select(analyses)
    .where(analyses.c.session_id == bindparam("session"), analyses.c.id < bindparam("before"))
    .order_by(analyses.c.id.desc())
    .limit(10)
)
_MAX_PER_PAGE = 100


def analysis_view(
    store: Store,
    ref: SessionRef,
    analysis_id: int | None = None,
    events: EventsWanted | None = None,
) -> dict[str, Any]:
    """A session's analysis with its measures and Failures, and the readings that came before it.

    It is the current one, unless `analysis_id` names another. `events` adds a page of the
    transcript, which is loaded once for that and for the measures.
    """
    with store.read() as db:
        session = find_session(db, ref)
        analysis = load_analysis(db, session.id, analysis_id)
        if analysis is None and analysis_id is not None:
            raise Refused(
                "analysis-not-found",
                f"analysis {analysis_id}",
                f"{session_name(session)} has none with that id",
                f"see its analyses with `outcomes analysis show {session.id}`",
                status=404,
            )
        analyzer = live_analyzer(db, session.id, store.now())
        earlier = analysis and {"session": session.id, "before": analysis["id"]}
        previous = db.execute(_PREVIOUS, earlier).all() if earlier else []
        is_needed = session.transcript_events and (analysis or events)
        timeline = load_timeline(db, session.id) if is_needed else Timeline([])
    view: dict[str, Any] = {
        "session": describe_session(session),
        "analysis": analysis,
        "analysis_in_flight": analyzer and _describe_analyzer(analyzer),
    }
    grounding = Grounding(analysis["root"], timeline) if analysis else None
    if grounding:
        view |= {
            "failed_segments": _failed_segments(grounding.root),
            "measured": grounding.measured,
            "failed": grounding.failed,
            "unmeasured_failures": grounding.unmeasured_failures,
            "ungrounded": grounding.faults,
            "claimed": grounding.claimed(),
            "previous_analyses": [describe_analysis(row) for row in previous],
            "view_url": session_url(session.id),
        }
    else:
        view["note"] = _why_none(session, analyzer)
    return view | _chosen_events(timeline, grounding, events) if events else view


def get_analysis(store: Store, ref: SessionRef) -> dict[str, Any]:
    """A session's current analysis with its tree, or a refusal."""
    with store.read() as db:
        session = find_session(db, ref)
        analysis = load_analysis(db, session.id)
    if analysis is None:
        raise Refused(
            "analysis-not-found",
            session_name(session),
            "it has no analysis",
            f"run `outcomes analysis analyze {session.id}`, or `outcomes analysis save FILE`",
            status=404,
        )
    return {"outcome_analysis": analysis}


def list_analyses(
    store: Store, filters: Filters, page: int = 1, per_page: int = 25
) -> dict[str, Any]:
    """Current analyses, newest first. Like Zimmer, it brings `page` and `per_page` into range."""
    page, per_page = max(page, 1), min(max(per_page, 1), _MAX_PER_PAGE)
    skipped = (page - 1) * per_page
    matching = select(analyses.c.id).where(CURRENT, *filters.on_analyses())
    newest_first = (analyses.c.analyzed_at.desc(), analyses.c.id.desc())
    shown = matching.order_by(*newest_first).offset(skipped).limit(per_page)
    query = select(analyses).where(analyses.c.id.in_(shown)).order_by(*newest_first)
    with store.read() as db:
        total = db.execute(matching.with_only_columns(func.count())).scalar_one()
        rows = db.execute(query).all() if skipped < total else []
    return {
        "outcome_analyses": [describe_analysis(row) for row in rows],
        "pagination": {
            "page": page,
            "per_page": per_page,
            "total_count": total,
            "total_pages": -(-total // per_page),
        },
    }


def _chosen_events(
    timeline: Timeline, grounding: Grounding | None, wanted: EventsWanted
) -> dict[str, Any]:
    """The Segment that was asked for, if the tree has it, and its events or else all of them."""
    chosen: Node | None = None
    span: Span | None = timeline.whole
    if grounding and wanted.segment:
        segments = (segment for segment, _ in walk(grounding.root))
        chosen = next((each for each in segments if each["id"] == wanted.segment), None)
        span = grounding.span_of(wanted.segment) if chosen else span
    return {
        "chosen": chosen and chosen | {"children": []},
        "transcript": span and events_page(timeline, span, wanted),
    }


def _failed_segments(root: Node) -> list[dict[str, Any]]:
    return [
        {
            "id": segment["id"],
            "depth": depth,
            "trigger": segment["trigger"],
            "goal": segment["goal"]["text"],
            "explanation": segment["outcome"]["explanation"],
        }
        for segment, depth in walk(root)
        if is_failure(segment)
    ]


def _describe_analyzer(analyzer: Row[Any]) -> dict[str, Any]:
    url = session_url(analyzer.id)
    return {"id": analyzer.id, "title": analyzer.title, "url": url, "status": analyzer.status}


def _why_none(session: Row[Any], analyzer: Row[Any] | None) -> str:
    if session.analysis_target_id is not None:
        return f"This is a run of the analyzer on session {session.analysis_target_id}."
    if analyzer is not None:
        return f"Session {analyzer.id} is analyzing this session. Look again when it has finished."
    if session.status != "archived":
        return "This session has not been analyzed, and cannot be until it is archived."
    return "This session has not been analyzed. Reading never starts an analysis."
