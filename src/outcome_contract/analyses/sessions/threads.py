"""A transcript as it is stored: the main thread, and one for each sub-agent."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

from sqlalchemy import Connection, select

from outcome_contract._text.secrets import mask_all
from outcome_contract.analyses.events import MAIN, Event, Timeline
from outcome_contract.analyses.sessions.pages import join_pages
from outcome_contract.store.tables import transcript_pages as pages

MAX_EVENTS = 100_000
MAX_TEXT_BYTES = 32 << 20
LIMITS = f"{MAX_EVENTS:,} events and {MAX_TEXT_BYTES >> 20} MiB of text"

Threads = Mapping[str, Sequence[Event]]
Difference = Literal["none", "keys", "shorter", "longer", "text"]
"""How new events differ from a stored thread. With `keys`, they say the same."""

_CUT_MARK = " characters cut …]\n"
_BEFORE_A_CUT = 900


@dataclass
class Thread:
    """One agent's stored events, masked. `released` says that 0.1.0 stored them, unmasked."""

    events: list[Event]
    released: bool = False
    secrets: int = 0

    def difference(self, events: Sequence[Event]) -> Difference:
        """What storing `events` in this thread's place would change."""
        if self.released:
            return self._difference_from_released(events)
        if events == self.events:
            return "none"
        if not all(map(_says_the_same, self.events, events)):
            return "text"
        if len(events) == len(self.events):
            return "keys"
        return "shorter" if len(events) < len(self.events) else "longer"

    def _difference_from_released(self, events: Sequence[Event]) -> Difference:
        """0.1.0 read the same file with other roles and cuts, and without some `system` events."""
        stored_ids = {event["id"] for event in self.events}
        known = [event for event in events if event["id"] in stored_ids]
        if not all(map(_reads_the_same, self.events, known)):
            return "text"
        added = any(e["id"] not in stored_ids and e["role"] != "system" for e in events)
        if len(known) < len(self.events):
            last = events[-1]["id"] if events else None
            ends_early = not added or last in stored_ids or events[-1]["role"] == "system"
            return "shorter" if ends_early else "text"
        return "longer" if added or len(known) > len(self.events) else "keys"


def _says_the_same(old: Event, new: Event) -> bool:
    return all(old[key] == new[key] for key in ("text", "id", "role"))


def _reads_the_same(old: Event, new: Event) -> bool:
    before, after = old["text"], new["text"]
    if before != after and _CUT_MARK in before:
        before, after = before[:_BEFORE_A_CUT], after[:_BEFORE_A_CUT]
    return bool(old["id"] == new["id"] and before == after)


def split_threads(events: Iterable[Event]) -> dict[str, list[Event]]:
    """Events by their `agent`, which they lose. There is always a main thread."""
    threads: dict[str, list[Event]] = {MAIN: []}
    for event in events:
        own = {key: value for key, value in event.items() if key != "agent"}
        threads.setdefault(event.get("agent", MAIN), []).append(own)
    return threads


def timeline_of(threads: Threads) -> Timeline:
    """The threads' events in their one order. A sub-agent's name it in `agent`."""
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
    query = select(pages.c["agent", "masked", "events"]).where(pages.c.session_id == session_id)
    rows: Iterable[Any] = db.execute(query.order_by(*pages.primary_key))
    for (agent, masked), own in groupby(rows, lambda row: row[:2]):
        events, secrets = join_pages([row.events for row in own]), 0
        if not masked:
            events, secrets = mask_events(events)
        loaded[agent] = Thread(events, not masked, secrets)
    return loaded
