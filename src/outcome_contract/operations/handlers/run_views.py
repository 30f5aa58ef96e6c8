"""The views that tell of analyzer runs. They stand apart because `runs` is slow to import."""

from outcome_contract.analyses.batches import batches_view
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.runs import analyses_in_flight, last_failure, reconcile
from outcome_contract.analyses.views import EventsWanted, analysis_view
from outcome_contract.errors import Refused
from outcome_contract.operations.operation import Caller, Json
from outcome_contract.store import Store, open_store


def analysis(store: Store, filters: Filters, arguments: Json) -> Json:
    """One session's analysis, with when a run in flight began, or why the last one failed."""
    if "session_id" not in arguments:
        fix = "give session_id, or read the ledger view to find one"
        raise Refused("invalid-input", "the analysis view", "it needs a session", fix)
    return _with_runs(store, arguments, operator=arguments["operator"])


def session_page(arguments: Json, caller: Caller) -> Json:
    """The `analysis` view, with a page of the session's events."""
    wanted = {name: arguments[name] for name in EventsWanted._fields if name in arguments}
    return _with_runs(open_store(), arguments, EventsWanted(**wanted), operator=not caller.is_agent)


def batches(store: Store, filters: Filters, arguments: Json) -> Json:
    """The recent batches, or one with its running and failed items."""
    options = {name: arguments[name] for name in ("limit", "page", "operator")}
    return batches_view(store, batch_id=arguments.get("batch_id"), **options)


def _with_runs(
    store: Store, arguments: Json, events: EventsWanted | None = None, *, operator: bool
) -> Json:
    reconcile(store)
    view = analysis_view(store, arguments["session_id"], arguments.get("analysis_id"), events)
    session_id = view["session"]["id"]
    if view["analysis_in_flight"]:
        view["analysis_in_flight"] |= analyses_in_flight(store, [session_id]).get(session_id, {})
    return view | {"last_failure": last_failure(store, session_id, operator=operator)}
