"""One page of a transcript as people read it, with each call and its result together.

`sessions transcript` cuts its pages by bytes and by agent, which parts a call from its result.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from outcome_contract.analyses.events import Event, Span, Timeline, result_of, tool_calls

PER_PAGE = 200
_MOST_WORDS = 20


class EventsWanted(NamedTuple):
    """Which events to give. The schema `session-page-input` describes each field."""

    segment: str | None = None
    page: int = 1
    event: str | None = None
    only_failed: bool = False
    find: str = ""


@dataclass(slots=True)
class _Entry:
    """A message, a call with its result, or a result whose call is not in the span."""

    event: Event
    depth: int
    result: str | None
    end: Event | None = None
    duration_ms: int | None = None
    ends_later: bool = False

    def events(self) -> list[Event]:
        return [self.event, self.end] if self.end else [self.event]


def events_page(timeline: Timeline, span: Span, wanted: EventsWanted) -> dict[str, Any]:
    """One page of the events in `span`, as `transcript` in the schema `session-page`."""
    entries = _entries(timeline, span)
    failed = [entry for entry in entries if entry.result == "failed"]
    if wanted.only_failed:
        entries = failed
    words = (re.findall(r"\w+", wanted.find) or wanted.find.split())[:_MOST_WORDS]
    found = _with_most_of(words, entries) if words else []
    entries = found or entries
    place = _place_of(wanted.event, entries) if wanted.event else None
    pages = max(-(-len(entries) // PER_PAGE), 1)
    page = min(max(wanted.page, 1), pages) if place is None else place // PER_PAGE + 1
    return {
        "events": span.stop - span.start,
        "failed": len(failed),
        "words": words,
        "found": len(found),
        "has_event": place is not None,
        "page": page,
        "pages": pages,
        "entries": entries[(page - 1) * PER_PAGE : page * PER_PAGE],
    }


def _entries(timeline: Timeline, span: Span) -> list[_Entry]:
    events = timeline.events[span.start : span.stop]
    inside = set(map(id, events))  # Two events can have one "id", so they are told by identity.
    calls = {id(call.start): call for call in tool_calls(timeline) if id(call.start) in inside}
    folded = {id(call.end) for call in calls.values()}
    entries = []
    for event, depth in zip(events, timeline.depths[span.start : span.stop], strict=True):
        if call := calls.get(id(event)):
            later = call.end is not None and id(call.end) not in inside
            entries.append(_Entry(event, depth, call.result, call.end, call.duration_ms, later))
        elif id(event) not in folded:
            entries.append(_Entry(event, depth, result_of(event)))
    return entries


def _with_most_of(words: Sequence[str], entries: list[_Entry]) -> list[_Entry]:
    """The entries that have every word, or else those that have the most."""
    wanted = {word.casefold() for word in words}
    texts = ("\n".join(event["text"] for event in entry.events()).casefold() for entry in entries)
    counts = [sum(word in text for word in wanted) for text in texts]
    most = max(counts, default=0)
    return [entry for entry, count in zip(entries, counts, strict=True) if count and count == most]


def _place_of(event_id: str, entries: list[_Entry]) -> int | None:
    for place, entry in enumerate(entries):
        if any(event["id"] == event_id for event in entry.events()):
            return place
    return None
