"""Judging one surface's reply. Ouro's rules give errors, and our own conventions warnings."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from outcome_contract import _json, validate
from outcome_contract._text import show
from outcome_contract.actions import outcome_exit
from outcome_contract.actions.adapters import is_error
from outcome_contract.actions.envelope import ERROR_STATES
from outcome_contract.conformance.processes import NoReply
from outcome_contract.conformance.producers.plan import Step
from outcome_contract.conformance.producers.values import unmet
from outcome_contract.conformance.scoring import Flaw, clipped, error, excerpt, warning

_LISTED_PROBLEMS = 20
_JSON_TYPE = re.compile(r"application/(?:[\w.-]+\+)?json\s*(?:;|$)", re.IGNORECASE)
_STATUSES = {
    "done": ("200 or 201", {200, 201}),
    "planned": ("200", {200}),
    "queued": ("202", {202}),
    "needs-human": ("202", {202}),
    "uncertain": ("202", {202}),
    "refused": ("4xx", set(range(400, 500))),
    "failed": ("5xx", set(range(500, 600))),
}


@dataclass
class Reply:
    """The JSON that a surface gave, and whichever signal it has for success or failure."""

    body: Any
    exit: int | None = None
    status: int | None = None
    is_error: bool | None = None
    #: HTTP's Content-Type, which is empty if there was none.
    content_type: str | None = None
    #: The text of an MCP result that has no structuredContent, and so no body.
    text: str | None = None

    @property
    def is_outcome(self) -> bool:
        """Whether it is meant as an outcome, valid or not."""
        return isinstance(self.body, dict) and "ax" in self.body


def json_body(data: bytes, what: str, context: str) -> Any:
    """The JSON in `data`, or `NoReply` that shows what `what` held instead."""
    try:
        return _json.load(data)
    except _json.Unreadable as cause:
        text = data.decode(errors="replace").strip()
        found = f"is not JSON ({cause}): {clipped(text)}" if text else "is empty"
        raise NoReply(f"{what} {found}; {context}") from None


def judge(step: Step, reply: Reply, exits: Mapping[str, int]) -> list[Flaw]:
    """Everything that is wrong with `reply`. `exits` is the tool's own code for each state."""
    return [*_judge_body(step, reply, exits), *_judge_content_type(reply), *unmet(step, reply.body)]


def _judge_content_type(reply: Reply) -> Iterator[Flaw]:
    if reply.content_type is not None and not _JSON_TYPE.match(reply.content_type):
        found = show(reply.content_type) if reply.content_type else "missing"
        yield warning(f"the Content-Type is {found}; by our convention it is application/json")


def _judge_body(step: Step, reply: Reply, exits: Mapping[str, int]) -> list[Flaw]:
    if not reply.is_outcome:
        return list(_judge_bare(step, reply, exits))
    validation = validate(reply.body, "action-outcome", max_problems=_LISTED_PROBLEMS)
    flaws = [
        Flaw(problem.severity, f"{problem.code}: {problem.message}", problem.pointer)
        for problem in validation.problems
    ]
    if validation.omitted:
        severity = warning if validation.ok else error
        flaws.append(severity(f"and {validation.omitted} more problems"))
    state = reply.body.get("state")
    if isinstance(state, str) and state in _STATUSES:
        if state != step.state:
            mismatch = f"the state is {state}, and the case expects {step.state}"
            summary = excerpt(reply.body.get("summary"))
            flaws.append(error(f"{mismatch}; the summary is {summary}"))
        flaws += _judge_signals(reply, reply.body, exits)
    return flaws


def _judge_bare(step: Step, reply: Reply, exits: Mapping[str, int]) -> Iterator[Flaw]:
    """Ouro lets a usage error be `{"error": ...}` alone, where we would send an outcome.

    An MCP SDK refuses bad arguments before the tool runs, with `isError` and only text.
    """
    body = reply.body if isinstance(reply.body, dict) else {}
    is_bare_error = bool(body.get("error") if reply.text is None else reply.is_error)
    if not (is_bare_error and step.usage_error and step.state in ERROR_STATES):
        hint = '; if the request is wrong on purpose, set "usage_error"' if is_bare_error else ""
        if reply.text is not None:
            text = clipped(reply.text)
            yield error(f"the result has no structuredContent; its text is: {text}{hint}")
            return
        status = f" (status {reply.status})" if reply.status else ""
        found = excerpt(reply.body)
        yield error(f"the answer{status} is not an outcome/1, for it has no ax key: {found}{hint}")
        return
    yield warning("the answer is a bare error; by our convention it would be an outcome/1")
    yield from _judge_signals(reply, {**body, "ax": "outcome/1", "state": step.state}, exits)


def _judge_signals(
    reply: Reply, envelope: dict[str, Any], exits: Mapping[str, int]
) -> Iterator[Flaw]:
    state = envelope["state"]
    if not isinstance(envelope.get("error"), dict):
        envelope = envelope | {"error": {}}
    expected = outcome_exit(envelope, exits, names={name: name for name in exits})
    if reply.exit not in (None, expected):
        yield error(f"the exit code is {reply.exit}, and this {state} answer must exit {expected}")
    if reply.is_error not in (None, is_error(envelope)):
        found, wanted = show(reply.is_error), show(is_error(envelope))
        yield error(f"isError is {found}, and for {state} it must be {wanted}")
    wording, statuses = _STATUSES[state]
    if reply.status is not None and reply.status not in statuses:
        yield warning(f"the status is {reply.status}; by our convention {state} is {wording}")
