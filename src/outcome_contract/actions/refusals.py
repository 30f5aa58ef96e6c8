"""Exceptions as `refused`, `failed` and `uncertain` outcomes."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from outcome_contract._text import located
from outcome_contract.actions.building import action_error, next_step, outcome, receipt
from outcome_contract.actions.text import error_message
from outcome_contract.errors import Failed, OutcomeError, Uncertain
from outcome_contract.models import ActionOutcome
from outcome_contract_generated import codes

_MOST_MESSAGES = 50

log = logging.getLogger("outcome_contract")
log.addHandler(logging.NullHandler())


def error_outcome(action: str, error: OutcomeError) -> ActionOutcome:
    """The outcome of an action that raised `error`, with Zimmer's `message` and `messages`."""
    body = action_error(error.code, error.thing, error.problem, error.fix, exit=error.exit)
    if isinstance(error, Uncertain):
        return outcome(
            action=action,
            state=error.state,
            summary=error_message(error.thing, error.problem, None),
            receipt=receipt(error.receipt, by="outcomes"),
            next=[next_step(error.check, "see whether it happened, before you try again")],
            error=body,
        )
    messages = [located(problem.pointer, problem.message) for problem in error.problems]
    if (more := len(messages) - _MOST_MESSAGES) > 0:
        messages[_MOST_MESSAGES:] = [f"and {more} more"]
    messages = messages or [body.message]
    extra: dict[str, Any] = {"message": ", ".join(messages), "messages": messages}
    if error.problems:
        extra["problems"] = error.problems
    return outcome(
        action=action, state=error.state, summary=body.message, error=body, extra=extra | error.data
    )


def as_outcome_error(action: str, error: Exception) -> OutcomeError:
    """What any caller may be told of `error`. What may be private goes only to the log."""
    if isinstance(error, OutcomeError):
        if error.public:
            log.warning("%s: %s", action, error)
        return error.public or error
    log.error("%s failed", action, exc_info=error)
    return Failed(
        "error",
        action,
        f"it stopped on an unexpected {type(error).__name__}",
        "report it, with the traceback from the server's log or from a run with OUTCOMES_DEBUG=1",
    )


def problem_lines(
    problems: Iterable[Mapping[str, Any]], spelling: Mapping[str, str] = {}
) -> Iterator[str]:
    """A line for each problem. `spelling` has other names for pointers, such as flags."""
    for problem in problems:
        where = spelling.get(problem["pointer"], problem["pointer"])
        place = ", ".join(f"{key} {problem[key]}" for key in ("line", "column") if key in problem)
        where = f"{place} {where}".strip()
        is_missing = problem["code"] == codes.SCHEMA_REQUIRED and problem["pointer"] in spelling
        message = "it is required" if is_missing else problem["message"]
        yield f"  {located(where, message)} [{problem['code']}]"
