"""The pages' routes. The server's guard has checked the cookie on all but `/sign-in`."""

from starlette.responses import Response
from starlette.routing import Route

from outcome_contract.errors import MissingExtra
from outcome_contract.surfaces.web.page_request import PageRequest, page
from outcome_contract.surfaces.web.signing_in import redeem_link, sign_in, sign_in_page, sign_out

__all__ = ["routes", "sign_in_page"]


def _analysis_routes() -> list[Route]:
    """A server without the analyses extra still starts, and its pages say what to install."""
    try:
        from outcome_contract.surfaces.web import buttons, views
    except MissingExtra as error:
        missing = error

        def explain(visit: PageRequest) -> Response:
            return visit.show("error.html", missing.status, error=missing)

        return [page("GET", "/outcomes{rest:path}", explain)]
    return [
        page("GET", "/outcomes", views.ledger),
        page("GET", "/outcomes/", lambda visit: visit.go_to("/outcomes")),
        page("GET", "/outcomes/stats", views.stats),
        page("GET", "/outcomes/goal_checks", views.goal_checks),
        page("GET", "/outcomes/batches/new", buttons.confirm_batch),
        page("POST", "/outcomes/batches/new", buttons.start_batch),
        page("POST", "/outcomes/batches/{batch}/cancel", buttons.stop_batch),
        page("GET", "/outcomes/{session}", views.session),
        page("POST", "/outcomes/{session}/analyze", buttons.analyze),
    ]


routes = [
    page("GET", "/", lambda visit: visit.go_to("/outcomes")),
    page("GET", "/sign-in", redeem_link),
    page("POST", "/sign-in", sign_in, signed_in=False),
    page("POST", "/sign-out", sign_out),
    *_analysis_routes(),
]
