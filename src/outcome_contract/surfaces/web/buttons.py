"""Analyze, End, Analyze All and Stop. Each does what its command does, and keeps the filters.

A page may be out of date, and a button pressed twice. What is already so is then no error.
"""

from urllib.parse import quote

from starlette.responses import Response

from outcome_contract.errors import Refused
from outcome_contract.operations import Json
from outcome_contract.operations.declarations.analyze import ACT
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.web.ledger import KEPT_ROWS
from outcome_contract.surfaces.web.page_request import PageRequest


def analyze(page: PageRequest) -> Response:
    """Start a run, unless an analysis that the page did not show has been saved."""
    asked = {
        "session_id": page.path_params["session"],
        "expected_analysis_id": page.form.get("seen") or "0",
    }
    _act(page, "analyze", unless="already-analyzed", **asked)
    return _back(page)


def end_run(page: PageRequest) -> Response:
    _act(page, "cancel_run", unless="no-run-in-flight", session_id=page.path_params["run"])
    return _back(page)


def confirm_batch(page: PageRequest, changed: str | None = None) -> Response:
    """Say what would be sent, and to which command. `changed` is why this is asked again."""
    filters = page.carry_filters()
    concurrency = page.form.get("concurrency") or page.query.get("concurrency", "")
    try:
        plan = page.perform(
            ACT, action="analyze_all", dry_run="true", concurrency=concurrency, **page.filters
        )
    except Refused as error:
        if error.code != "nothing-to-analyze":
            raise
        return page.show("confirm.html", plan=None, held=error.data.get("held"))
    context = {"filters": filters, "digest": handlers.analyze.analyzer_digest(), "changed": changed}
    return page.show("confirm.html", 409 if changed else 200, plan=plan, **context)


def start_batch(page: PageRequest) -> Response:
    """Start exactly what was confirmed, or ask again."""
    page.carry_filters()
    if not page.form.get("expected_count"):
        return confirm_batch(page)
    if page.form.get("digest") not in (None, handlers.analyze.analyzer_digest()):
        return confirm_batch(page, "analyzer")
    names = ("expected_count", "expected_held", "concurrency")
    confirmed = {name: page.form.get(name, "") for name in names}
    try:
        page.perform(ACT, action="analyze_all", **confirmed, **page.filters)
    except Refused as error:
        if error.code not in ("count-mismatch", "nothing-to-analyze"):
            raise
        return confirm_batch(page, "count")
    return page.redirect(page.link("/outcomes"))


def stop_batch(page: PageRequest) -> Response:
    _act(page, "cancel_batch", unless="batch-finished", batch_id=page.path_params["batch"])
    return page.redirect(page.link("/outcomes"))


def _act(page: PageRequest, action: str, *, unless: str, **fields: str) -> None:
    """Perform an action. `unless` is the code of the refusal that says that it is not needed."""
    page.carry_filters()
    try:
        page.perform(ACT, action=action, **fields)
    except Refused as error:
        if error.code != unless:
            raise


def _back(page: PageRequest) -> Response:
    """Return to the page that the button was on. A filtered or sorted ledger keeps the row."""
    session = quote(page.path_params["session"], safe="")
    if batch := page.query.get("batch"):
        return page.redirect(page.link(f"/outcomes/batches/{quote(batch, safe='')}"))
    if page.query.get("back") == "session":
        return page.redirect(page.link(f"/outcomes/{session}"))
    kept = ",".join([*page.query.get("keep", "").split(","), session][-KEPT_ROWS:]).strip(",")
    place: Json = {name: page.query.get(name) for name in ("sort", "order", "page")}
    ledger = page.link("/outcomes", **place, keep=kept if page.filters or place["sort"] else None)
    return page.redirect(f"{ledger}#session-{session}")
