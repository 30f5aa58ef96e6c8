"""The pages' routes. The server's guard has checked the cookie on all but `/sign-in`."""

from outcome_contract.surfaces.web import buttons, ledger, session, signing_in, views
from outcome_contract.surfaces.web.page_request import page_route

page_routes = [
    page_route("GET", "/", lambda page: page.redirect(page.link("/outcomes"))),
    page_route("GET", "/sign-in", signing_in.redeem_link),
    page_route("POST", "/sign-in", signing_in.sign_in, signed_in=False),
    page_route("POST", "/sign-out", signing_in.sign_out),
    page_route("GET", "/outcomes", ledger.show),
    page_route("GET", "/outcomes/failures", views.failures),
    page_route("GET", "/outcomes/tools", views.tools),
    page_route("GET", "/outcomes/report", views.report),
    page_route("GET", "/outcomes/stats", views.stats),
    page_route("GET", "/outcomes/goal_checks", views.goal_checks),
    page_route("GET", "/outcomes/batches/new", buttons.confirm_batch),
    page_route("POST", "/outcomes/batches/new", buttons.start_batch),
    page_route("GET", "/outcomes/batches/{batch}", views.batch),
    page_route("POST", "/outcomes/batches/{batch}/cancel", buttons.stop_batch),
    page_route("GET", "/outcomes/{session}", session.show),
    page_route("POST", "/outcomes/{session}/analyze", buttons.analyze),
    page_route("POST", "/outcomes/{session}/runs/{run}/cancel", buttons.end_run),
]
