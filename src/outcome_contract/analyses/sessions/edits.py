"""What one record changes in a session. It is worked out here, and written by `upsert`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Row

from outcome_contract._text.secrets import mask_json
from outcome_contract.analyses.events import MAIN, RESULT_ROLES, Event, Timeline, tally_calls
from outcome_contract.analyses.sessions.differences import Hints, difference
from outcome_contract.analyses.sessions.measured import measured_columns
from outcome_contract.analyses.sessions.pages import Page, paginate, utf8_length
from outcome_contract.analyses.sessions.session import require_editable
from outcome_contract.analyses.sessions.threads import (
    Thread,
    Threads,
    mask_events,
    split_threads,
    timeline_of,
)
from outcome_contract.analyses.sessions.times import whole_seconds
from outcome_contract.catalogue import schema

SessionRecord = Mapping[str, Any]
Change = Literal["created", "updated", "unchanged", "shorter"]

# Each key that a caller may give is the column of that name, except for the transcript.
_GIVEN = [key for key in schema("session-input")["properties"] if key != "transcript"]
_FREE_TEXT = ("title", "goal_check")
_UNKNOWN = dict.fromkeys([*_GIVEN, "forked_from", "archived_at"])


@dataclass
class Edit:
    """The columns and threads to write. `revise` leaves only those that differ from the stored."""

    values: dict[str, Any]
    threads: dict[str, list[Event]]
    hints: dict[str, Hints] | None = None  # Only an import has them.
    secrets: int = 0
    seen_at: datetime | None = None  # When a new session began, if `values` does not say.
    change: Change = "created"
    id: int = 0
    outdates: bool = False  # What was said has changed, so an analysis of it is stale.
    erases: bool = False  # Stored text goes, and may have been a secret.
    slug: str = field(init=False)
    timeline: Timeline | None = field(init=False, default=None)
    pages: dict[str, list[Page]] = field(init=False)
    tallies: list[dict[str, Any]] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        """Do ahead of the write whatever does not depend on the store."""
        self.slug = self.values["slug"]
        if created_at := self.values.pop("created_at", None):
            self.values["created_at"] = whole_seconds(created_at)
        self.pages = {agent: list(paginate(events)) for agent, events in self.threads.items()}
        self._measured = self._measure(self.threads) if self.threads else {}

    @property
    def size(self) -> int:
        """The bytes of its pages."""
        return sum(len(page.events) for pages in self.pages.values() for page in pages)

    @classmethod
    def of(cls, record: SessionRecord) -> "Edit":
        """From a checked record, whose secrets it masks."""
        values = {name: record[name] for name in _GIVEN if name in record}
        free, secrets = mask_json({name: values[name] for name in _FREE_TEXT if name in values})
        if "transcript" not in record:
            return cls(values | free, {}, secrets=secrets)
        events, more = mask_events(record["transcript"] or [])
        return cls(values | free, split_threads(map(_with_result, events)), secrets=secrets + more)

    def create(self, now: datetime) -> None:
        """Fill in every column of a new session."""
        began = whole_seconds(self.seen_at or now)
        values = _UNKNOWN | {"status": "running", "created_at": began} | self.values
        values["archived_at"] = now if values["status"] == "archived" else None
        self.values = values | (self._measured or _NO_TRANSCRIPT)

    def revise(self, session: Row[Any], stored: dict[str, Thread], now: datetime) -> None:
        """Drop whatever `session` already has, and record what kind of change is left.

        An import keeps a thread that it lacks, or has only the beginning of. An add keeps none.
        """
        require_editable(session)
        given, hints, imported = self.threads, self.hints or {}, self.hints is not None
        if not imported:
            given = {agent: [] for agent in stored} | given
        differences = {
            agent: difference(
                stored.get(agent, Thread([])),
                events,
                hints.get(agent, Hints()) if imported else None,
            )
            for agent, events in given.items()
        }
        kept = ("none", "shorter") if imported else ("none",)
        self.threads = {agent: given[agent] for agent in given if differences[agent] not in kept}
        changes = {differences[agent] for agent in self.threads}
        self.outdates = bool(changes - {"keys"})
        self.erases = bool(changes & {"text", "shorter"}) or any(
            stored[agent].secrets for agent in self.threads if agent in stored
        )
        shorter = imported and differences.get(MAIN) == "shorter"
        if shorter:
            self.values = {}
        elif imported and session.status == "archived" and not self.outdates:
            self.values.pop("status", None)  # Without new events, it stays archived.
        self.id = session.id
        title = {"title": self.values["title"]} if "title" in self.values else {}
        self.values = {k: v for k, v in self.values.items() if v != getattr(session, k)}
        if not self.values and not self.threads:
            self.change = "shorter" if shorter else "unchanged"
            return
        self.change = "updated"
        self.values |= title  # Even if it reads the same: 0.1.0 stored it unmasked.
        if "status" in self.values:
            self.values["archived_at"] = now if self.values["status"] == "archived" else None
        self._revise_transcript(session, {agent: held.events for agent, held in stored.items()})

    def _revise_transcript(self, session: Row[Any], stored: Threads) -> None:
        if not self.threads:
            self.timeline = None
            return
        if self.hints is not None and self.threads.keys() != self.pages.keys() | stored.keys():
            # Some stored threads stay, so what was measured ahead of the write does not hold.
            self._measured = self._measure({**stored, **self.threads})
        self.values |= self._measured
        self.values["transcript_version"] = session.transcript_version + self.outdates

    def _measure(self, threads: Threads) -> dict[str, Any]:
        self.timeline = timeline = timeline_of(threads)
        self.tallies = list(tally_calls(timeline))
        return _columns(timeline)


def _columns(timeline: Timeline) -> dict[str, Any]:
    text_bytes = sum(utf8_length(event["text"]) for event in timeline.events)
    return measured_columns(timeline.measure(timeline.whole)) | {"transcript_bytes": text_bytes}


_NO_TRANSCRIPT = _columns(Timeline([]))


def _with_result(event: Event) -> Event:
    """A caller may give a result the role of either kind; `result` says which it is."""
    if "result" not in event or event["role"] not in RESULT_ROLES:
        return event
    return event | {"role": "tool_error" if event["result"] == "failed" else "tool_result"}
