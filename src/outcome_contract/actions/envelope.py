"""An outcome given either as the typed model or as parsed JSON."""

from collections.abc import Mapping
from typing import Any

from outcome_contract._json.values import to_json_value
from outcome_contract.models import ActionOutcome

AnyOutcome = ActionOutcome | Mapping[str, Any]

ERROR_STATES = ("refused", "failed")


def as_json(o: AnyOutcome) -> Mapping[str, Any]:
    """The outcome as parsed JSON."""
    envelope: Mapping[str, Any] = to_json_value(o) if isinstance(o, ActionOutcome) else o
    return envelope
