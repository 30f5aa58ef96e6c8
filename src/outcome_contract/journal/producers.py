"""Outcomes with the ids and evidence of Zi's subagent producers: `journal.append(**draft)`.

A control operation has failed if it is given an `error_code`, and has otherwise succeeded. Its
`command_id` is a new UUID unless one is given. Evidence that Zi would not write is refused.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple
from uuid import uuid4

from outcome_contract import _json, catalogue
from outcome_contract.checking import shape_checker
from outcome_contract.errors import Refused
from outcome_contract.journal.records import Draft, Result
from outcome_contract.models import Problem

__all__ = [
    "Peer",
    "close",
    "interrupt",
    "message_delivery",
    "spawn",
    "task_assignment",
    "work_cycle",
]

_MAX_TEXT_BYTES = 3072

WorkCycleError = Literal[
    "assignment_failed",
    "work_cycle_timeout",
    "interrupt_settlement_timeout",
    "missing_assistant",
    "provider_error",
    "missing_final_answer",
    "incomplete_final_answer",
    "child_killed",
    "child_failed",
    "child_exited",
]


class Peer(NamedTuple):
    """The subagent that sent a message, when the host did not."""

    sender: str
    request_id: str
    work_cycle: int | None = None


def work_cycle(
    name: str,
    cycle: int,
    *,
    result: Result,
    duration_ms: int,
    profile: str | None = None,
    preview: str = "",
    error_code: WorkCycleError | None = None,
    error_message: str | None = None,
) -> Draft:
    """A settled work cycle. `preview` and `error_message` are kept as text, clipped to fit."""
    kept = _clipped(preview)
    return _draft(
        f"subagent/{name}/work_cycle/{cycle}",
        "work_cycle",
        result,
        duration_ms,
        name=name,
        workCycle=cycle,
        profile=profile,
        preview=kept,
        originalBytes=_size(preview),
        omittedBytes=_size(preview) - _size(kept),
        truncated=kept != preview,
        errorCode=error_code,
        errorMessage=error_message and _clipped(error_message),
    )


def spawn(
    name: str,
    *,
    prompt_bytes: int,
    duration_ms: int,
    profile: str | None = None,
    cancelled: bool = False,
    error_code: Literal["spawn_failed"] | None = None,
    command_id: str | None = None,
) -> Draft:
    """Starting a subagent, which is the only control operation that can be cancelled."""
    return _control(
        "spawn",
        command_id,
        duration_ms,
        source="host",
        name=name,
        profile=profile,
        promptBytes=prompt_bytes,
        cancellationCode="cancelled" if cancelled else None,
        errorCode=error_code,
    )


def message_delivery(
    target: str,
    *,
    message_bytes: int,
    duration_ms: int,
    target_work_cycle: int | None = None,
    peer: Peer | None = None,
    error_code: Literal["target_not_live", "delivery_failed", "self_delivery"] | None = None,
    command_id: str | None = None,
) -> Draft:
    """Queueing a message for a subagent, from the host or from a `peer`."""
    if (peer is not None and peer.sender == target) != (error_code == "self_delivery"):
        problem = "error_code is self_delivery exactly when the sender is the target"
        raise _unlike_zi("message_delivery", problem)
    return _control(
        "message_delivery",
        command_id,
        duration_ms,
        channel="peer_to_peer" if peer else "host_to_subagent",
        sender=peer and peer.sender,
        senderWorkCycle=peer and peer.work_cycle,
        peerRequestId=peer and peer.request_id,
        target=target,
        targetWorkCycle=target_work_cycle,
        messageBytes=message_bytes,
        errorCode=error_code,
    )


def task_assignment(
    target: str,
    *,
    task_bytes: int,
    duration_ms: int,
    target_work_cycle: int | None = None,
    delivery: Literal["started_cycle", "follow_up"] | None = None,
    error_code: Literal["target_not_live", "assignment_failed"] | None = None,
    command_id: str | None = None,
) -> Draft:
    """Giving a subagent a task. A success needs `target_work_cycle` and `delivery`."""
    return _control(
        "task_assignment",
        command_id,
        duration_ms,
        source="host",
        target=target,
        targetWorkCycle=target_work_cycle,
        taskBytes=task_bytes,
        delivery=delivery,
        errorCode=error_code,
    )


def interrupt(
    target: str,
    *,
    duration_ms: int,
    target_work_cycle: int | None = None,
    disposition: Literal["interrupted", "already_idle"] | None = None,
    error_code: Literal["target_not_live", "interrupt_failed"] | None = None,
    command_id: str | None = None,
) -> Draft:
    """Interrupting a subagent. A success needs `disposition`."""
    return _control(
        "interrupt",
        command_id,
        duration_ms,
        source="host",
        target=target,
        targetWorkCycle=target_work_cycle,
        disposition=disposition,
        errorCode=error_code,
    )


def close(
    target: str,
    *,
    duration_ms: int,
    target_work_cycle: int | None = None,
    error_code: Literal["target_not_live", "close_failed"] | None = None,
    command_id: str | None = None,
) -> Draft:
    """Closing a subagent."""
    return _control(
        "close",
        command_id,
        duration_ms,
        source="host",
        target=target,
        targetWorkCycle=target_work_cycle,
        errorCode=error_code,
    )


def _control(operation: str, command_id: str | None, duration_ms: int, **facts: Any) -> Draft:
    command_id = command_id or str(uuid4())
    result: Result = "succeeded"
    if facts["errorCode"]:
        result = "failed"
    elif facts.get("cancellationCode"):
        result = "cancelled"
    operation_id = f"subagent/control/{command_id}"
    return _draft(operation_id, operation, result, duration_ms, commandId=command_id, **facts)


def _draft(
    operation_id: str, operation: str, result: Result, duration_ms: int, **facts: Any
) -> Draft:
    evidence = {key: value for key, value in facts.items() if value is not None}
    if problems := _checker(operation, result)(evidence):
        found = "; ".join(f"{problem.pointer}: {problem.message}" for problem in problems)
        raise _unlike_zi(operation, f"for the result {result}, {found}")
    return Draft(
        operation_id=operation_id,
        capability="subagent",
        operation=operation,
        result=result,
        duration_ms=duration_ms,
        evidence=evidence,
    )


@cache
def _checker(operation: str, result: Result) -> Callable[[Any], list[Problem]]:
    """The shipped schema of this operation's evidence, with its part for this result."""
    schema = catalogue.schema(f"zi-subagent-{operation.replace('_', '-')}")
    for_result = schema["definitions"].get(f"when{result.title()}", True)
    return shape_checker(schema | {"allOf": [*schema.get("allOf", ()), for_result]})


def _unlike_zi(operation: str, problem: str) -> Refused:
    thing = f"the evidence of subagent/{operation}"
    return Refused("invalid-evidence", thing, problem, "give the facts that fit how it ended")


def _clipped(text: str) -> str:
    """The longest start of `text` whose JSON, quotes included, fits Zi's limit."""
    lengths = range(1, min(len(text), _MAX_TEXT_BYTES) + 1)
    fits = bisect_right(lengths, _MAX_TEXT_BYTES, key=lambda n: len(_json.encode(text[:n])))
    return text[:fits]


def _size(text: str) -> int:
    return len(text.encode(errors="surrogatepass"))
