"""The pages that read. None of them starts anything."""

from typing import Any

from starlette.responses import Response

from outcome_contract.errors import Refused
from outcome_contract.operations import Json
from outcome_contract.operations.declarations.analyses import VIEW
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.web.page_request import PageRequest

_BATCHES_SEARCHED = 50
_BATCHES_ALWAYS_SHOWN = 3


def ledger(page: PageRequest) -> Response:
    context = _filtered(page, "ledger", "page")
    rows = context["view"]["rows"] if context["view"] else ()
    return _show(
        page,
        "ledger.html",
        context,
        **handlers.page_data.runs_of([row["session_id"] for row in rows]),
        batches=_batches_to_show(page),
        banners=handlers.analyze.banners(),
    )


def stats(page: PageRequest) -> Response:
    context = _filtered(page, "stats", "group_by")
    return _show(page, "stats.html", context, groups=handlers.page_data.stats_groups())


def goal_checks(page: PageRequest) -> Response:
    return _show(page, "goal_checks.html", _filtered(page, "goal_checks"))


def session(page: PageRequest) -> Response:
    page.carry_filters()
    view = page.perform(VIEW, view="analysis", session_id=page.path_params["session"])
    return page.show(
        "session.html",
        view=view,
        last_failure=view["last_failure"],
        banners=handlers.analyze.banners(),
    )


def batch(page: PageRequest) -> Response:
    page.carry_filters()
    asked = {"batch_id": page.path_params["batch"], "page": page.query.get("page", "")}
    view = page.perform(VIEW, view="batches", **asked)
    return page.show("batch_page.html", view=view, batch=view["batch"])


def _filtered(page: PageRequest, view: str, *arguments: str) -> Json:
    """The `view` for the query's filters and `arguments`, or else why each filter is `bad`."""
    try:
        page.carry_filters()
    except Refused as error:
        if error.code != "invalid-filter":
            raise
        return {"view": None, "bad": {each.pointer[1:]: each.message for each in error.problems}}
    fields = {name: page.query.get(name, "") for name in arguments}
    return {"view": page.perform(VIEW, view=view, **fields, **page.filters), "bad": {}}


def _show(page: PageRequest, template: str, context: Json, /, **more: Any) -> Response:
    status = Refused.status if context["bad"] else 200
    choices = handlers.page_data.choices()
    return page.show(template, status, typed=page.query, choices=choices, **context, **more)


def _batches_to_show(page: PageRequest) -> list[Json]:
    """The newest few batches, and any older one that is still at work."""
    recent = page.perform(VIEW, view="batches", limit=str(_BATCHES_SEARCHED))["batches"]
    return [
        batch | {"failed_items": _failed_items(page, batch)}
        for position, batch in enumerate(recent)
        if position < _BATCHES_ALWAYS_SHOWN
        or batch["counts"]["queued"] + batch["counts"]["running"]
    ]


def _failed_items(page: PageRequest, batch: Json) -> list[Json]:
    if not batch["counts"]["failed"]:
        return []
    return list(page.perform(VIEW, view="batches", batch_id=str(batch["id"]))["failed_items"])
