"""A finding is a problem before it has been weighed and placed in a text."""

from collections.abc import Container, Iterable, Iterator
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


def child(pointer: str, key: str | int) -> str:
    """The JSON Pointer to a member of what `pointer` points at."""
    return f"{pointer}/{str(key).replace('~', '~0').replace('/', '~1')}"


def lineage(pointer: str) -> Iterator[str]:
    """The pointer, then each of its ancestors up to the root."""
    yield pointer
    while pointer:
        pointer = pointer.rpartition("/")[0]
        yield pointer


def unaffected(findings: Iterable[Finding], faulted: Container[str]) -> list[Finding]:
    """The findings that do not depend on a field at or below a faulted pointer."""
    return [
        finding
        for finding in findings
        if not any(
            ancestor in faulted
            for pointer in (finding.pointer, *finding.rests_on)
            for ancestor in lineage(pointer)
        )
    ]
