"""From bytes to a verdict: reading, shape, rules and locating. `forms` has the two paths."""

from outcome_contract.checking.reporting.verdict import no_documents
from outcome_contract.checking.validating import validate_text

__all__ = ["no_documents", "validate_text"]
