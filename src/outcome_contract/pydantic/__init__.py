"""The contracts as pydantic models, which refuse exactly what `validate` refuses.

The checker runs first, and pydantic only holds what it has accepted. An error's `type` is the rule
code and its `loc` is the pointer. It carries no `input`, which could hold evidence.
"""

from outcome_contract.errors import needs_extra

with needs_extra("pydantic"):
    from pydantic import MISSING

    from outcome_contract.pydantic.documents import (
        ActionOutcome,
        Analysis,
        OperationOutcome,
        Segment,
    )
    from outcome_contract_generated.pydantic_models import (
        ActionError,
        Audience,
        Goal,
        Human,
        NextStep,
        Postcondition,
        Receipt,
        SegmentMeta,
        SegmentNode,
        SegmentOutcome,
        Target,
        Trigger,
    )

__all__ = [
    "MISSING",
    "ActionError",
    "ActionOutcome",
    "Analysis",
    "Audience",
    "Goal",
    "Human",
    "NextStep",
    "OperationOutcome",
    "Postcondition",
    "Receipt",
    "Segment",
    "SegmentMeta",
    "SegmentNode",
    "SegmentOutcome",
    "Target",
    "Trigger",
]
