"""Analyze, Analyze All and Stop. Each does what its command does, and returns to the filters."""

from starlette.responses import Response

from outcome_contract._json.values import to_json_value
from outcome_contract.errors import Refused
from outcome_contract.operations import Caller, Json
from outcome_contract.operations.analyze import ACT
from outcome_contract.surfaces.web.page_request import PageRequest
from outcome_contract.surfaces.web.views import arguments, carry_filters


def analyze(visit: PageRequest) -> Response:
    carry_filters(visit)
    started = _act(action="analyze", session_id=visit.request.path_params["session"])
    if visit.asked.get("back") == "session":
        return visit.go_to(visit.link(f"/outcomes/{started['session_id']}"))
    ledger = visit.link("/outcomes", page=visit.asked.get("page"))
    return visit.go_to(f"{ledger}#session-{started['session_id']}")


def confirm_batch(visit: PageRequest, outdated: Refused | None = None) -> Response:
    """Say what would be sent, and to which command."""
    filters = carry_filters(visit)
    concurrency = visit.form.get("concurrency") or visit.asked.get("concurrency", "")
    plan = _act(action="analyze_all", dry_run="true", concurrency=concurrency, **visit.filters)
    status = outdated.status if outdated else 200
    return visit.show("confirm.html", status, plan=plan, filters=filters, outdated=outdated)


def start_batch(visit: PageRequest) -> Response:
    """Start exactly the number that was confirmed, or ask again."""
    carry_filters(visit)
    if not (confirmed := visit.form.get("expected_count")):
        return confirm_batch(visit)
    try:
        _act(
            action="analyze_all",
            expected_count=confirmed,
            concurrency=visit.form.get("concurrency", ""),
            **visit.filters,
        )
    except Refused as error:
        if error.code != "count-mismatch":
            raise
        return confirm_batch(visit, error)
    return visit.go_to(visit.link("/outcomes"))


def stop_batch(visit: PageRequest) -> Response:
    carry_filters(visit)
    _act(action="cancel_batch", batch_id=visit.request.path_params["batch"])
    return visit.go_to(visit.link("/outcomes"))


def _act(**fields: str) -> Json:
    answer: Json = to_json_value(ACT.handler(arguments(ACT, **fields), Caller("web")))
    return answer
