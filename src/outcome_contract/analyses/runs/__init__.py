"""One run of the analyzer on one session, from its request to its end.

`requests` admits it, `lifecycle` records it, and `launcher` hands it to the `runner` process. That
builds the prompt, has `supervising` run the analyzer, and saves the answer. `reconciling` ends a
run whose runner is gone, and `items` passes each ending on to any batch that waits for it.
"""

from outcome_contract.errors import needs_extra

with needs_extra("analyses"):
    from outcome_contract.analyses.runs.failures import last_failure, last_failures
    from outcome_contract.analyses.runs.lifecycle import analyses_in_flight
    from outcome_contract.analyses.runs.limits import Requester
    from outcome_contract.analyses.runs.reconciling import reconcile
    from outcome_contract.analyses.runs.requests import analyze, cancel_run, plan, wait_for_run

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
