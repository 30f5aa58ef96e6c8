"""Running an operation, so that whatever happens is one answer that any surface can carry."""

from __future__ import annotations

from msgspec import Struct

from outcome_contract._json.values import to_json_value
from outcome_contract.actions import outcome_exit
from outcome_contract.actions.adapters import http_status, is_error
from outcome_contract.actions.refusals import as_outcome_error, error_outcome
from outcome_contract.errors import Failed, OutcomeError
from outcome_contract.operations.arguments import checked
from outcome_contract.operations.operation import Caller, Json, Operation

_FINDINGS_EXIT = 3


class Answer(Struct, frozen=True):
    """A read's data or an `outcome/1`, with its HTTP status and its exit code."""

    body: Json
    status: int
    exit: int
    is_outcome: bool
    #: What the handler, or the check of its arguments, raised.
    error: OutcomeError | None = None

    @property
    def is_error(self) -> bool:
        """Whether it was refused or failed."""
        return self.is_outcome and is_error(self.body)

    @property
    def has_result(self) -> bool:
        """Whether the handler finished, so that its data is here. An `uncertain` one did not."""
        return not (self.is_outcome and "error" in self.body)

    def result(self) -> Json:
        """The body, for a surface that shows errors in its own way: `error` is raised again."""
        if self.error:
            raise self.error
        return self.body


def perform(operation: Operation, arguments: Json, caller: Caller) -> Answer:
    """Check `arguments` and run the handler. An exception becomes the answer."""
    try:
        body: Json = to_json_value(operation.handler(checked(operation, arguments), caller))
        if operation.effect == "read":
            return Answer(body, 200, _FINDINGS_EXIT if body.get("ok") is False else 0, False)
        return Answer(body, http_status(body), outcome_exit(body), True)
    except Exception as error:
        return error_answer(operation.name, error, shows_paths=caller.takes_paths)


def error_answer(action: str, error: Exception, *, shows_paths: bool = False) -> Answer:
    """The `refused`, `failed` or `uncertain` answer for an exception.

    `shows_paths` is for the operator, who may see which file or host failed, and why.
    """
    if shows_paths and isinstance(error, OSError) and error.strerror:
        error = Failed("io-error", str(error.filename or action), error.strerror, None)
    if not (shows_paths and isinstance(error, OutcomeError)):
        error = as_outcome_error(action, error)
    body = to_json_value(error_outcome(action, error))
    return Answer(body, error.status, error.exit, True, error)
