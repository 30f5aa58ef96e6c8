"""Building an outcome, with defaults that claim nothing."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any, Final, get_args

from msgspec import UNSET

from outcome_contract.actions.text import NOT_CHECKED, error_message
from outcome_contract.models import (
    ActionError,
    ActionOutcome,
    Audience,
    Effect,
    Human,
    NextStep,
    Postcondition,
    Receipt,
    State,
    Target,
)
from outcome_contract_generated.words import ACTION_VERSION

OUTCOME_VERSION: Final = ACTION_VERSION
OUTCOME_STATES: tuple[State, ...] = get_args(State)


def outcome(
    *,
    action: str,
    state: State,
    summary: str,
    effect: Effect = "private",
    audience: Audience | None = None,
    target: Target | None = None,
    postcondition: Postcondition | None = None,
    receipt: Receipt | None = None,
    next: Iterable[NextStep] = (),
    error: ActionError | None = None,
    human: Human | None = None,
    extra: Mapping[str, Any] | None = None,
) -> ActionOutcome:
    """An outcome that is private, seen only by you and not checked, unless you say otherwise.

    `extra` holds the action's results, which travel as top-level keys. Nothing is validated here:
    pass what is known, and `validate_outcome` says what is missing.
    """
    return ActionOutcome(
        ax=OUTCOME_VERSION,
        action=action,
        effect=effect,
        audience=audience or Audience(only=True, who="only you"),
        target=target,
        state=state,
        summary=summary,
        postcondition=postcondition or Postcondition(checked=False, holds=None, how=NOT_CHECKED),
        receipt=receipt,
        next=list(next),
        error=error or UNSET,
        human=human or UNSET,
        extra=dict(extra or {}),
    )


def next_step(command: str, why: str) -> NextStep:
    """An exact command that is worth running next, and why."""
    return NextStep(command=command, why=why)


def receipt(id: str, by: str, why: str | None = None, *, at: str | None = None) -> Receipt:
    """The record that finds a request again. It is dated now, unless `at` says when."""
    now = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    return Receipt(id=id, at=at or now, by=by, why=why)


def action_error(
    code: str, thing: str, problem: str, fix: str | None = None, *, exit: int = 2
) -> ActionError:
    """An error with its `message` written. `exit` is 2 for a refusal; give 1 for a failure."""
    message = error_message(thing, problem, fix)
    return ActionError(code=code, exit=exit, thing=thing, problem=problem, fix=fix, message=message)
