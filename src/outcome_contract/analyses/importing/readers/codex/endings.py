"""How a Codex call ended. Each release says it in another way, and none with a flag."""

import re
from contextlib import suppress
from typing import NamedTuple

import msgspec

from outcome_contract.analyses.importing.content import Record, nested

_HEADER_LENGTH = 400
_EXIT_CODE = re.compile(r"^(?:Process exited with code|Exit code:) (-?\d{1,10})$", re.MULTILINE)
_WALL_TIME = re.compile(r"^Wall time:? (\d{1,9}(?:\.\d+)?) seconds$", re.MULTILINE)
_DURATION = re.compile(r'"duration_seconds": ?(\d{1,9}(?:\.\d+)?) ?\}\}\s*\Z')
_CANCELLED = re.compile(
    r"(?:Wall time.*\n|Script (?:failed|terminated)\n(?:.*\n){0,4}?)?"
    r"(?:aborted(?: by user|$)|(?:[\w ]{0,30}|.*Rejected\(\W*(?:[\w ]{0,30})?)rejected by user"
    r"|user (?:rejected|cancelled) MCP tool call)"
)
_FAILED = re.compile(
    r"Script failed|failed in sandbox|sandbox error|execution error|command timed out"
    r"|patch rejected|apply_patch verification failed|failed to parse function arguments"
    r"|unsupported (?:custom tool )?call|(?:exec_command|write_stdin|exec|collab \w+) failed"
    r"|tool call (?:error|failed)|approval policy is |err(?:or)?: "
)


class Ending(NamedTuple):
    """`stated` is false for a success that only the lack of a known failure suggests."""

    result: str
    code: int | None = None
    stated: bool = True


def of_output(text: str) -> Ending:
    """From a call's output. Only its header counts, since the rest is whatever a program said."""
    if text.startswith("{") and '"exit_code"' in text:
        with suppress(ValueError, RecursionError):
            output = msgspec.json.decode(text)
            if type(code := nested(output, "metadata").get("exit_code")) is int:
                return _of_code(code)
    opening = text[:_HEADER_LENGTH]
    if _CANCELLED.match(opening):
        return Ending("cancelled")
    header, has_output, _ = opening.partition("Output:")
    if (has_output or header.startswith(("Exit code", "Process", "Chunk ID", "Wall time"))) and (
        found := _EXIT_CODE.search(header)
    ):
        return _of_code(int(found[1]))
    if _FAILED.match(opening):
        return Ending("failed")
    # The call that later finds this process ended has its exit code.
    return Ending("succeeded", stated="Process running with session ID" in header)


def seconds_run(text: str) -> float | None:
    """How long a command ran, if its output's header, or the JSON around its output, says so."""
    header = text[:_HEADER_LENGTH].partition("Output:")[0]
    found = _WALL_TIME.search(header) or _DURATION.search(text[-_HEADER_LENGTH:])
    return float(found[1]) if found else None


def of_event(event: Record) -> Ending | None:
    """From an `…_end` event or a completed item."""
    code, status, result = event.get("exit_code"), event.get("status"), nested(event, "result")
    if status == "declined":
        return Ending("cancelled")
    if type(code) is int:
        return _of_code(code)
    is_error = "Err" in result or (nested(result, "Ok") or result).get("isError")
    if status == "failed" or event.get("success") is False or is_error:
        return Ending("failed")
    return None


def _of_code(code: int) -> Ending:
    return Ending("failed" if code else "succeeded", code)
