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


def redeem_link(page: PageRequest) -> Response:
    token = page.query.get("token")
    # Link previews send HEAD, which must not use the token up.
    if token and page.request.method == "GET" and page.access.redeem(token):
        return _admit(page, _HOME)
    if page.access.is_signed_in(page.request):
        return page.redirect(_HOME)
    if token:
        return _form(page, 401, _HOME, "That link has been used, or is from an earlier server.")
    return _form(page, 200, _HOME)


def sign_in(page: PageRequest) -> Response:
    wanted = page.form.get("next", _HOME)
    if page.access.is_key(page.form.get("key", "").strip()):
        return _admit(page, wanted)
    return _form(page, 401, wanted, "That is not this server's key.")


def sign_out(page: PageRequest) -> Response:
    response = page.redirect("/sign-in")
    page.access.sign_out(page.request, response)
    return response


def _admit(page: PageRequest, wanted: str) -> Response:
    response = page.redirect(wanted if wanted.startswith(_HOME) else _HOME)  # Never another site.
    page.access.sign_in(page.request, response)
    return response


def _form(page: PageRequest, status: int, wanted: str, problem: str | None = None) -> Response:
    return page.show("sign_in.html", status, next=wanted, problem=problem)
