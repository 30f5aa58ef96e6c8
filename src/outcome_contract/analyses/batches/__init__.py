"""Running the operator's analyzer on transcripts, one at a time or in batches."""

from outcome_contract.errors import needs_extra

with needs_extra("analyses"):
    from outcome_contract.analyses.batches.analyzer import banners
    from outcome_contract.analyses.batches.limits import Requester
    from outcome_contract.analyses.batches.reconciling import wait_for_run
    from outcome_contract.analyses.batches.requests import (
        analyze,
        analyze_all,
        cancel_batch,
        plan,
        plan_all,
        prompt_for,
    )
    from outcome_contract.analyses.batches.runs import (
        analyses_in_flight,
        last_failure,
        last_failures,
    )

__all__ = [
    "Requester",
    "analyses_in_flight",
    "analyze",
    "analyze_all",
    "banners",
    "cancel_batch",
    "last_failure",
    "last_failures",
    "plan",
    "plan_all",
    "prompt_for",
    "wait_for_run",
]
