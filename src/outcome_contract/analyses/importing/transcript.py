"""The form that every runtime's file is read into."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from outcome_contract import _json
from outcome_contract.analyses.events import TOKENS, Event
from outcome_contract.analyses.importing.content import content_text, words
from outcome_contract.analyses.importing.keeping import MESSAGE_LIMIT, OTHER_LIMIT, Keeper
from outcome_contract.analyses.importing.prices import list_price
from outcome_contract.analyses.sessions.names import as_name

_ID_LIMIT = 150
_MOST_TOKENS = 10**12
_MOST_DOLLARS = 10**9
_LARGEST_EXIT_CODE = 2**32
_MILLISECONDS_LENGTH = len("2026-01-31T09:30:00.000Z")
_name = lru_cache(maxsize=256)(as_name)


class Identity(NamedTuple):
    """Whose transcript a file is, and in what format. A sub-agent's has the id of its `parent`."""

    runtime: str
    id: str
    parent: str | None = None
    format: str | None = None  # If it is not the runtime's own.


@dataclass(slots=True)
class Reply:
    """One reply of a model. Its figures go on its first event, which it may not have yet."""

    id: str
    at: str | None
    place: int
    model: str | None = None
    first: Event | None = None
    usage: dict[str, int] | None = None
    cost_usd: object = None
    kept_an_hour: int = 0
    _last_given: object = None

    def count(self, *tokens: object) -> None:
        """Take its input, output, cache reads and cache writes, unless it already has more."""
        if tokens == self._last_given:
            return
        self._last_given, counts = tokens, [*map(whole, tokens)]
        if sum(counts) > (sum(self.usage.values()) if self.usage else 0):
            self.usage = dict(zip(TOKENS, counts, strict=True))


@dataclass
class Transcript:
    """One file's conversation, and what it says about itself. Readers fill it in."""

    identity: Identity
    keeper: Keeper
    events: list[Event] = field(default_factory=list)
    name: str | None = None
    folder: str | None = None
    model: str | None = None  # The one that was chosen, in case none replies.
    origin: str | None = None  # The id of the session that it was forked from.
    opening: str | None = None  # The provider's id of its first reply, which any copy keeps.
    started: datetime | None = None
    last_active: datetime | None = None
    unknown: Counter[str] = field(default_factory=Counter)
    #: Events that the rest of a file still being written would replace.
    unsettled: set[str] = field(default_factory=set)
    #: The calls that may have started a sub-agent, by any of the `aliases` of that sub-agent.
    spawns: dict[str, str] = field(default_factory=dict)
    aliases: list[str] = field(default_factory=list)
    #: Sub-agents whose messages this file repeats.
    mirrored: list["Transcript"] = field(default_factory=list)
    #: The time of the record that is being read.
    at: str | None = None
    _tools: dict[str, str] = field(default_factory=dict)
    _without_id: str | None = None  # The last call, if the file gave it no id.
    _replies: list[Reply] = field(default_factory=list)

    def saw_time(self, timestamp: object) -> None:
        """Begin a record, whose events get this time."""
        self.at = None
        if not isinstance(timestamp, str):
            return
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(timestamp)
            if (
                moment.tzinfo is UTC
                and len(timestamp) == _MILLISECONDS_LENGTH
                and _usual(timestamp)
            ):
                self.at = timestamp
            else:
                moment = moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
                self.at = moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
            if self.started is None or moment < self.started:
                self.started = moment
            if self.last_active is None or moment > self.last_active:
                self.last_active = moment

    def say(self, event_id: str, role: str, text: str, limit: int | None = None) -> Event | None:
        """Keep a message, unless it is blank. What a sub-agent is told, no person wrote."""
        if not (text := text.strip()):
            return None
        if limit is None:
            limit = MESSAGE_LIMIT if role in ("user", "assistant") else OTHER_LIMIT
        if role == "user" and self.identity.parent:
            role = "system"
        return self._add(event_id, role, text, limit)

    def call(self, event_id: str, call: object, tool: object, arguments: object) -> Event:
        """Keep a tool call."""
        shown = arguments if isinstance(arguments, str) else _json.encode(arguments).decode()
        event = self._add(event_id, "tool_call", f"{tool} {shown}".strip() or "?", OTHER_LIMIT)
        event["call"] = (words(call) or event_id)[:_ID_LIMIT]
        self._without_id = None if words(call) else event["call"]
        self.name_tool(event, tool)
        return event

    def name_tool(self, event: Event, tool: object) -> None:
        """Say which tool this call or result is of."""
        if name := words(tool):
            event["tool"] = self._tools[event.get("call", "")] = _name(name)

    def result(
        self, event_id: str, call: object, content: object, result: str | None, code: object = None
    ) -> Event:
        """Keep a call's output, and how the call ended if that is known."""
        text = content_text(content).strip() or "[no output]"
        event = self._add(event_id, "tool_result", text, OTHER_LIMIT)
        if call := words(call) or self._without_id:
            event["call"] = call = call[:_ID_LIMIT]
            if tool := self._tools.get(call):
                event["tool"] = tool
        end(event, result, code)
        return event

    def reply(self, event_id: str, model: object) -> Reply:
        """Begin a reply. If it says nothing but has tokens, it gets an event with this id."""
        self.keeper.count_reply()
        name = words(model)
        self._replies.append(Reply(event_id, self.at, len(self.events), name and _name(name)))
        return self._replies[-1]

    def finish(self) -> None:
        """Mask, cut and price. Events that a reader has marked `retracted` go."""
        silent: dict[int, list[Event]] = {}
        for reply in self._replies:
            if reply.first is None and reply.usage:
                self.at = reply.at
                reply.first = self._add(reply.id, "system", "[a reply with no text]", OTHER_LIMIT)
                silent.setdefault(reply.place, []).append(self.events.pop())
                self.unsettled.add(reply.first["id"])
            if reply.first is not None:
                reply.first.update(_figures(reply))
        self.keeper.flush()
        events = silent.get(0, [])
        for place, event in enumerate(self.events, 1):
            if "retracted" not in event:
                events.append(event)
            if place in silent:
                events += silent[place]
        self.events, self._replies = events, []

    def _add(self, event_id: str, role: str, text: str, limit: int) -> Event:
        event = {"id": event_id, "role": role, "text": text}
        if self.at:
            event["at"] = self.at
        self.events.append(event)
        self.keeper.keep(event, limit)
        return event


class Ids:
    """The ids of one record's events: its own, and then with `.1`, `.2`… for its later parts."""

    def __init__(self, record_id: str) -> None:
        self.own = self.next = record_id[:_ID_LIMIT]
        self._used = 0

    def took(self, event: Event | None) -> Event | None:
        """Move on, if `event` was kept."""
        if event is not None:
            self._used += 1
            self.next = f"{self.own}.{self._used}"
        return event


def end(event: Event, result: str | None, code: object = None) -> None:
    """Record on a result how its call ended."""
    if result:
        event["result"] = result
        event["role"] = "tool_error" if result == "failed" else "tool_result"
    if type(code) is int and abs(code) <= _LARGEST_EXIT_CODE:
        event["exit_code"] = code


def whole(count: object) -> int:
    """A count of tokens, or 0 for anything else."""
    return int(count) if isinstance(count, int | float) and 0 <= count <= _MOST_TOKENS else 0


def _usual(timestamp: str) -> bool:
    return timestamp[7:20:3] == "-T::." and timestamp[-1] == "Z"


def _figures(reply: Reply) -> dict[str, Any]:
    cost: float | None = None
    if isinstance(reply.cost_usd, int | float) and 0 < reply.cost_usd <= _MOST_DOLLARS:
        cost = float(reply.cost_usd)
    elif reply.model and reply.usage:
        cost = list_price(reply.model, reply.usage, reply.at, reply.kept_an_hour)
    figures = {"model": reply.model, "usage": reply.usage, "cost_usd": cost}
    return {key: value for key, value in figures.items() if value}
