"""The exception that `parse` raises."""

from outcome_contract._text import plural
from outcome_contract.errors import Refused
from outcome_contract.models import Validation

_LISTED = 10


class InvalidDocument(Refused, ValueError):
    """A document breaks its contract. `problems` lists how, and `validation` is the verdict."""

    def __init__(self, validation: Validation) -> None:
        errors = [problem for problem in validation.problems if problem.severity == "error"]
        kind = "error" if errors or not validation.problems else "warning"  # as with `strict`
        errors = errors or validation.problems
        super().__init__(
            "invalid-document",
            "the document",
            f"it has {plural(len(errors), kind)}{' or more' if validation.omitted else ''}",
            "correct each problem listed",
            problems=validation.problems,
        )
        self.validation = validation
        self.args = (validation,)
        self._errors = errors

    def __str__(self) -> str:
        lines = [
            f"  {f'line {error.line}, ' if error.line else ''}"
            f"{error.pointer or 'the document'}: {error.message} [{error.code}]"
            for error in self._errors[:_LISTED]
        ]
        return "\n".join([f"The document is invalid; {self.problem}:", *lines])
