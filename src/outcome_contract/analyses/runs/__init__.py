"""One run of the analyzer on one session, from its request to its end."""

from outcome_contract.errors import needs_extra

with needs_extra("analyses"):
    from outcome_contract.analyses.runs.failures import last_failure, last_failures
    from outcome_contract.analyses.runs.lifecycle import analyses_in_flight
    from outcome_contract.analyses.runs.limits import Requester
    from outcome_contract.analyses.runs.reconciling import reconcile, wait_for_run
    from outcome_contract.analyses.runs.requests import analyze, cancel_run, plan

__all__ = [
    "Requester",
    "analyses_in_flight",
    "analyze",
    "cancel_run",
    "last_failure",
    "last_failures",
    "plan",
    "reconcile",
    "wait_for_run",
]
