"""Trading a one-time link, or the key, for a cookie."""

import re
from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from outcome_contract.surfaces.serving.threads import in_thread
from outcome_contract.surfaces.web.page_request import PageRequest

_HOME = "/outcomes"
# Nothing that could lead to another site, or by `..` out of a proxy's prefix.
_PAGE = re.compile(rf"{_HOME}(/\w[\w.~@:+-]*)*(\?.*)?")


async def stop_browser(request: Request, refusal: Response) -> Response | None:
    """The answer to a request for a page that has no key, or None if its cookie lets it in.

    A browser gets the form, and signing in brings it back. Anything else gets `refusal`.
    """
    page = PageRequest(request)
    is_signed_in = partial(page.access.is_signed_in, request)
    try:
        if page.access.cookie(request) is not None and await in_thread("sign-in", is_signed_in):
            return None
    except Exception as raised:
        return page.show_error(raised)
    if "text/html" not in request.headers.get("accept", ""):
        return refusal
    url = request.url
    wanted = f"{url.path}?{url.query}".removesuffix("?") if request.method == "GET" else _HOME
    return _form(page, 401, wanted)


def redeem_link(page: PageRequest) -> Response:
    token = page.query.get("token")
    # Link previews send HEAD, which must not use the token up.
    if token and page.request.method == "GET" and page.access.redeem(token):
        return _admit(page, _HOME)
    if page.access.is_signed_in(page.request):
        return page.redirect(page.link(_HOME))
    if token:
        return _form(page, 401, _HOME, "That link has been used, or is from an earlier server.")
    return _form(page, 200, _HOME)


def sign_in(page: PageRequest) -> Response:
    wanted = page.form.get("next", _HOME)
    if page.access.is_key(page.form.get("key", "").strip()):
        return _admit(page, wanted)
    return _form(page, 401, wanted, "That is not this server's key.")


def sign_out(page: PageRequest) -> Response:
    response = page.redirect(page.link("/sign-in"))
    page.access.sign_out(page.request, response)
    return response


def _admit(page: PageRequest, wanted: str) -> Response:
    response = page.redirect(page.link(wanted if _PAGE.fullmatch(wanted) else _HOME))
    page.access.sign_in(page.request, response)
    return response


def _form(page: PageRequest, status: int, wanted: str, problem: str | None = None) -> Response:
    return page.show("sign_in.html", status, next=wanted, problem=problem)
