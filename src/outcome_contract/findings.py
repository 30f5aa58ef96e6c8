"""A finding is a problem before it has been weighed, worded and placed in a text.

Make one with a function of `outcome_contract_generated.messages`, which has one for each message
in the catalogue.
"""

from collections.abc import Callable
from typing import Any, Self

from msgspec import Struct, structs

from outcome_contract_generated import codes
from outcome_contract_generated.models import Problem


class Finding(Struct, gc=False, eq=False):
    code: str
    pointer: str
    #: The message, or a function that writes it: most findings of a large file are only counted.
    wording: str | Callable[[], str] = ""
    #: Pointers to other fields that the rule read. If one is malformed, the finding is dropped.
    rests_on: tuple[str, ...] = ()
    #: Where the fault is, in characters, for text that has no values to point at.
    offset: int = 0

    @property
    def message(self) -> str:
        return self.wording if isinstance(self.wording, str) else self.wording()

    def at(self, offset: int) -> Self:
        return structs.replace(self, offset=offset)

    def resting_on(self, *pointers: str) -> Self:
        return structs.replace(self, rests_on=pointers)

    def problem(self) -> Problem:
        return Problem(
            code=self.code,
            severity="warning" if self.code in codes.WARNINGS else "error",
            pointer=self.pointer,
            message=self.message,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Finding) and self._worded() == other._worded()

    def __hash__(self) -> int:
        return hash(self._worded())

    def __reduce__(self) -> tuple[Any, ...]:
        """Worker processes send findings back, and a closure cannot be pickled."""
        return Finding, self._worded()

    def _worded(self) -> tuple[str, str, str, tuple[str, ...], int]:
        return self.code, self.pointer, self.message, self.rests_on, self.offset
