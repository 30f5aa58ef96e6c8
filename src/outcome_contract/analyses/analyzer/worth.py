"""What each event is worth to an analysis, which decides how a prompt's room is spent."""

import re
from collections.abc import Sequence
from enum import IntEnum

from outcome_contract.analyses.events import Event

_EDITING_TOOL = re.compile(r"edit|write|patch|replace|create_?file", re.IGNORECASE)
_LISTING_TOOL = re.compile(r"todo|update_plan", re.IGNORECASE)
# A harness puts its reminders and standing instructions in a tag. A summary is neither.
_BOILERPLATE = re.compile(r"<(?!summary|analysis)[a-zA-Z]|# AGENTS\.md")


class Worth(IntEnum):
    """Events are shortened, and then left out, from the lowest worth upward."""

    BULK = 0  #: What a tool printed when it worked, a reminder, or a to-do list.
    STEP = 1  #: Any other call.
    TALK = 2  #: What the agent said, or a summary.
    EVIDENCE = 3  #: An edit, or a call that failed or was refused, with its result.
    REQUEST = 4


def worths(events: Sequence[Event]) -> list[Worth]:
    """The worth of each event."""
    troubled = {event["call"] for event in events if "call" in event and _went_wrong(event)}
    return [
        Worth.EVIDENCE if _went_wrong(event) or event.get("call") in troubled else _worth(event)
        for event in events
    ]


def _went_wrong(event: Event) -> bool:
    return event["role"] == "tool_error" or event.get("result") == "cancelled"


def _worth(event: Event) -> Worth:
    match event["role"]:
        case "user":
            return Worth.REQUEST
        case "tool_call":
            tool = event.get("tool") or event["text"][:100].partition(" ")[0]
            if _LISTING_TOOL.search(tool):
                return Worth.BULK
            return Worth.EVIDENCE if _EDITING_TOOL.search(tool) else Worth.STEP
        case "tool_result":
            return Worth.BULK
        case "system" if _BOILERPLATE.match(event["text"]):
            return Worth.BULK
    return Worth.TALK
