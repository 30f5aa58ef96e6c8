"""Build, check and render Ouro's `outcome/1`. `actions.adapters` carries one over a surface."""

from outcome_contract.actions.building import (
    OUTCOME_STATES,
    OUTCOME_VERSION,
    action_error,
    next_step,
    outcome,
    receipt,
)
from outcome_contract.actions.exits import DEFAULT_OUTCOME_EXITS, outcome_exit
from outcome_contract.actions.refusals import error_outcome
from outcome_contract.actions.text import outcome_text
from outcome_contract.actions.verdicts import OutcomeValidation, is_outcome, validate_outcome
from outcome_contract.checking import is_generic_audience

__all__ = [
    "DEFAULT_OUTCOME_EXITS",
    "OUTCOME_STATES",
    "OUTCOME_VERSION",
    "OutcomeValidation",
    "action_error",
    "error_outcome",
    "is_generic_audience",
    "is_outcome",
    "next_step",
    "outcome",
    "outcome_exit",
    "outcome_text",
    "receipt",
    "validate_outcome",
]
