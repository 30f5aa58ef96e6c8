"""Reading a session's transcript: whole, or a page at a time. Secrets are always masked."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, Row, select

from outcome_contract._text import plural, show
from outcome_contract.analyses.events import MAIN, Event, Span, Timeline
from outcome_contract.analyses.sessions.pages import paginate, read_page
from outcome_contract.analyses.sessions.session import (
    SessionRef,
    command_on,
    find_session,
    session_name,
)
from outcome_contract.analyses.sessions.threads import load_threads, timeline_of
from outcome_contract.errors import Refused
from outcome_contract.store import Store
from outcome_contract.store.tables import transcript_pages as pages

__all__ = ["Event", "load_timeline", "load_transcript", "session_timeline", "transcript_page"]


def load_timeline(db: Connection, session_id: int) -> Timeline:
    """Every event, whole, with each sub-agent's at the call that started it."""
    threads = load_threads(db, session_id)
    return timeline_of({agent: thread.events for agent, thread in threads.items()})


def load_transcript(db: Connection, session_id: int) -> list[Event]:
    """The events of `load_timeline`. A sub-agent's name it in `agent`."""
    return load_timeline(db, session_id).events


def session_timeline(store: Store, ref: SessionRef) -> tuple[Row[Any], Timeline]:
    """The session that `ref` names, and its events."""
    with store.read() as db:
        session = find_session(db, ref)
        return session, load_timeline(db, session.id)


def transcript_page(
    store: Store,
    ref: SessionRef,
    page: int = 1,
    from_event: str | None = None,
    to_event: str | None = None,
) -> dict[str, Any]:
    """One page of a transcript, under 20 KB. A session without one has an empty first page.

    The main thread comes first, and then each sub-agent's. A range is in the timeline's order.
    """
    with store.read() as db:
        session = find_session(db, ref)
        if from_event is None and to_event is None:
            total, agent, events = _stored_page(db, session.id, page)
        else:
            timeline = load_timeline(db, session.id)
            start, stop = _range(session, timeline, from_event, to_event)
            total, agent, events = _page_of(timeline.events[start:stop], page)
    if not 1 <= page <= max(total, 1):
        whole = from_event is None and to_event is None
        raise Refused(
            "page-not-found",
            f"page {page} of {session_name(session)}",
            f"the {'transcript' if whole else 'range'} has {plural(total, 'page')}",
            "start at page 1, and stop when has_next_page is false",
            status=404,
        )
    return {
        "session_id": session.id,
        "page": page,
        "total_pages": total,
        "has_next_page": page < total,
        "total_events": session.transcript_events,
        "agent": agent or None,
        "events": events,
    }


def _stored_page(db: Connection, session_id: int, page: int) -> tuple[int, str, list[Event]]:
    """How many pages there are, and the agent and events of this one, if it exists."""
    own = pages.c.session_id == session_id
    query = select(*pages.c["agent", "position", "masked"]).where(own)
    keys = db.execute(query.order_by(*pages.primary_key)).all()
    if not all(key.masked for key in keys):
        # A secret that 0.1.0 stored may lie across two pages, so only whole events can be masked.
        threads = load_threads(db, session_id)
        if any(thread.secrets for thread in threads.values()):
            events = [e | {"agent": name} for name, held in threads.items() for e in held.events]
            return _page_of(events, page)
    if not 1 <= page <= len(keys):
        return len(keys), MAIN, []
    agent, position, _ = keys[page - 1]
    wanted = select(pages.c.events).where(own, pages.c.agent == agent, pages.c.position == position)
    return len(keys), agent, read_page(db.execute(wanted).scalar_one())


def _page_of(events: Sequence[Event], page: int) -> tuple[int, str, list[Event]]:
    """The same for events in memory. A page ends where the agent changes."""
    total, agent, found = 0, MAIN, "[]"
    for name, run in groupby(events, lambda event: event.get("agent", MAIN)):
        own = ({key: value for key, value in event.items() if key != "agent"} for event in run)
        for cut in paginate(own):
            total += 1
            if total == page:
                agent, found = name, cut.events
    return total, agent, read_page(found)


def _range(session: Row[Any], timeline: Timeline, first: str | None, last: str | None) -> Span:
    for event_id in (first, last):
        if event_id is not None and timeline.position(event_id) is None:
            raise Refused(
                "event-not-found",
                f"event {show(event_id)} of {session_name(session)}",
                "its transcript has no event with that id",
                f"look it up with `{command_on('sessions transcript', session.id)}`",
                status=404,
            )
    if last is None:
        return Span(timeline.position(first or "") or 0, timeline.whole.stop)
    span = timeline.span(timeline.events[0]["id"] if first is None else first, last)
    if span is None:
        raise Refused(
            "invalid-input",
            f"the range from {show(first)} to {show(last)}",
            "its first event comes after its last",
            "swap from_event and to_event",
        )
    return span
