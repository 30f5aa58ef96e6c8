"""Reading a view: what every view shares, and those that need only the database."""

from collections.abc import Callable, Mapping

from outcome_contract.analyses.filters import Filters, parse_filters
from outcome_contract.analyses.sessions import require_reachable
from outcome_contract.analyses.views import goal_checks_view, ledger_view, stats_view
from outcome_contract.operations.operation import Caller, Json
from outcome_contract.store import Store, open_store

#: Makes one view, from the store, the parsed filters and the operation's arguments.
View = Callable[[Store, Filters, Json], Json]


def read(views: Mapping[str, View], arguments: Json, caller: Caller) -> Json:
    """The view that is named. By default it is a given session's analysis, or else the ledger."""
    store = open_store()
    name = arguments.get("view", "analysis" if "session_id" in arguments else "ledger")
    session = arguments.get("session_id") if name == "analysis" else None
    require_reachable(store, session, caller.only_session)
    return views[name](store, parse_filters(store, arguments), arguments)


def ledger(store: Store, filters: Filters, arguments: Json) -> Json:
    """A page of archived sessions."""
    return ledger_view(store, filters, arguments["page"])


def stats(store: Store, filters: Filters, arguments: Json) -> Json:
    """Success rates, by group."""
    return stats_view(store, filters, arguments["group_by"])


def goal_checks(store: Store, filters: Filters, arguments: Json) -> Json:
    """The tally over sessions at rest."""
    return goal_checks_view(store, filters)


def flat_goal_checks(arguments: Json, caller: Caller) -> Json:
    """The `goal_checks` view as Zimmer gives it, with its filters flat."""
    found = read({"goal_checks": goal_checks}, arguments | {"view": "goal_checks"}, caller)
    return found | {"filters": found["filters"]["applied"]}
