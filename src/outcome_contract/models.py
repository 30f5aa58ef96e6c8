"""Typed models of the contracts. Attributes are snake_case, and an absent key is `UNSET`.

A model checks nothing when it is built or changed: get one from `parse`, or give it to `validate`.
"""

from typing import TypeAlias

from msgspec import UNSET, Struct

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
from outcome_contract_generated.with_extra import ActionOutcome, JournalEntry, JournalHeader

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


class JournalFile(Struct):
    """A whole journal."""

    header: JournalHeader
    entries: list[OperationOutcome | JournalEntry]


Document: TypeAlias = ActionOutcome | OperationOutcome | JournalFile | Analysis | Segment
