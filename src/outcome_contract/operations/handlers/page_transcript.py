"""One page of a transcript as the session's page shows it: each call together with its result.

`sessions transcript` cuts its pages by bytes and by agent, which parts a call from its result.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from outcome_contract.analyses.events import Event, Span, Timeline, tool_calls
from outcome_contract.analyses.sessions import session_timeline
from outcome_contract.operations.operation import Json
from outcome_contract.store import open_store

PER_PAGE = 200
_RESULTS = {"tool_result": None, "tool_error": "failed"}


@dataclass(slots=True)
class Entry:
    """A message, a call with its result, or a result whose call is not in the range."""

    event: Event
    depth: int
    end: Event | None = None
    result: str | None = None
    duration_ms: int | None = None
    ends_later: bool = False  # Its result comes after the range, whose measures do not count it.

    @property
    def events(self) -> list[Event]:
        """The one or two events that it shows."""
        return [self.event, self.end] if self.end else [self.event]


def read(
    session_id: int,
    event_range: Sequence[str] | None,
    *,
    page: int = 1,
    event_id: str | None = None,
    only_failed: bool = False,
    words: Sequence[str] = (),
) -> Json:
    """The `entries` of one page of a range, or of the whole transcript.

    With `event_id`, the page is the one that has it. `words` are ignored if no entry has any.
    """
    _, timeline = session_timeline(open_store(), session_id)
    span = (event_range and timeline.span(*event_range)) or timeline.whole
    entries = _entries(timeline, span)
    failed = [entry for entry in entries if entry.result == "failed"]
    if only_failed:
        entries = failed
    found = _having(entries, words)
    entries = found or entries
    place = _place(entries, event_id) if event_id else None
    pages = max(-(-len(entries) // PER_PAGE), 1)
    page = min(max(page, 1), pages) if place is None else place // PER_PAGE + 1
    return {
        "events": span.stop - span.start,
        "failed": len(failed),
        "found": len(found),
        "has_event": place is not None,
        "page": page,
        "pages": pages,
        "entries": entries[(page - 1) * PER_PAGE : page * PER_PAGE],
    }


def _entries(timeline: Timeline, span: Span) -> list[Entry]:
    events = timeline.events[span.start : span.stop]
    inside = set(map(id, events))  # Two events can have one "id", so they are told by identity.
    calls = {id(call.start): call for call in tool_calls(timeline) if id(call.start) in inside}
    folded = {id(call.end) for call in calls.values()}
    entries = []
    for event, depth in zip(events, timeline.depths[span.start : span.stop], strict=True):
        if call := calls.get(id(event)):
            later = call.end is not None and id(call.end) not in inside
            entries.append(Entry(event, depth, call.end, call.result, call.duration_ms, later))
        elif id(event) not in folded:
            result = event.get("result") or _RESULTS.get(event["role"])
            entries.append(Entry(event, depth, result=result))
    return entries


def _having(entries: list[Entry], words: Sequence[str]) -> list[Entry]:
    """The entries that have every word, or else those that have the most."""
    if not words:
        return []
    wanted = {word.casefold() for word in words}
    texts = ("\n".join(event["text"] for event in entry.events).casefold() for entry in entries)
    counts = [sum(word in text for word in wanted) for text in texts]
    most = max(counts, default=0)
    return [entry for entry, count in zip(entries, counts, strict=True) if count and count == most]


def _place(entries: list[Entry], event_id: str) -> int | None:
    having = (at for at, e in enumerate(entries) if any(one["id"] == event_id for one in e.events))
    return next(having, None)
