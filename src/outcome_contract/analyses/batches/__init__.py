"""Running the operator's analyzer on transcripts, one at a time or in batches."""

from outcome_contract.errors import needs_extra

with needs_extra("analyses"):
    from outcome_contract.analyses.analyzer.command import banners
    from outcome_contract.analyses.batches.requests import (
        analyze,
        analyze_all,
        cancel_batch,
        plan,
        plan_all,
        prompt_for,
    )
    from outcome_contract.analyses.runs.lifecycle import (
        analyses_in_flight,
        last_failure,
        last_failures,
    )
    from outcome_contract.analyses.runs.limits import Requester
    from outcome_contract.analyses.runs.reconciling import wait_for_run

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
