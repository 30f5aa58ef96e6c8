"""A journal's header and outcomes: making them, checking them and reading them back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, NotRequired, TypeAlias, TypedDict
from uuid import uuid4

import msgspec

from outcome_contract import _json
from outcome_contract.checking import Checker, InvalidDocument
from outcome_contract.journal import zi
from outcome_contract.journal.errors import DuplicateOperation
from outcome_contract.models import OperationOutcome
from outcome_contract_generated.models import Result

__all__ = ["Result"]

MARK = "outcomeContract"
"""The header key that says that a journal is ours. Zi ignores it."""

FORMAT = 1
"""The mark's value: the version of our rules for writing a journal."""

ENVELOPE = Checker("operation-outcome")
"""The contract alone, with no team's evidence schemas."""


class Header(NamedTuple):
    """A journal's first line. Only a journal that `is_ours` may be appended to."""

    id: str
    cwd: str
    is_ours: bool


class Draft(TypedDict):
    """An outcome before it has a place in a journal: the arguments of `Journal.append`."""

    operation_id: str
    capability: str
    operation: str
    result: Result
    duration_ms: int
    evidence: NotRequired[Any]


class Page(msgspec.Struct, rename="camel"):
    """Some outcomes in journal order. `next_start` is None at the end."""

    start: int
    total: int
    next_start: int | None
    outcomes: list[OperationOutcome]


Cell: TypeAlias = tuple[str, str, str, str]
"""A day in UTC, a capability, an operation and a result."""


class Bunch(NamedTuple):
    """What a report counts of some outcomes that share a journal and a cell, in any order."""

    cell: Cell
    durations: list[int]
    #: Gives their times in UTC, and their places in the journal. It is a function because only the
    #: few bunches that may hold the newest outcomes, or a run of failures, need them.
    moments: Callable[[], tuple[Sequence[str], Sequence[int]]]


def new_header(timestamp: str) -> tuple[Header, bytes]:
    """A new journal's header and its line. `cwd` is empty: no folder's name enters a journal."""
    journal_id = str(uuid4())
    header = {"type": "session", "version": 2, "id": journal_id, "timestamp": timestamp, "cwd": ""}
    return Header(journal_id, "", is_ours=True), _json.encode(header | {MARK: FORMAT}) + b"\n"


def checked(
    checker: Checker[OperationOutcome],
    /,
    *,
    operation_id: str,
    capability: str,
    operation: str,
    result: Result,
    duration_ms: int,
    evidence: Any = None,
) -> OperationOutcome:
    """A valid record with a new id. `link` sets its parent and its time when it is written."""
    document = {
        "type": "operation_outcome",
        "id": str(uuid4()),
        "parentId": None,
        "timestamp": "1970-01-01T00:00:00.000Z",
        "operationId": operation_id,
        "capability": capability,
        "operation": operation,
        "result": result,
        "durationMs": duration_ms,
        "evidence": evidence,
    }
    return checker.parse(document)


def checked_batch(
    checker: Checker[OperationOutcome], drafts: Iterable[Draft]
) -> list[OperationOutcome]:
    """A valid record for each draft. No two may be of one operation."""
    records: dict[str, OperationOutcome] = {}
    for position, draft in enumerate(drafts):
        try:
            record = checked(checker, **draft)
        except InvalidDocument as error:
            error.add_note(f"It is outcome {position} of the batch, counting from 0.")
            raise
        if records.setdefault(record.operation_id, record) is not record:
            raise DuplicateOperation(record.operation_id, "it is in the batch twice")
    return list(records.values())


def link(batch: Sequence[OperationOutcome], last_id: str | None, timestamp: str) -> None:
    """Chain the records to one another, and the first to the entry `last_id`."""
    for record in batch:
        record.parent_id, record.timestamp, last_id = last_id, timestamp, record.id


def decode(line: bytes) -> OperationOutcome:
    """The outcome on a line that has been checked before. Raises `InvalidDocument`."""
    try:
        return ENVELOPE.parse_json(line)
    except InvalidDocument:
        with suppress(_json.Unreadable, KeyError, TypeError, ValueError):
            return from_zi_result(line)
        raise


def from_zi_result(line: bytes) -> OperationOutcome:
    """The outcome that one of Zi's result entries stands for. Raises `InvalidDocument`."""
    return ENVELOPE.parse(zi.as_outcome(_json.load(line)))
