"""The ledger's page."""

from starlette.responses import Response

from outcome_contract.errors import Refused
from outcome_contract.operations import Json
from outcome_contract.operations.declarations.analyses import VIEW
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.web.filtering import filtered_view, show_filtered
from outcome_contract.surfaces.web.page_request import PageRequest

#: How many rows stay after their Analyze was pressed, although they no longer match the filters.
KEPT_ROWS = 10
_BATCHES_SEARCHED = 50
_BATCHES_ALWAYS_SHOWN = 3


def show(page: PageRequest) -> Response:
    context = filtered_view(page, "ledger", "page")
    rows = _with_kept_rows(page, context["view"]["rows"]) if context["view"] else []
    return show_filtered(
        page,
        "ledger.html",
        context,
        rows=rows,
        **handlers.page_data.runs_of([row["session_id"] for row in rows]),
        batches=_batches(page),
        banners=handlers.analyze.banners(),
    )


def _with_kept_rows(page: PageRequest, rows: list[Json]) -> list[Json]:
    """The view's rows and, each in its old place, those that `keep` names."""
    listed = {str(row["session_id"]) for row in rows} | {""}
    kept = []
    for ref in set(page.query.get("keep", "").split(",")[-KEPT_ROWS:]) - listed:
        try:
            view = page.perform(VIEW, view="analysis", session_id=ref)
        except Refused:  # It has been deleted.
            continue
        session = view["session"]
        kept.append(session | {"session_id": session["id"], "analysis": view["analysis"]})
    if not kept:
        return rows
    together = rows + [row | {"kept": True} for row in kept]
    return sorted(together, key=lambda row: (row["created_at"], row["session_id"]), reverse=True)


def _batches(page: PageRequest) -> list[Json]:
    """The newest few batches, and any older one that is still at work."""
    recent = page.perform(VIEW, view="batches", limit=str(_BATCHES_SEARCHED))["batches"]
    return [
        batch
        for position, batch in enumerate(recent)
        if position < _BATCHES_ALWAYS_SHOWN
        or batch["counts"]["queued"] + batch["counts"]["running"]
    ]
