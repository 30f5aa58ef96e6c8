"""Tool calls, each paired with its result, and their tallies."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import Any

from outcome_contract.analyses.events.event import MAIN, RESULT_ROLES, Event, result_of
from outcome_contract.analyses.events.timeline import Timeline

_COUNTS = ("total", "succeeded", "failed", "cancelled", "timed", "total_ms", "longest_ms")
_NO_CALLS = dict.fromkeys(_COUNTS, 0) | dict.fromkeys(("first_failed_at", "last_failed_at"))
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_A_MONDAY = date(1970, 1, 5)


@dataclass(slots=True)
class Call:
    """A call, with the model that made it. `end` is the event of its result, if there is one.

    `duration_ms` runs from the call to its result, less any stated wait for a permission.
    """

    start: Event
    model: str | None
    started: float | None
    end: Event | None = None
    duration_ms: int | None = None

    @property
    def tool(self) -> str | None:
        """The tool's name, if the call or its result has it."""
        return self.start.get("tool") or (self.end or {}).get("tool")

    @property
    def result(self) -> str | None:
        """`succeeded`, `failed` or `cancelled`, or None if the transcript does not say."""
        return result_of(self.end) if self.end else None


def tool_calls(timeline: Timeline) -> list[Call]:
    """Every call, in order. A result without a `call` ends the latest call without one."""
    calls = []
    unended: dict[tuple[str, str | None], Call] = {}
    models: dict[str, str] = {}
    for event, time in zip(timeline.events, timeline.times, strict=True):
        agent, role = event.get("agent", MAIN), event["role"]
        if "model" in event:
            models[agent] = event["model"]
        if event.get("inherited"):
            continue
        if role == "tool_call":
            calls.append(Call(event, models.get(agent), time))
            unended[agent, event.get("call")] = calls[-1]
        elif role in RESULT_ROLES and (call := unended.pop((agent, event.get("call")), None)):
            call.end = event
            if time is not None and call.started is not None and time >= call.started:
                ran = time - call.started - call.start.get("waited_s", 0)
                call.duration_ms = max(round(ran * 1000), 0)
    return calls


def tally_calls(timeline: Timeline) -> Iterator[dict[str, Any]]:
    """The counts and durations for each tool, model and week. What is not known is ""."""
    tallies: dict[tuple[str, str, str], dict[str, Any]] = {}
    for call in tool_calls(timeline):
        week = "" if call.started is None else _monday(call.started // 86_400)
        key = call.tool or "", call.model or "", week
        tally = tallies.get(key) or tallies.setdefault(key, dict(_NO_CALLS))
        tally["total"] += 1
        if result := call.result:
            tally[result] += 1
        if result == "failed" and call.started is not None:
            at = _EPOCH + timedelta(seconds=call.started)
            tally["first_failed_at"] = min(tally["first_failed_at"] or at, at)
            tally["last_failed_at"] = max(tally["last_failed_at"] or at, at)
        # A refusal takes as long as the user does, which says nothing about the tool.
        if call.duration_ms is not None and result != "cancelled":
            tally["timed"] += 1
            tally["total_ms"] += call.duration_ms
            tally["longest_ms"] = max(tally["longest_ms"], call.duration_ms)
    for (tool, model, week), tally in tallies.items():
        yield {"tool": tool, "model": model, "week": week, **tally}


@lru_cache(maxsize=1024)
def _monday(days_since_1970: float) -> str:
    return (_A_MONDAY + timedelta(weeks=(days_since_1970 - 4) // 7)).isoformat()
