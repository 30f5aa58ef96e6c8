"""A transcript's order, worked out from the few stored pages that bear on a range of it.

No index says which page holds an event, so each is glanced at. Only these are opened: a thread's
first, one with either end of the range, and one with a call that started a sub-agent.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, select

from outcome_contract.analyses.events import MAIN, Event, Timeline
from outcome_contract.analyses.sessions.pages import join_pages, read_page
from outcome_contract.analyses.sessions.threads import timeline_of
from outcome_contract.store.tables import transcript_pages as pages

UNOPENED = "unopened"
"""The key of an event that stands in for stored pages. It holds their positions."""


class _Glance(msgspec.Struct, gc=False):
    id: str
    call: str | None = None
    continued: bool = False


_decode = msgspec.json.Decoder(list[_Glance]).decode


def outline(db: Connection, session_id: int, event_ids: set[str]) -> Timeline:
    """The session's timeline, with these events in it, and stand-ins for most of the others."""
    own = select(*pages.c["agent", "position", "events"]).where(pages.c.session_id == session_id)
    firsts = db.execute(own.where(pages.c.agent != MAIN, pages.c.position == 0))
    spawning = {read_page(row.events)[0].get("parent_call") for row in firsts} - {None}
    threads: dict[str, list[Event]] = {}
    for run, glances in _whole_events(db.execute(own.order_by(*pages.primary_key))):
        thread = threads.setdefault(run[0].agent, [])
        if not thread or any(each.id in event_ids or each.call in spawning for each in glances):
            thread += join_pages([row.events for row in run])
        else:
            thread.append({"id": None, "role": None, UNOPENED: [row.position for row in run]})
    return timeline_of(threads)


def _whole_events(rows: Iterable[Row[Any]]) -> Iterator[tuple[Sequence[Row[Any]], list[_Glance]]]:
    """Each page, together with the next ones for as long as they continue its last event."""
    run: list[Row[Any]] = []
    glances: list[_Glance] = []
    for row in rows:
        page = _glance(row.events)
        if run and not page[0].continued:
            yield run, glances
            run, glances = [], []
        run.append(row)
        glances += page
    if run:
        yield run, glances


def _glance(page: str) -> list[_Glance]:
    try:
        return _decode(page)
    except ValueError:  # A lone surrogate.
        events = read_page(page)
        return [_Glance(each["id"], each.get("call"), "continued" in each) for each in events]
