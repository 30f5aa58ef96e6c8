"""The exception that `parse` raises."""

from outcome_contract._text import plural
from outcome_contract.errors import Refused
from outcome_contract.models import Validation

_LISTED = 10


class InvalidDocument(Refused, ValueError):
    """A document breaks its contract. `problems` lists how, and `validation` is the verdict."""

    def __init__(self, validation: Validation) -> None:
        errors = [problem for problem in validation.problems if problem.severity == "error"]
        faults = errors or validation.problems  # with `strict`, warnings alone can fail it
        count = plural(len(faults), "error" if errors else "warning")
        # Errors are given room first, so if a warning is listed, every error is.
        more = validation.omitted and len(faults) == len(validation.problems)
        super().__init__(
            "invalid-document",
            "the document",
            f"it has {count}{' or more' if more else ''}" if faults else "it has problems",
            "correct each problem listed",
            problems=faults if validation.omitted else validation.problems,
        )
        self.validation = validation
        self.args = (validation,)
        self._faults = faults

    def __str__(self) -> str:
        lines = [
            f"  {f'line {fault.line}, ' if fault.line else ''}"
            f"{fault.pointer or 'the document'}: {fault.message} [{fault.code}]"
            for fault in self._faults[:_LISTED]
        ]
        return "\n".join([f"The document is invalid; {self.problem}:", *lines])
