"""Claude Code's lines. Most of their bytes are in keys that are never built."""

import re
from typing import Any, TypedDict

import msgspec
from msgspec import Raw

from outcome_contract.analyses.importing.content import Record, count_in, nested, nonblank

BOOKKEEPING = frozenset(
    "agent-color agent-name agent-setting attribution-snapshot bridge-session content-replacement"  # noqa: SIM905
    " file-history-delta file-history-snapshot last-prompt mode permission-mode pr-link"
    " saved_hook_context tag".split()
)
QUIET_SUBTYPES = frozenset(
    "agents_killed away_summary bridge_status compact_boundary informational memory_saved"  # noqa: SIM905
    " microcompact_boundary scheduled_task_fire turn_duration".split()
)
MODES_THAT_NEVER_ASK = ("bypassPermissions", "dontAsk", "auto")

# `is_error` is also set when the user says no, and only the text tells which it was.
_CANCELLED = re.compile(
    r"(?:<tool_use_error>|Error: |Exit code \d+\n)?(?:The user doesn't want to |User rejected"
    r"|\[Request interrupted by user|Interrupted by user|Sibling tool call errored"
    r"|Cancelled: parallel tool call|Permission for this tool use was denied)"
)
_EXIT_CODE = re.compile(r"(?:Error: )?Exit code (-?\d{1,10})\b")


class _Line(TypedDict, total=False):
    type: Any
    subtype: Any
    uuid: Any
    timestamp: Any
    sessionId: Any
    forkedFrom: Any
    cwd: Any
    message: Any
    requestId: Any
    costUSD: Any
    isMeta: Any
    isSidechain: Any
    isCompactSummary: Any
    isApiErrorMessage: Any
    origin: Any
    operation: Any
    content: Any
    attachment: Any
    error: Any
    retryAttempt: Any
    maxRetries: Any
    hookErrors: Any
    customTitle: Any
    aiTitle: Any
    summary: Any
    leafUuid: Any
    worktreeSession: Any
    parentToolUseID: Any
    permissionMode: Any
    toolUseResult: Raw
    data: Raw


class _Details(TypedDict, total=False):
    agentId: Any
    message: Raw
    elapsedTimeSeconds: Any
    durationSeconds: Any
    durationMs: Any


decode_line = msgspec.json.Decoder(_Line).decode
_decode_details = msgspec.json.Decoder(_Details).decode


def details_in(value: object) -> Record:
    """What a result or a progress line says of a sub-agent, or of a tool's time."""
    return _opened(value, _decode_details)


def seconds_run(details: Record) -> object:
    """How long a tool says that it ran."""
    milliseconds = count_in(details.get("durationMs"))
    return milliseconds / 1000 if milliseconds else details.get("durationSeconds")


def line_in(value: object) -> Record:
    """The sub-agent's line that a progress line repeats."""
    return _opened(value, decode_line)


def _opened(value: object, decode: Any) -> Record:
    try:
        value = decode(value) if isinstance(value, Raw) else value
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def ending(text: str, is_error: object) -> tuple[str, int | None]:
    """How a call ended, and its exit code if the output begins with one."""
    if not is_error:
        return "succeeded", None
    if _CANCELLED.match(text):
        return "cancelled", None
    return "failed", int(code[1]) if (code := _EXIT_CODE.match(text)) else None


def api_error(line: Record) -> str:
    """A retry, in words. The response's headers are left out."""
    error = nested(line, "error")
    places = [nested(error, *keys) for keys in (("error", "error"), ("error",), (), ("cause",))]
    messages = [*(place.get("message") or place.get("code") for place in places), line.get("error")]
    said = next(filter(nonblank, messages), None)
    what = " ".join(str(word) for word in (error.get("status"), said) if word)
    retry = f"retry {line.get('retryAttempt', '?')} of {line.get('maxRetries', '?')}"
    return f"API error{': ' * bool(what)}{what} ({retry})"
