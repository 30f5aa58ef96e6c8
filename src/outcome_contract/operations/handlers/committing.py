"""What every write to the database answers."""

from outcome_contract.actions import next_step, outcome
from outcome_contract.models import ActionOutcome, Postcondition, Target
from outcome_contract.operations.operation import Json


def committed(
    action: str, summary: str, session_id: int | None, extra: Json, *steps: tuple[str, str]
) -> ActionOutcome:
    """The outcome of a write that the database has committed. A step is a command and its why."""
    return outcome(
        action=action,
        state="done",
        summary=summary,
        target=Target(kind="session", id=str(session_id)) if session_id else None,
        postcondition=Postcondition(checked=True, holds=True, how="the database committed it"),
        next=[next_step(*step) for step in steps],
        extra=extra,
    )
