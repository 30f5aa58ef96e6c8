"""Ouro's checks of an outcome, answered by the one checker."""

from msgspec import Struct

from outcome_contract._text import located
from outcome_contract.checking import validate
from outcome_contract.models import Problem
from outcome_contract_generated import codes

#: These stop the check before the shape is looked at.
_BEFORE_SHAPE = (codes.ACTION_VERSION, codes.ACTION_TOO_MANY_STEPS)


class OutcomeValidation(Struct, frozen=True):
    """What makes an outcome untrustworthy is an error; an honest gap is a warning."""

    ok: bool
    errors: list[str]
    warnings: list[str]

    def __bool__(self) -> bool:
        return self.ok


def validate_outcome(value: object) -> OutcomeValidation:
    """Check the shape and the meaning of a model or of parsed JSON."""
    problems = _problems(value)
    errors, warnings = (
        [located(each.pointer, each.message) for each in problems if each.severity == severity]
        for severity in ("error", "warning")
    )
    return OutcomeValidation(not errors, errors, warnings)


def is_outcome(value: object) -> bool:
    """Whether `value` has the shape of an outcome; `validate_outcome` also checks its meaning."""
    found = {problem.code for problem in _problems(value)}
    return all(code.startswith("action.") and code not in _BEFORE_SHAPE for code in found)


def _problems(value: object) -> list[Problem]:
    return validate(value, "action-outcome").problems
