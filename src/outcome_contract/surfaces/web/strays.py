"""What a browser gets for an address that is no page."""

from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response

from outcome_contract._text import show
from outcome_contract.errors import Refused
from outcome_contract.surfaces.web.page_request import PageRequest

_FOR_PROGRAMS = ("/api/", "/mcp")
_PROBLEMS = {404: "there is no such page", 405: "it belongs to a button, and is no page"}


def stray_page(request: Request, status: int) -> Response | None:
    """The page for a 404 or a 405, or None if a program asked. A final slash is forgiven."""
    path: str = request.scope["path"]
    if status not in _PROBLEMS or path.startswith(_FOR_PROGRAMS):
        return None
    page = PageRequest(request)
    if request.method == "GET" and path.startswith("/outcomes/") and path.endswith("/"):
        query = request.url.query
        return page.redirect(page.link(quote(path.rstrip("/"))) + (query and f"?{query}"))
    if "text/html" not in request.headers.get("accept", ""):
        return None
    return page.show_error(
        Refused("unknown-route", show(path), _PROBLEMS[status], None, status=status)
    )
