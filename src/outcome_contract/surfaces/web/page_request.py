"""What every page's handler is given, and what happens around it."""

import hmac
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from outcome_contract.actions.refusals import as_outcome_error
from outcome_contract.errors import Refused
from outcome_contract.surfaces.http.access import Access
from outcome_contract.surfaces.threads import in_thread
from outcome_contract.surfaces.web.rendering import content_security_policy, render

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": f"{content_security_policy()}; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # With none at all, forms would send `Origin: null`.
    "X-Content-Type-Options": "nosniff",
}


@dataclass
class PageRequest:
    """One request for a page. `filters` are those that its links and forms carry on."""

    request: Request
    form: Mapping[str, str] = field(default_factory=dict)
    filters: Mapping[str, str] = field(default_factory=dict)

    @property
    def access(self) -> Access:
        access: Access = self.request.app.state.access
        return access

    @property
    def asked(self) -> Mapping[str, str]:
        """The query string."""
        return self.request.query_params

    def link(self, path: str, **more: object) -> str:
        """`path`, with the filters and whichever of `more` are not None."""
        query = {**self.filters, **{key: value for key, value in more.items() if value is not None}}
        return f"{path}?{urlencode(query)}" if query else path

    def show(self, template: str, status: int = 200, /, **context: Any) -> Response:
        page = render(
            template,
            csrf=self.access.csrf_token(self.request),
            here=self.request.scope["path"],
            link=self.link,
            query=self.link(""),
            **context,
        )
        return HTMLResponse(page, status, _HEADERS)

    def go_to(self, url: str) -> Response:
        return RedirectResponse(url, 303, _HEADERS)


def page(
    method: str, path: str, handler: Callable[[PageRequest], Response], *, signed_in: bool = True
) -> Route:
    """A route whose handler may block, and may raise. A POST must come from one of our forms."""

    async def endpoint(request: Request) -> Response:
        visit = PageRequest(request)
        try:
            if method == "POST":
                fields = await request.form(max_files=0)
                visit.form = {name: str(value) for name, value in fields.items()}
                if signed_in:
                    _require_own_form(visit)
            return await in_thread("pages", handler, visit)
        except HTTPException:
            raise
        except Exception as raised:
            error = as_outcome_error("the page", raised)
            return visit.show("error.html", error.status, error=error)

    return Route(path, endpoint, methods=[method])


def _require_own_form(visit: PageRequest) -> None:
    sent = visit.form.get("csrf", "").encode(errors="replace")
    if not hmac.compare_digest(sent, visit.access.csrf_token(visit.request).encode()):
        raise Refused(
            "foreign-form",
            "the form",
            "it is from another site, or from before you last signed in",
            "reload the page, and try again",
            status=403,
        )
