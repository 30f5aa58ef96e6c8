"""A transcript as it is stored: the main thread, and one for each sub-agent."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from outcome_contract._text.secrets import mask_all
from outcome_contract.analyses.events import MAIN, Event, Timeline
from outcome_contract.analyses.sessions.pages import join_pages
from outcome_contract.catalogue import schema
from outcome_contract.store.tables import transcript_pages as pages

MAX_EVENTS: int = schema("session-input")["properties"]["transcript"]["maxItems"]
MAX_TEXT_BYTES = 32 << 20
LIMITS = f"{MAX_EVENTS:,} events and {MAX_TEXT_BYTES >> 20} MiB of text"

Threads = Mapping[str, Sequence[Event]]

_PAGES = (
    select(*pages.c["agent", "masked", "events"])
    .where(pages.c.session_id == bindparam("session"))
    .order_by(*pages.primary_key)
)


class Thread(NamedTuple):
    """One agent's stored events, masked. With `released`, 0.1.0 stored them, and so unmasked."""

    events: list[Event]
    released: bool = False
    secrets: int = 0  # How many were masked just now, and are still in the database.


def split_threads(events: Iterable[Event]) -> dict[str, list[Event]]:
    """Events by their `agent`, which they lose. There is always a main thread."""
    threads: dict[str, list[Event]] = {MAIN: []}
    for event in events:
        threads.setdefault(event.get("agent", MAIN), []).append(without_agent(event))
    return threads


def without_agent(event: Event) -> Event:
    """The event as its thread holds it."""
    return {key: value for key, value in event.items() if key != "agent"}


def timeline_of(threads: Threads) -> Timeline:
    """The threads' events in their one order. Each of a sub-agent's gains its name, in `agent`."""
    return Timeline(
        event if agent == MAIN else event | {"agent": agent}
        for agent, events in threads.items()
        for event in events
    )


def mask_events(events: Sequence[Event]) -> tuple[list[Event], int]:
    """The events with their secrets masked, and how many there were."""
    texts, count = mask_all([event["text"] for event in events])
    if not count:
        return list(events), 0
    return [event | {"text": text} for event, text in zip(events, texts, strict=True)], count


def load_threads(db: Connection, session_id: int) -> dict[str, Thread]:
    """A session's stored threads, by agent."""
    loaded = {}
    rows: Iterable[Any] = db.execute(_PAGES, {"session": session_id})
    for (agent, masked), own in groupby(rows, lambda row: row[:2]):
        events, secrets = join_pages([row.events for row in own]), 0
        if not masked:
            events, secrets = mask_events(events)
        loaded[agent] = Thread(events, not masked, secrets)
    return loaded
