"""Analyzing many sessions: a stored queue, worked off a few runs at a time."""

from outcome_contract.analyses.batches.progress import ITEM_STATES
from outcome_contract.analyses.batches.pump import leave_all
from outcome_contract.analyses.batches.requests import analyze_all, cancel_batch, plan_all
from outcome_contract.analyses.batches.view import batches_view
from outcome_contract.analyses.batches.watch import watching

__all__ = [
    "ITEM_STATES",
    "analyze_all",
    "batches_view",
    "cancel_batch",
    "leave_all",
    "plan_all",
    "watching",
]
