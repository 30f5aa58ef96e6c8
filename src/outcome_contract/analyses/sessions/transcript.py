"""Reading a session's transcript: whole, or a page at a time. Secrets are always masked."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, Row, exists, select

from outcome_contract._text import plural, show
from outcome_contract.analyses.events import MAIN, Event, Span, Timeline
from outcome_contract.analyses.sessions.outline import UNOPENED, outline
from outcome_contract.analyses.sessions.pages import paginate, read_page
from outcome_contract.analyses.sessions.session import (
    SessionRef,
    command_on,
    find_session,
    session_name,
)
from outcome_contract.analyses.sessions.threads import load_threads, timeline_of, without_agent
from outcome_contract.errors import Refused
from outcome_contract.store import Store
from outcome_contract.store.tables import transcript_pages as pages

# A page's agent, and either its events as JSON or its position among that agent's stored pages.
_Source = tuple[str, str | int]


def load_timeline(db: Connection, session_id: int) -> Timeline:
    """Every event, whole, with each sub-agent's at the call that started it."""
    threads = load_threads(db, session_id)
    return timeline_of({agent: thread.events for agent, thread in threads.items()})


def load_transcript(db: Connection, session_id: int) -> list[Event]:
    """The events of `load_timeline`. Each of a sub-agent's has that one's name in `agent`."""
    return load_timeline(db, session_id).events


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
    is_whole = from_event is None and to_event is None
    with store.read() as db:
        session = find_session(db, ref)
        if is_whole:
            sources = _all_pages(db, session.id)
        else:
            ends = {end for end in (from_event, to_event) if end is not None}
            timeline = _timeline_with(db, session.id, ends)
            start, stop = _range(session, timeline, from_event, to_event)
            sources = list(_pages_of(timeline.events[start:stop]))
        if not 1 <= page <= max(len(sources), 1):
            raise Refused(
                "page-not-found",
                f"page {page} of {session_name(session)}",
                f"the {'transcript' if is_whole else 'range'} has {plural(len(sources), 'page')}",
                "start at page 1, and stop when has_next_page is false",
                status=404,
            )
        agent, events = sources[page - 1] if sources else (MAIN, "[]")
        if isinstance(events, int):
            key = {"session_id": session.id, "agent": agent, "position": events}
            events = db.execute(select(pages.c.events).filter_by(**key)).scalar_one()
    return {
        "session_id": session.id,
        "page": page,
        "total_pages": len(sources),
        "has_next_page": page < len(sources),
        "total_events": session.transcript_events,
        "agent": agent or None,
        "events": read_page(events),
    }


def _all_pages(db: Connection, session_id: int) -> list[_Source]:
    if _is_unmasked(db, session_id):
        threads = load_threads(db, session_id)
        if any(thread.secrets for thread in threads.values()):
            events = [e | {"agent": name} for name, held in threads.items() for e in held.events]
            return list(_pages_of(events))
    keys = select(*pages.c["agent", "position"]).where(pages.c.session_id == session_id)
    return [(agent, position) for agent, position in db.execute(keys.order_by(*pages.primary_key))]


def _timeline_with(db: Connection, session_id: int, event_ids: set[str]) -> Timeline:
    if _is_unmasked(db, session_id):
        return load_timeline(db, session_id)
    return outline(db, session_id, event_ids)


def _is_unmasked(db: Connection, session_id: int) -> bool:
    """Whether 0.1.0 stored any thread. A secret there may lie across pages, so it is read whole."""
    firsts = (pages.c.session_id == session_id) & (pages.c.position == 0)
    return bool(db.scalar(select(exists().where(firsts, ~pages.c.masked))))


def _pages_of(events: Sequence[Event]) -> Iterator[_Source]:
    """A page ends where the agent changes. Stored pages that were not opened stay as they are."""
    for (agent, is_stored), run in groupby(events, lambda e: (e.get("agent", MAIN), UNOPENED in e)):
        if is_stored:
            yield from ((agent, position) for stand_in in run for position in stand_in[UNOPENED])
        else:
            yield from ((agent, cut.events) for cut in paginate(map(without_agent, run)))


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
