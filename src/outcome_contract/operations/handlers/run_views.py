"""The views that tell of analyzer runs. They stand apart because `runs` is slow to import."""

from outcome_contract.analyses.batches import batches_view
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.runs import analyses_in_flight, last_failure, reconcile
from outcome_contract.analyses.views import analysis_view
from outcome_contract.errors import Refused
from outcome_contract.operations.operation import Json
from outcome_contract.store import Store


def analysis(store: Store, filters: Filters, arguments: Json) -> Json:
    """One session's analysis, with when a run in flight began, or why the last one failed."""
    if "session_id" not in arguments:
        fix = "give session_id, or read the ledger view to find one"
        raise Refused("invalid-input", "the analysis view", "it needs a session", fix)
    reconcile(store)
    found = analysis_view(store, arguments["session_id"], arguments.get("analysis_id"))
    session_id = found["session"]["id"]
    if run := found["analysis_in_flight"]:
        found["analysis_in_flight"] = run | analyses_in_flight(store, [session_id]).get(
            session_id, {}
        )
    failure = last_failure(store, session_id, operator=arguments["operator"])
    return found | {"last_failure": failure}


def batches(store: Store, filters: Filters, arguments: Json) -> Json:
    """The recent batches, or one with its running and failed items."""
    options = {name: arguments[name] for name in ("limit", "page", "operator")}
    return batches_view(store, batch_id=arguments.get("batch_id"), **options)
