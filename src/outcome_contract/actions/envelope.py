"""An outcome in either of its forms: the typed model, or parsed JSON."""

from collections.abc import Mapping
from typing import Any

from outcome_contract.checking.wire import to_wire
from outcome_contract.models import ActionOutcome

AnyOutcome = ActionOutcome | Mapping[str, Any]

ERROR_STATES = ("refused", "failed")


def as_json(o: AnyOutcome) -> Mapping[str, Any]:
    """The outcome as it travels."""
    envelope: Mapping[str, Any] = to_wire(o) if isinstance(o, ActionOutcome) else o
    return envelope
