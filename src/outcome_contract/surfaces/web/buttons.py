"""Analyze, Analyze All and Stop. Each does what its command does, and returns to the filters."""

from starlette.responses import Response

from outcome_contract.errors import Refused
from outcome_contract.operations.declarations.analyze import ACT
from outcome_contract.surfaces.web.page_request import PageRequest


def analyze(page: PageRequest) -> Response:
    page.carry_filters()
    started = page.perform(ACT, action="analyze", session_id=page.path_params["session"])
    if page.query.get("back") == "session":
        return page.redirect(page.link(f"/outcomes/{started['session_id']}"))
    ledger = page.link("/outcomes", page=page.query.get("page"))
    return page.redirect(f"{ledger}#session-{started['session_id']}")


def confirm_batch(page: PageRequest, outdated: Refused | None = None) -> Response:
    """Say what would be sent, and to which command."""
    filters = page.carry_filters()
    concurrency = page.form.get("concurrency") or page.query.get("concurrency", "")
    plan = page.perform(
        ACT, action="analyze_all", dry_run="true", concurrency=concurrency, **page.filters
    )
    status = outdated.status if outdated else 200
    return page.show("confirm.html", status, plan=plan, filters=filters, outdated=outdated)


def start_batch(page: PageRequest) -> Response:
    """Start exactly the number that was confirmed, or ask again."""
    page.carry_filters()
    if not (confirmed := page.form.get("expected_count")):
        return confirm_batch(page)
    try:
        page.perform(
            ACT,
            action="analyze_all",
            expected_count=confirmed,
            concurrency=page.form.get("concurrency", ""),
            **page.filters,
        )
    except Refused as error:
        if error.code != "count-mismatch":
            raise
        return confirm_batch(page, error)
    return page.redirect(page.link("/outcomes"))


def stop_batch(page: PageRequest) -> Response:
    page.carry_filters()
    page.perform(ACT, action="cancel_batch", batch_id=page.path_params["batch"])
    return page.redirect(page.link("/outcomes"))
