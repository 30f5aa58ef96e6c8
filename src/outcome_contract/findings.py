"""A finding is a problem before it has been weighed and placed in a text."""

from typing import NamedTuple

from outcome_contract.models import Problem
from outcome_contract_generated import codes


class Finding(NamedTuple):
    code: str
    pointer: str
    message: str
    #: Other fields that the rule read. If one of them is malformed, the finding is dropped.
    rests_on: tuple[str, ...] = ()
    #: Where the fault is, in characters, for text that has no values to point at.
    offset: int = 0

    def problem(self) -> Problem:
        return Problem(
            code=self.code,
            severity="warning" if self.code in codes.WARNINGS else "error",
            pointer=self.pointer,
            message=self.message,
        )
