"""The views of sessions and their analyses."""

from outcome_contract.analyses.batches import batches_view
from outcome_contract.analyses.filters import parse_filters
from outcome_contract.analyses.runs import last_failure
from outcome_contract.analyses.sessions import require_reachable
from outcome_contract.analyses.views import analysis_view, goal_checks_view, ledger_view, stats_view
from outcome_contract.errors import Refused
from outcome_contract.operations.operation import Caller, Json
from outcome_contract.store import Store, open_store


def view(arguments: Json, caller: Caller) -> Json:
    """The view that is named. By default it is a given session's analysis, or else the ledger."""
    store = open_store()
    name = arguments.get("view", "analysis" if "session_id" in arguments else "ledger")
    session = arguments.get("session_id") if name == "analysis" else None
    require_reachable(store, session, caller.only_session)
    filters = parse_filters(store, arguments)
    match name:
        case "ledger":
            return ledger_view(store, filters, arguments["page"])
        case "stats":
            return stats_view(store, filters, arguments["group_by"])
        case "goal_checks":
            return goal_checks_view(store, filters)
        case "batches":
            return batches_view(store, batch_id=arguments.get("batch_id"), limit=arguments["limit"])
    return _analysis(store, session)


def goal_checks(arguments: Json, caller: Caller) -> Json:
    """The `goal_checks` view as Zimmer gives it, with its filters flat."""
    found = view(arguments | {"view": "goal_checks"}, caller)
    return found | {"filters": found["filters"]["applied"]}


def _analysis(store: Store, session: int | str | None) -> Json:
    if session is None:
        fix = "give session_id, or read the ledger view to find one"
        raise Refused("invalid-input", "the analysis view", "it needs a session", fix)
    found = analysis_view(store, session)
    return found | {"last_failure": last_failure(store, found["session"]["id"])}
