"""A session's transcript, which is stored in the pages that it is read in.

A transcript is made of threads: the main one, then one for each sub-agent.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from outcome_contract._text import plural
from outcome_contract.analyses.sessions.session import SessionRef, find_session, session_name
from outcome_contract.errors import Refused
from outcome_contract.store import Store
from outcome_contract.store.columns import ascii_json
from outcome_contract.store.tables import transcript_pages as pages

Event = dict[str, Any]

MAIN = ""
# Some hosts cut a tool result at 20 KB. Sizes are of escaped JSON, the longest way to write text,
# and this leaves room for what surrounds a page's events.
_PAGE_BYTES = 16_000
_EVENT_OVERHEAD = 100  # The keys that every event has, with punctuation and indentation.
_IN_ORDER = (pages.c.agent, pages.c.position)


class Length(NamedTuple):
    """How long a thread is. Of two, the longer has more events, or else more text."""

    events: int
    text_bytes: int


@dataclass(frozen=True)
class Thread:
    """One agent's events, cut into pages."""

    pages: list[dict[str, Any]]
    length: Length

    @classmethod
    def of(cls, events: Sequence[Event]) -> "Thread":
        """Cut `events` into pages. Only an event too long for a page of its own is split."""
        cut = [_page(position, page) for position, page in enumerate(_paginate(events))]
        return cls(cut, Length(len(events), sum(page["text_bytes"] for page in cut)))


def _paginate(events: Sequence[Event]) -> Iterator[list[Event]]:
    page: list[Event] = []
    room = _PAGE_BYTES
    for event in events:
        for piece, size in _pieces(event):
            if size > room:
                yield page
                page, room = [], _PAGE_BYTES
            page.append(piece)
            room -= size
    if page:
        yield page


def _pieces(event: Event) -> Iterator[tuple[Event, int]]:
    """An event in pieces that each fit a page, with their sizes. Each has all of its keys."""
    piece = dict(event)
    text = piece.pop("text")
    overhead = _EVENT_OVERHEAD + len(ascii_json(event["id"] + event["role"]))
    if others := {key: value for key, value in piece.items() if key not in ("id", "role")}:
        overhead += len(ascii_json(others))
    room, start = _PAGE_BYTES - overhead, 0
    while True:
        part = text[start : start + room]
        while (size := len(ascii_json(part))) > room:
            part = part[: len(part) * room // size]
        yield piece | {"text": part}, overhead + size
        start += len(part)
        if start == len(text):
            return
        piece["continued"] = True


def _page(position: int, events: list[Event]) -> dict[str, Any]:
    text = "".join(event["text"] for event in events)
    return {
        "position": position,
        "event_count": sum("continued" not in event for event in events),
        "text_bytes": len(text.encode(errors="surrogatepass")),
        "events": events,
    }


def stored_lengths(db: Connection, session_ids: Sequence[int]) -> dict[int, dict[str, Length]]:
    """The length of each stored thread, by session and agent. It reads no events."""
    thread = (pages.c.session_id, pages.c.agent)
    query = select(*thread, func.sum(pages.c.event_count), func.sum(pages.c.text_bytes))
    lengths: dict[int, dict[str, Length]] = {session_id: {} for session_id in session_ids}
    for row in db.execute(query.where(pages.c.session_id.in_(session_ids)).group_by(*thread)):
        lengths[row.session_id][row.agent] = Length(*row[2:])
    return lengths


def is_stored(db: Connection, session_id: int, agent: str, thread: Thread) -> bool:
    """Whether the store already holds exactly this thread."""
    query = select(pages.c.events).where(pages.c.session_id == session_id, pages.c.agent == agent)
    stored = db.scalars(query.order_by(pages.c.position)).all()
    return stored == [page["events"] for page in thread.pages]


def load_transcript(db: Connection, session_id: int) -> list[Event]:
    """Every event, whole. A sub-agent's come after the main thread's, and name it in `agent`."""
    query = select(pages.c.agent, pages.c.events).where(pages.c.session_id == session_id)
    gathered: list[tuple[Event, list[str]]] = []
    for agent, page in db.execute(query.order_by(*_IN_ORDER)):
        for piece in page:
            if "continued" not in piece:
                gathered.append((piece if agent == MAIN else piece | {"agent": agent}, []))
            gathered[-1][1].append(piece["text"])
    return [event | {"text": "".join(texts)} for event, texts in gathered]


def transcript_page(store: Store, ref: SessionRef, page: int = 1) -> dict[str, Any]:
    """One page of a transcript, under 20 KB. A session without one has an empty first page."""
    with store.read() as db:
        session = find_session(db, ref)
        own = pages.c.session_id == session.id
        total = db.execute(select(func.count()).where(own)).scalar_one()
        if not 1 <= page <= max(total, 1):
            raise Refused(
                "page-not-found",
                f"page {page} of {session_name(session)}",
                f"the transcript has {plural(total, 'page')}",
                "start at page 1, and stop when has_next_page is false",
                status=404,
            )
        agent, events = MAIN, []
        if total:
            keys = select(*_IN_ORDER).where(own).order_by(*_IN_ORDER)
            agent, position = db.execute(keys.offset(page - 1).limit(1)).one()
            wanted = own & (pages.c.agent == agent) & (pages.c.position == position)
            events = db.execute(select(pages.c.events).where(wanted)).scalar_one()
    return {
        "session_id": session.id,
        "page": page,
        "total_pages": total,
        "has_next_page": page < total,
        "total_events": session.transcript_events,
        "agent": agent or None,
        "events": events,
    }
