"""The form that every runtime's file is read into."""

from collections import Counter
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from outcome_contract import _json
from outcome_contract.analyses.events import Event
from outcome_contract.analyses.importing.content import content_text, nonblank
from outcome_contract.analyses.importing.keeping import MESSAGE_LIMIT, OTHER_LIMIT, Keeper
from outcome_contract.analyses.importing.replies import Reply
from outcome_contract.analyses.sessions.names import as_name

ID_LIMIT = 150

_LARGEST_EXIT_CODE = 2**32
_SHORTEST_WAIT_SECONDS = 2  # Less than this may be the time that a tool takes to start.
_MILLISECONDS_LENGTH = len("2026-01-31T09:30:00.000Z")
_name = lru_cache(maxsize=256)(as_name)


class Identity(NamedTuple):
    """Whose transcript a file is, and in what format. A sub-agent's has the id of its `parent`."""

    runtime: str
    id: str
    parent: str | None = None
    format: str | None = None  # If it is not the runtime's own.

    @property
    def prefix(self) -> str:
        """What goes before an id such as `line-3`, which would recur in each sub-agent's file."""
        return f"{self.id[:100]}-" if self.parent else ""


@dataclass
class Transcript:
    """One file's conversation, and what it says about itself.

    A reader calls `begin` for each record, and then `say`, `call` or `result` for each part.
    """

    identity: Identity
    keeper: Keeper
    #: The sub-agents that have files of their own, and so need not be read from this one.
    with_files: Container[str] = ()
    events: list[Event] = field(default_factory=list)
    name: str | None = None
    folder: str | None = None
    model: str | None = None  # The one that was chosen, in case none replies.
    origin: str | None = None  # The id of the session that it was forked from.
    #: The provider's ids of its replies, which any copy of them keeps.
    reply_ids: list[str] = field(default_factory=list)
    started: datetime | None = None
    last_active: datetime | None = None
    #: How many records were left out, by their unknown type.
    unknown: Counter[str] = field(default_factory=Counter)
    #: Events that the rest of a file still being written would replace.
    unsettled: set[str] = field(default_factory=set)
    #: The calls that may have started a sub-agent, by any of the `aliases` of that sub-agent.
    spawns: dict[str, str] = field(default_factory=dict)
    aliases: list[str] = field(default_factory=list)
    #: Sub-agents whose messages this file repeats.
    mirrored: list["Transcript"] = field(default_factory=list)
    #: The id and the time of the record that is being read, and the id of its next event.
    record_id: str = ""
    at: str | None = None
    next_id: str = ""
    _parts: int = 0
    _calls: dict[str, Event] = field(default_factory=dict)
    _without_id: str | None = None  # The last call, if the file gave it no id.
    _replies: list[Reply] = field(default_factory=list)

    def begin(self, record_id: str, timestamp: object) -> None:
        """Begin a record. Its events get its time, and its id with `.1`, `.2`… after the first."""
        self.record_id = self.next_id = record_id[:ID_LIMIT]
        self._parts = 0
        self.saw_time(timestamp)

    def saw_time(self, timestamp: object) -> None:
        """Give this time, or none if it is not one, to the events that follow."""
        self.at = None
        if not isinstance(timestamp, str):
            return
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(timestamp)
            if moment.tzinfo is UTC and _has_stored_form(timestamp):
                self.at = timestamp
            else:
                moment = moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
                self.at = moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
            if self.started is None or moment < self.started:
                self.started = moment
            if self.last_active is None or moment > self.last_active:
                self.last_active = moment

    def say(self, role: str, text: str, *, long: bool = False, event_id: str = "") -> Event | None:
        """Keep a message, unless it is blank. A `system` one is cut short unless it is `long`."""
        if not (text := text.strip()):
            return None
        limit = MESSAGE_LIMIT if long or role != "system" else OTHER_LIMIT
        if role == "user" and self.identity.parent:
            role = "system"  # What a sub-agent is told, no person wrote.
        return self._add(event_id, role, text, limit)

    def call(self, call: object, tool: object, arguments: object, *, event_id: str = "") -> Event:
        """Keep a tool call."""
        shown = arguments if isinstance(arguments, str) else _json.encode(arguments).decode()
        event = self._add(event_id, "tool_call", f"{tool} {shown}".strip() or "?", OTHER_LIMIT)
        event["call"] = (nonblank(call) or event["id"])[:ID_LIMIT]
        self._calls[event["call"]] = event
        self._without_id = None if nonblank(call) else event["call"]
        name_tool(event, tool)
        return event

    def result(
        self,
        call: object,
        content: object,
        result: str | None,
        code: object = None,
        *,
        event_id: str = "",
    ) -> Event:
        """Keep a call's output, and how the call ended if that is known."""
        text = content_text(content).strip() or "[no output]"
        event = self._add(event_id, "tool_result", text, OTHER_LIMIT)
        if call := nonblank(call) or self._without_id:
            event["call"] = call = call[:ID_LIMIT]
            if tool := self._calls.get(call, {}).get("tool"):
                event["tool"] = tool
        set_ending(event, result, code)
        return event

    def ran_for(self, call: str, seconds: object) -> None:
        """By now this call has run for `seconds`. Until it began to, it awaited a permission."""
        event = self._calls.get(call, {})
        if self.at and "at" in event and isinstance(seconds, int | float) and 0 <= seconds < 10**9:
            since = datetime.fromisoformat(self.at) - datetime.fromisoformat(event["at"])
            if (waited := since.total_seconds() - seconds) >= _SHORTEST_WAIT_SECONDS:
                event.setdefault("waited_s", round(waited, 3))

    def reply(self, model: object) -> Reply:
        """Begin a model's reply in the current record."""
        self.keeper.count_reply()
        name = nonblank(model)
        self._replies.append(Reply(self.record_id, self.at, len(self.events), name and _name(name)))
        return self._replies[-1]

    def finish(self) -> None:
        """Mask, cut and price. Events that a reader has marked `retracted` go."""
        silent: dict[int, list[Event]] = {}  # Replies that have tokens and no event, by place.
        for reply in self._replies:
            if reply.first is None and reply.usage:
                self.at = reply.at
                reply.first = self._add(reply.id, "system", "[a reply with no text]", OTHER_LIMIT)
                silent.setdefault(reply.place, []).append(self.events.pop())
                self.unsettled.add(reply.id)
            if reply.first is not None:
                reply.first.update(reply.figures())
        self.keeper.flush()
        events = silent.get(0, [])
        for place, event in enumerate(self.events, 1):
            if "retracted" not in event:
                events.append(event)
            if place in silent:
                events += silent[place]
        self.events, self._replies = events, []

    def _add(self, event_id: str, role: str, text: str, limit: int) -> Event:
        """With no `event_id`, it is the record's next part."""
        event = {"id": event_id or self.next_id, "role": role, "text": text}
        if not event_id:
            self._parts += 1
            self.next_id = f"{self.record_id}.{self._parts}"
        if self.at:
            event["at"] = self.at
        self.events.append(event)
        self.keeper.keep(event, limit)
        return event


def name_tool(event: Event, tool: object) -> None:
    """Say which tool this call or result is of."""
    if name := nonblank(tool):
        event["tool"] = _name(name)


def set_ending(event: Event, result: str | None, code: object = None) -> None:
    """Record on a result how its call ended."""
    if result:
        event["result"] = result
        event["role"] = "tool_error" if result == "failed" else "tool_result"
    if type(code) is int and abs(code) <= _LARGEST_EXIT_CODE:
        event["exit_code"] = code


def _has_stored_form(timestamp: str) -> bool:
    """Whether a valid time is written as `2026-01-31T09:30:00.000Z`, as nearly all are."""
    return len(timestamp) == _MILLISECONDS_LENGTH and timestamp[7:20:3] + timestamp[-1] == "-T::.Z"
