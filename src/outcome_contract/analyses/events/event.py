"""One event, as `schemas/operations/transcript-event.schema.json` describes it."""

from datetime import datetime
from typing import Any

Event = dict[str, Any]

MAIN = ""
"""The name of the thread that is no sub-agent's."""

RESULT_ROLES = ("tool_result", "tool_error")
"""The roles of an event that ends a call."""

TOKENS = ("input", "output", "cache_read", "cache_write")
"""The keys of `usage`."""

USER_SHELL = "user_shell"
"""The tool of a command that the user ran, not the agent."""


def seconds_at(event: Event) -> float | None:
    """When it happened, in seconds since 1970."""
    at = event.get("at")
    return datetime.fromisoformat(at.upper()).timestamp() if at else None


def result_of(event: Event) -> str | None:
    """How a call ended, if this event says so."""
    return event.get("result") or ("failed" if event["role"] == "tool_error" else None)
