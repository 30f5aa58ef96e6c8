"""A journal's header and outcomes: making them, checking them and reading them back."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, NotRequired, TypedDict
from uuid import uuid4

import msgspec

from outcome_contract import _json
from outcome_contract.checking import Checker, InvalidDocument
from outcome_contract.journal.errors import DuplicateOperation
from outcome_contract.models import OperationOutcome
from outcome_contract_generated.models import Result

__all__ = ["Result"]

MARK = "outcomeContract"
"""The header key that says that a journal is ours. Zi ignores it."""

FORMAT = 1
"""The mark's value: the version of our rules for writing a journal."""

_CHECKER = Checker("operation-outcome")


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


def format_time(time: datetime) -> str:
    """A time in UTC, as JavaScript writes it."""
    return time.isoformat(timespec="milliseconds")[:23] + "Z"


def now() -> str:
    return format_time(datetime.now(UTC))


def new_header(timestamp: str) -> tuple[str, bytes]:
    """A new journal's id and first line. `cwd` is empty: no folder's name enters a journal."""
    journal_id = str(uuid4())
    header = {"type": "session", "version": 2, "id": journal_id, "timestamp": timestamp, "cwd": ""}
    return journal_id, _json.encode(header | {MARK: FORMAT}) + b"\n"


def checked(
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
    record: OperationOutcome = _CHECKER.parse(document)
    return record


def checked_batch(drafts: Iterable[Draft]) -> list[OperationOutcome]:
    """A valid record for each draft. No two may be of one operation."""
    records: dict[str, OperationOutcome] = {}
    for position, draft in enumerate(drafts):
        try:
            record = checked(**draft)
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
    record: OperationOutcome = _CHECKER.parse_json(line)
    return record
