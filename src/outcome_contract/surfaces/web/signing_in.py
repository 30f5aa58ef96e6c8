"""Trading a one-time link, or the key, for a cookie."""

from starlette.requests import Request
from starlette.responses import Response

from outcome_contract.surfaces.web.page_request import PageRequest

_HOME = "/outcomes"


def sign_in_page(request: Request) -> Response:
    """What a browser with no cookie gets. Signing in brings it back to the page it asked for."""
    url = request.url
    wanted = f"{url.path}?{url.query}".removesuffix("?") if request.method == "GET" else _HOME
    return _form(PageRequest(request), 401, wanted)


def redeem_link(visit: PageRequest) -> Response:
    token = visit.asked.get("token")
    # A HEAD is something checking the link, and must not use it up.
    if token and visit.request.method == "GET" and visit.access.redeem(token):
        return _admit(visit, _HOME)
    if visit.access.is_signed_in(visit.request):
        return visit.go_to(_HOME)
    if token:
        return _form(visit, 401, _HOME, "That link has been used, or is from an earlier server.")
    return _form(visit, 200, _HOME)


def sign_in(visit: PageRequest) -> Response:
    wanted = visit.form.get("next", _HOME)
    if visit.access.is_key(visit.form.get("key", "").strip()):
        return _admit(visit, wanted)
    return _form(visit, 401, wanted, "That is not this server's key.")


def sign_out(visit: PageRequest) -> Response:
    response = visit.go_to("/sign-in")
    visit.access.sign_out(visit.request, response)
    return response


def _admit(visit: PageRequest, wanted: str) -> Response:
    response = visit.go_to(wanted if wanted.startswith(_HOME) else _HOME)  # Never another site.
    visit.access.sign_in(visit.request, response)
    return response


def _form(visit: PageRequest, status: int, wanted: str, problem: str | None = None) -> Response:
    return visit.show("sign_in.html", status, next=wanted, problem=problem)
