"""Reading a view: what every view shares, and those that need only the database."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext

from outcome_contract._text import either
from outcome_contract.analyses.filters import Filters, parse_filters
from outcome_contract.analyses.sessions import require_reachable
from outcome_contract.analyses.views import (
    GROUPS,
    TOOL_GROUPS,
    failing_if_slow,
    failures_view,
    goal_checks_view,
    ledger_view,
    stats_view,
    tools_view,
)
from outcome_contract.errors import Refused
from outcome_contract.operations.operation import Caller, Json
from outcome_contract.store import Store, open_store

#: Makes one view, from the store, the parsed filters and the operation's arguments, to which
#: `operator` is added: whether the caller is one.
View = Callable[[Store, Filters, Json], Json]

_SORTABLE = ("ledger", "stats", "failures", "tools")


def read(views: Mapping[str, View], arguments: Json, caller: Caller) -> Json:
    """The view that is named. By default it is a given session's analysis, or else the ledger."""
    store = open_store()
    name = arguments.get("view", "analysis" if "session_id" in arguments else "ledger")
    session = arguments.get("session_id") if name == "analysis" else None
    require_reachable(store, session, caller.only_session)
    if "sort" in arguments and name not in _SORTABLE:
        raise Refused("invalid-input", f"the {name} view", "it cannot be sorted", "leave sort out")
    # A browser shows nothing while it waits, so a page is answered with how much is left to do.
    with failing_if_slow() if caller.surface == "web" else nullcontext():
        filters = parse_filters(store, arguments)
        return views[name](store, filters, arguments | {"operator": not caller.is_agent})


def ledger(store: Store, filters: Filters, arguments: Json) -> Json:
    """A page of archived sessions."""
    return ledger_view(store, filters, **_given(arguments, "page"))


def stats(store: Store, filters: Filters, arguments: Json) -> Json:
    """Success rates, by group."""
    group_by = _group(arguments, "stats", GROUPS)
    return stats_view(store, filters, group_by, **_given(arguments, "trend"))


def failures(store: Store, filters: Filters, arguments: Json) -> Json:
    """A page of failed Segments."""
    return failures_view(store, filters, **_given(arguments, "page"))


def tools(store: Store, filters: Filters, arguments: Json) -> Json:
    """How tool calls ended, by group."""
    group_by = _group(arguments, "tools", TOOL_GROUPS)
    return tools_view(store, filters, group_by, **_given(arguments, "page", "trend"))


def goal_checks(store: Store, filters: Filters, arguments: Json) -> Json:
    """The tally over sessions at rest."""
    return goal_checks_view(store, filters)


def flat_goal_checks(arguments: Json, caller: Caller) -> Json:
    """The `goal_checks` view as Zimmer gives it, with its filters flat."""
    found = read({"goal_checks": goal_checks}, arguments | {"view": "goal_checks"}, caller)
    return found | {"filters": found["filters"]["applied"]}


def _given(arguments: Json, *names: str) -> Json:
    """Those of `sort`, `order` and `names` that the caller gave."""
    return {name: arguments[name] for name in ("sort", "order", *names) if name in arguments}


def _group(arguments: Json, view: str, groups: Mapping[str, str]) -> str:
    """`group_by`, which is the first of the view's `groups` by default."""
    group: str = arguments.get("group_by", next(iter(groups)))
    if group not in groups:
        raise Refused(
            "invalid-input",
            f"the {view} view",
            f"it cannot be grouped by {group}",
            f"group it by {either(list(groups))}",
        )
    return group
