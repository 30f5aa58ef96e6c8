"""From how a command ended to its outcome, and to the exit code that is passed on."""

from __future__ import annotations

import signal
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from outcome_contract.journal.records import Draft, Result
from outcome_contract.journal.shell.relay import Relay

# The exit codes of timeout(1) and of the shell.
_TIMED_OUT, _CANNOT_RUN, _NOT_FOUND, _SIGNALED = 124, 126, 127, 128


@dataclass(frozen=True)
class Ending:
    """How a command ended: its outcome, the exit code to pass on, and anything to tell the user."""

    draft: Draft
    exit_code: int
    remark: str | None = None


def task_draft(
    task_id: str, result: Result = "succeeded", duration_ms: int = 0, **facts: Any
) -> Draft:
    """The outcome of a shell task, with Zi's id and evidence."""
    return Draft(
        operation_id=f"shell/background_task/{task_id}",
        capability="shell",
        operation="background_task",
        result=result,
        duration_ms=duration_ms,
        evidence={"taskId": task_id, "origin": "requested", **facts},
    )


@dataclass(frozen=True)
class Ended:
    """A task that is over: how long its command took, and the relays of its output."""

    task_id: str
    seconds: float
    relays: Sequence[Relay] = ()

    def unstarted(self, program: str, error: OSError) -> Ending:
        """The ending of a command that could not be started."""
        code = _NOT_FOUND if isinstance(error, FileNotFoundError) else _CANNOT_RUN
        remark = f"cannot run {program}: {error.strerror}"
        return self._ending("failed", code, remark, errorCode="execution_failed")

    def with_status(self, status: int, cancellation: str | None, outlasted: float | None) -> Ending:
        """The ending for a `Popen.returncode`. `outlasted` is the timeout, if that ended it."""
        code = _SIGNALED - status if status < 0 else status
        if cancellation:
            return self._ending("cancelled", code, cancellationCode=cancellation)
        if outlasted is not None:
            remark = f"the command timed out after {outlasted:g} s"
            return self._ending("failed", _TIMED_OUT, remark, errorCode="timed_out")
        if status and any(relay.gave_up for relay in self.relays):
            return self._ending("failed", 1, errorCode="execution_failed")
        if status < 0:
            return self._ending("failed", code, errorCode="signaled", signal=signal_name(-status))
        if status > 0:
            return self._ending("failed", code, errorCode="exit_nonzero", exitCode=status)
        return self._ending("succeeded", code, exitCode=0)

    def _ending(self, result: Result, code: int, remark: str | None = None, **facts: Any) -> Ending:
        output_bytes = sum(relay.count for relay in self.relays)
        duration_ms = round(self.seconds * 1000)
        draft = task_draft(self.task_id, result, duration_ms, outputBytes=output_bytes, **facts)
        if failure := next((relay.failure for relay in self.relays if relay.failure), None):
            lost = f"the command's output cannot be written ({failure}), so some of it is lost"
            return Ending(draft, code or 1, "; ".join(filter(None, [remark, lost])))
        return Ending(draft, code, remark)


def signal_name(number: int) -> str:
    """A name such as SIGTERM."""
    try:
        return signal.Signals(number).name
    except ValueError:  # Most real-time signals have no name.
        return f"SIG{number}"
