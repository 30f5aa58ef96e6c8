"""Import these from `outcome_contract.checking`: this module is about to go."""

from outcome_contract.checking.library import validate, validate_json, validate_text
from outcome_contract.checking.options import options_from

__all__ = ["options_from", "validate", "validate_json", "validate_text"]
