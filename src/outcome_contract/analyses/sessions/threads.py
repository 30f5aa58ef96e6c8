"""A transcript as it is stored: the main thread, and one for each sub-agent."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Literal

from sqlalchemy import Connection, select

from outcome_contract._text.secrets import mask_all
from outcome_contract.analyses.events import MAIN, Event, Timeline
from outcome_contract.analyses.sessions.pages import join_pages
from outcome_contract.catalogue import schema
from outcome_contract.store.tables import transcript_pages as pages

MAX_EVENTS: int = schema("session-input")["properties"]["transcript"]["maxItems"]
MAX_TEXT_BYTES = 32 << 20
LIMITS = f"{MAX_EVENTS:,} events and {MAX_TEXT_BYTES >> 20} MiB of text"

Threads = Mapping[str, Sequence[Event]]
Difference = Literal["none", "keys", "shorter", "longer", "text"]
"""How new events differ from a stored thread. With `keys`, they say the same."""

_CUT_MARK = " characters cut …]\n"
_BEFORE_A_CUT = 900


@dataclass
class Hints:
    """What an import knows of a thread that it read, beyond its events. Each set has event ids."""

    dropped: set[str] = field(default_factory=set)  # Inherited, and the mark in their place.
    unsettled: set[str] = field(default_factory=set)  # The rest of the file would replace them.
    mirrored: bool = False  # It was read from its parent's file, which may not have it all.


@dataclass
class Thread:
    """One agent's stored events, masked. `released` says that 0.1.0 stored them, unmasked."""

    events: list[Event]
    released: bool = False
    secrets: int = 0

    def difference(self, events: Sequence[Event], hints: Hints | None) -> Difference:
        """What storing `events` in this thread's place would change. An import has `hints`."""
        if events == self.events:
            return "keys" if self.released else "none"
        if hints is None:
            return _difference(self.events, events)
        stored, events = _without(self.events, hints.dropped), _without(events, hints.dropped)
        compare = _difference_from_released if self.released else _difference
        found = compare(stored, events)
        if hints.mirrored and not _ids(stored) <= _ids(events):
            return "shorter"
        if found == "text" and hints.unsettled:
            settled = (_without(some, hints.unsettled) for some in (stored, events))
            return "shorter" if compare(*settled) == "shorter" else found
        return "shorter" if found == "keys" and _lacks_last_count(stored, events) else found


def _without(events: Iterable[Event], ids: set[str]) -> list[Event]:
    return [event for event in events if event["id"] not in ids]


def _lacks_last_count(old: Sequence[Event], new: Sequence[Event]) -> bool:
    """A reply's tokens may be written after its text, and so be all that a beginning lacks."""
    for before, after in zip(reversed(old), reversed(new), strict=False):
        if "usage" in before:
            return bool(sum(before["usage"].values()) > sum(after.get("usage", {}).values()))
    return False


def _ids(events: Iterable[Event]) -> set[str]:
    return {event["id"] for event in events}


def _difference(old: Sequence[Event], new: Sequence[Event]) -> Difference:
    pairs = list(zip(old, new, strict=False))
    if any(
        before["text"] != after["text"] or before["id"] != after["id"] for before, after in pairs
    ):
        return "text"
    if len(new) != len(old):
        return "shorter" if len(new) < len(old) else "longer"
    return "keys" if all(before["role"] == after["role"] for before, after in pairs) else "text"


def _difference_from_released(old: Sequence[Event], new: Sequence[Event]) -> Difference:
    """0.1.0 read the same file with other roles and cuts, and without some events."""
    old_ids = _ids(old)
    known = [event for event in new if event["id"] in old_ids]
    if not all(map(_reads_the_same, old, known)):
        return "text"
    if len(known) < len(old):
        return "shorter"
    return (
        "longer" if any(e["id"] not in old_ids and e["role"] != "system" for e in new) else "keys"
    )


def _reads_the_same(old: Event, new: Event) -> bool:
    """It also kept the markup around a prompt, and added no note to a script's output."""
    before, after = old["text"], new["text"]
    if _CUT_MARK in before:
        before = before[:_BEFORE_A_CUT]
    wrapped = old["role"] == "user" and before.startswith(("<", "#"))
    return bool(old["id"] == new["id"] and (wrapped or after.startswith(before)))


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
    query = select(*pages.c["agent", "masked", "events"]).where(pages.c.session_id == session_id)
    rows: Iterable[Any] = db.execute(query.order_by(*pages.primary_key))
    for (agent, masked), own in groupby(rows, lambda row: row[:2]):
        events, secrets = join_pages([row.events for row in own]), 0
        if not masked:
            events, secrets = mask_events(events)
        loaded[agent] = Thread(events, not masked, secrets)
    return loaded
