"""The pages that read. None of them starts anything."""

from collections.abc import Callable
from typing import Any

from starlette.responses import Response

from outcome_contract.analyses.batches import (
    analyses_in_flight,
    banners,
    last_failure,
    last_failures,
)
from outcome_contract.analyses.filters import BadFilters, Filters, filter_choices, parse_filters
from outcome_contract.analyses.views.analysis import analysis_view
from outcome_contract.analyses.views.batches import batches_view
from outcome_contract.analyses.views.goal_checks import goal_checks_view
from outcome_contract.analyses.views.ledger import ledger_view
from outcome_contract.analyses.views.stats import GROUPS, stats_view
from outcome_contract.operations import Json, Operation
from outcome_contract.operations.analyses import VIEW
from outcome_contract.operations.arguments import checked, from_text
from outcome_contract.store import open_store
from outcome_contract.surfaces.web.page_request import PageRequest

_BATCHES_LOOKED_AT = 50
_CARDS = 3


def ledger(visit: PageRequest) -> Response:
    store = open_store()
    page = _argument(visit, "page", 1)
    context = _filtered(visit, lambda filters: ledger_view(store, filters, page))
    rows = context["view"]["rows"] if context["view"] else ()
    ids = [row["session_id"] for row in rows]
    return _show(
        visit,
        "ledger.html",
        context,
        in_flight=analyses_in_flight(store, ids),
        failed=last_failures(store, ids),
        batches=_batch_cards(),
        banners=banners(),
    )


def stats(visit: PageRequest) -> Response:
    group_by = _argument(visit, "group_by", "agent_runtime")
    context = _filtered(visit, lambda filters: stats_view(open_store(), filters, group_by))
    return _show(visit, "stats.html", context, groups=GROUPS)


def goal_checks(visit: PageRequest) -> Response:
    context = _filtered(visit, lambda filters: goal_checks_view(open_store(), filters))
    return _show(visit, "goal_checks.html", context)


def session(visit: PageRequest) -> Response:
    store = open_store()
    carry_filters(visit)
    view = analysis_view(store, visit.request.path_params["session"])
    failure = last_failure(store, view["session"]["id"])
    return visit.show("session.html", view=view, last_failure=failure, banners=banners())


def carry_filters(visit: PageRequest) -> Filters:
    """The filters in the query string, which the page's links then carry on."""
    filters = parse_filters(open_store(), visit.asked)
    visit.filters = filters.applied()
    return filters


def arguments(operation: Operation, **fields: str) -> Json:
    """Text fields, typed and checked as the operation's arguments. An empty one is left out."""
    return checked(operation, from_text(operation, (item for item in fields.items() if item[1])))


def _argument(visit: PageRequest, name: str, default: Any) -> Any:
    return arguments(VIEW, **{name: visit.asked.get(name, "")}).get(name, default)


def _filtered(visit: PageRequest, view: Callable[[Filters], Json]) -> Json:
    """The view, or else what is wrong with each filter."""
    try:
        return {"view": view(carry_filters(visit)), "bad": {}}
    except BadFilters as error:
        return {"view": None, "bad": error.fields}


def _show(visit: PageRequest, template: str, context: Json, **more: Any) -> Response:
    status = BadFilters.status if context["bad"] else 200
    choices = filter_choices(open_store())
    return visit.show(template, status, typed=visit.asked, choices=choices, **context, **more)


def _batch_cards() -> list[Json]:
    """The newest few batches, and any older one that is still at work."""
    store = open_store()
    cards = []
    for position, batch in enumerate(batches_view(store, limit=_BATCHES_LOOKED_AT)["batches"]):
        busy = batch["status"] == "running" or batch["counts"]["running"] > 0
        if busy or position < _CARDS:
            details = batches_view(store, batch_id=batch["id"]) if batch["counts"]["failed"] else {}
            cards.append(batch | {"busy": busy, "failed_items": details.get("failed_items", [])})
    return cards
