"""A session's tool calls as operation outcomes, in the form of a journal."""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from outcome_contract.analyses.events import Call, tool_calls
from outcome_contract.analyses.sessions.session import SessionRef, find_session
from outcome_contract.analyses.sessions.transcript import load_timeline
from outcome_contract.store import Store

_CAPABILITY = "tool"
_NAME_LENGTH = 64
_ID_LENGTH = 120


def session_journal(
    store: Store, ref: SessionRef, on_left_out: Callable[[int], object] = lambda _: None
) -> Iterator[dict[str, Any]]:
    """A header, then an outcome for each call whose result is stated, in the order of their ends.

    Evidence has ids, names and the exit code, and none of the transcript's text. `on_left_out` is
    told how many calls have no stated result, if any.
    """
    with store.read() as db:
        session = find_session(db, ref)
        calls = tool_calls(load_timeline(db, session.id))
    began = session.created_at.astimezone(UTC).isoformat(timespec="milliseconds")
    began = began.replace("+00:00", "Z")
    yield {"type": "session", "version": 2, "id": session.slug, "timestamp": began, "cwd": ""}
    ended = [
        (call.end.get("at") or call.start.get("at") or began, call, call.end)
        for call in calls
        if call.end and call.result
    ]
    if len(ended) < len(calls):
        on_left_out(len(calls) - len(ended))
    ended.sort(key=lambda each: datetime.fromisoformat(each[0].upper()))
    scope = quote(session.slug, "", errors="surrogatepass")[:_ID_LENGTH]
    parent = None
    for number, (at, call, end) in enumerate(ended, 1):
        operation = _operation(call.tool)
        yield {
            "type": "operation_outcome",
            "id": f"e{number}",
            "parentId": parent,
            "timestamp": at,
            "operationId": f"{_CAPABILITY}/{operation}/{scope}/{number}",
            "capability": _CAPABILITY,
            "operation": operation,
            "result": call.result,
            "durationMs": call.duration_ms or 0,
            "evidence": _evidence(call, end),
        }
        parent = f"e{number}"


def _operation(tool: str | None) -> str:
    """A tool's name as an operation's, which is lowercase and starts with a letter."""
    name = re.sub(r"[^a-z0-9_-]", "_", (tool or "unnamed").lower())
    return (name if "a" <= name[0] <= "z" else f"tool_{name}")[:_NAME_LENGTH]


def _evidence(call: Call, end: dict[str, Any]) -> dict[str, Any]:
    known = {
        "tool": call.tool,
        "call": call.start.get("call"),
        "callEvent": call.start["id"],
        "resultEvent": end["id"],
        "agent": call.start.get("agent"),
        "model": call.model,
        "exitCode": end.get("exit_code"),
        "untimed": call.duration_ms is None or None,  # An outcome must have a duration, so it is 0.
    }
    return {key: value for key, value in known.items() if value is not None}
