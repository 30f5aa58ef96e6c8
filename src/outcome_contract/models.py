"""Typed models of the contracts. Attributes are snake_case, and an absent key is `UNSET`.

A model checks nothing when it is built or changed: get one from `parse`, or give it to `validate`.
"""

from typing import Any, TypeAlias

from msgspec import UNSET, Struct

from outcome_contract_generated import models as _generated
from outcome_contract_generated.contracts import Contract
from outcome_contract_generated.models import (
    ActionError,
    Analysis,
    Audience,
    Effect,
    Goal,
    Human,
    NextStep,
    OperationOutcome,
    Postcondition,
    Problem,
    Receipt,
    Result,
    Rule,
    Segment,
    SegmentMeta,
    SegmentOutcome,
    State,
    Target,
    Trigger,
    Validation,
)

__all__ = [
    "UNSET",
    "ActionError",
    "ActionOutcome",
    "Analysis",
    "Audience",
    "Contract",
    "Document",
    "Effect",
    "Goal",
    "Human",
    "JournalEntry",
    "JournalFile",
    "JournalHeader",
    "NextStep",
    "OperationOutcome",
    "Postcondition",
    "Problem",
    "Receipt",
    "Result",
    "Rule",
    "Segment",
    "SegmentMeta",
    "SegmentOutcome",
    "State",
    "Target",
    "Trigger",
    "Validation",
]


class ActionOutcome(_generated.ActionOutcome, kw_only=True):
    """What became of an action. `extra` holds the other top-level keys, where results travel."""

    extra: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it)


class JournalHeader(_generated.JournalHeader, kw_only=True):
    """A journal's first line. `extra` holds its other keys."""

    extra: dict[str, Any] = {}  # noqa: RUF012


class JournalEntry(_generated.JournalEntry, kw_only=True):
    """A journal line that is not an operation outcome. `extra` holds its payload."""

    extra: dict[str, Any] = {}  # noqa: RUF012


class JournalFile(Struct):
    """A whole journal."""

    header: JournalHeader
    entries: list[OperationOutcome | JournalEntry]


Document: TypeAlias = ActionOutcome | OperationOutcome | JournalFile | Analysis | Segment
