"""Claude Code's lines. Most of their bytes are in keys that are never built."""

import re
from typing import Any, TypedDict

import msgspec
from msgspec import Raw

from outcome_contract.analyses.importing.content import Record, part, words

BOOKKEEPING = frozenset(
    "agent-color agent-name agent-setting attribution-snapshot bridge-session content-replacement"  # noqa: SIM905
    " file-history-delta file-history-snapshot last-prompt mode permission-mode pr-link"
    " saved_hook_context tag".split()
)
QUIET_SUBTYPES = frozenset(
    "agents_killed away_summary bridge_status compact_boundary informational memory_saved"  # noqa: SIM905
    " microcompact_boundary scheduled_task_fire turn_duration".split()
)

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
    toolUseResult: Raw
    data: Raw


class _Agent(TypedDict, total=False):
    type: Any
    agentId: Any
    prompt: Any
    message: Raw


decode_line = msgspec.json.Decoder(_Line).decode
_decode_agent = msgspec.json.Decoder(_Agent).decode


def agent_in(value: object) -> Record:
    """What a result or a progress line says of a sub-agent."""
    return _opened(value, _decode_agent)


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
    error = part(line, "error")
    levels = (part(error, "error", "error"), part(error, "error"), error, part(error, "cause"))
    said = next(filter(None, (words(at.get("message") or at.get("code")) for at in levels)), None)
    what = " ".join(str(x) for x in (error.get("status"), said or words(line.get("error"))) if x)
    retry = f"retry {line.get('retryAttempt', '?')} of {line.get('maxRetries', '?')}"
    return f"API error{': ' * bool(what)}{what} ({retry})"
