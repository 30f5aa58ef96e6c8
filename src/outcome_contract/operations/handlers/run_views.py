"""The views that tell of analyzer runs. They stand apart because `runs` is slow to import."""

from outcome_contract.analyses.batches import batches_view
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.runs import last_failure
from outcome_contract.analyses.views import analysis_view
from outcome_contract.errors import Refused
from outcome_contract.operations.operation import Json
from outcome_contract.store import Store


def analysis(store: Store, filters: Filters, arguments: Json) -> Json:
    """One session's analysis, and why its last run failed, if it did."""
    if "session_id" not in arguments:
        fix = "give session_id, or read the ledger view to find one"
        raise Refused("invalid-input", "the analysis view", "it needs a session", fix)
    found = analysis_view(store, arguments["session_id"])
    return found | {"last_failure": last_failure(store, found["session"]["id"])}


def batches(store: Store, filters: Filters, arguments: Json) -> Json:
    """The recent batches, or one with its failed items."""
    return batches_view(store, batch_id=arguments.get("batch_id"), limit=arguments["limit"])
