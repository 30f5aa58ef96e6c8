"""The ledger's page."""

import re

from starlette.responses import Response

from outcome_contract.operations import Json
from outcome_contract.operations.declarations.analyses import VIEW
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.web.filtering import filtered_view, show_filtered
from outcome_contract.surfaces.web.page_request import PageRequest

#: How many rows stay after their Analyze was pressed, although a filter or sort would move them.
KEPT_ROWS = 10
_BATCHES_SEARCHED = 50
_BATCHES_ALWAYS_SHOWN = 3


def show(page: PageRequest) -> Response:
    context = filtered_view(page, "ledger", "sort", "order", "page")
    rows = _with_kept_rows(page, context["view"]) if context["view"] else []
    return show_filtered(
        page,
        "ledger.html",
        context,
        rows=rows,
        **handlers.page_data.runs_of([row["session_id"] for row in rows]),
        batches=_batches(page),
        banners=handlers.analyze.banners(),
    )


def _with_kept_rows(page: PageRequest, view: Json) -> list[Json]:
    """The view's rows and, each in its place among them, those that `keep` names."""
    rows: list[Json] = view["rows"]
    listed = {row["session_id"] for row in rows}
    named = page.query.get("keep", "").split(",")[-KEPT_ROWS:]
    kept = {int(each) for each in named if re.fullmatch("[0-9]{1,18}", each)} - listed
    if not kept:
        return rows
    together = handlers.page_data.rows_of(listed | kept, view)
    return [row | {"kept": True} if row["session_id"] in kept else row for row in together]


def _batches(page: PageRequest) -> list[Json]:
    """The newest few batches, and any older one that is still at work."""
    recent = page.perform(VIEW, view="batches", limit=str(_BATCHES_SEARCHED))["batches"]
    return [
        batch
        for position, batch in enumerate(recent)
        if position < _BATCHES_ALWAYS_SHOWN
        or batch["counts"]["queued"] + batch["counts"]["running"]
    ]
