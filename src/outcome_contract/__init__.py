"""One checked contract for what really happened when an agent did something."""

from outcome_contract._json.values import dumps
from outcome_contract._version import __version__
from outcome_contract.checking import (
    Checker,
    InvalidDocument,
    parse,
    parse_json,
    validate,
    validate_file,
    validate_json,
)
from outcome_contract.models import (
    ActionOutcome,
    Analysis,
    JournalFile,
    OperationOutcome,
    Problem,
    Segment,
    Validation,
)

__all__ = [
    "ActionOutcome",
    "Analysis",
    "Checker",
    "InvalidDocument",
    "JournalFile",
    "OperationOutcome",
    "Problem",
    "Segment",
    "Validation",
    "__version__",
    "dumps",
    "parse",
    "parse_json",
    "validate",
    "validate_file",
    "validate_json",
]
