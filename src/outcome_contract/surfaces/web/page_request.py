"""What every page's handler is given, and what happens around it."""

import hmac
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from typing import Any
from urllib.parse import quote, urlencode

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from outcome_contract.actions.refusals import as_outcome_error
from outcome_contract.errors import Refused
from outcome_contract.operations import Caller, Json, Operation, perform
from outcome_contract.operations.arguments import from_text
from outcome_contract.operations.deferred import handlers
from outcome_contract.surfaces.serving.access import Access
from outcome_contract.surfaces.serving.threads import in_thread
from outcome_contract.surfaces.web.rendering import content_security_policy, render

_CSRF_FIELD = Markup('<input type="hidden" name="csrf" value="%s">')
_HEADERS = {
    "Cache-Control": "no-store",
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
    def query(self) -> Mapping[str, str]:
        return self.request.query_params

    @property
    def path_params(self) -> Mapping[str, str]:
        return self.request.path_params

    def carry_filters(self) -> Json:
        """The filters in the query string, which this page's links and forms then carry on."""
        filters = handlers.page_data.filters_in(self.query)
        self.filters = filters["applied"]
        return filters

    def perform(self, operation: Operation, /, **fields: str) -> Json:
        """The answer to text fields, of which an empty one is left out. A refusal is raised."""
        arguments = from_text(operation, (item for item in fields.items() if item[1]))
        return perform(operation, arguments, Caller("web")).result()

    def link(self, path: str, /, *, filtered: bool = True, **more: object) -> str:
        """The URL of the server's `path`, with the filters and `more`. None leaves one out.

        Every link, form and redirect gets its URL here. It is relative to this page, and so stays
        under a proxy's path prefix, which the server never learns.
        """
        fields = {**self.filters, **more} if filtered else more
        return self._root + path.removeprefix("/") + _query_string(*fields.items())

    def again(self, **changes: object) -> str:
        """The URL of this page, with `changes` to its query. None leaves a field out."""
        fields = {name: value for name, value in self.query.items() if value and name != "filtered"}
        return self.link(quote(self.request.scope["path"]), filtered=False, **fields | changes)

    def show(self, template: str, status: int = 200, /, **context: Any) -> Response:
        html = render(
            template,
            csrf_field=_CSRF_FIELD % self.access.csrf_token(self.request),
            here=quote(self.request.scope["path"]),
            query=self.query,
            link=self.link,
            again=self.again,
            filtered=bool(self.filters),
            **context,
        )
        return self.send(html, status, content_security_policy())

    def send(self, html: str | bytes, status: int, policy: str) -> Response:
        """A finished page, under a Content Security Policy."""
        framing = {"Content-Security-Policy": f"{policy}; frame-ancestors 'none'"}
        return HTMLResponse(html, status, _HEADERS | framing)

    def show_error(self, raised: Exception) -> Response:
        error = as_outcome_error("the page", raised)
        if error.code == "catching-up":
            return self.show("catching_up.html", error.status, progress=error.problem)
        return self.show("error.html", error.status, error=error, button_of=self._button_of())

    def redirect(self, url: str) -> Response:
        """Go to `url`, which `link` has made."""
        return RedirectResponse(url, 303, _HEADERS)

    @cached_property
    def _root(self) -> str:
        depth: int = self.request.scope["raw_path"].count(b"/") - 1
        return "../" * depth or "./"

    def _button_of(self) -> tuple[str, str] | None:
        """For a button that was pressed, the kind of page that has it, and that page's path."""
        if self.request.method == "POST":
            for kind, folder in (("session", "/outcomes"), ("batch", "/outcomes/batches")):
                if kind in self.path_params:
                    return kind, f"{folder}/{quote(self.path_params[kind], safe='')}"
        return None


def page_route(
    method: str, path: str, handler: Callable[[PageRequest], Response], *, signed_in: bool = True
) -> Route:
    """A route whose handler may block, and may raise. A POST must come from one of our forms."""
    # A button has threads of its own, and a command that shows whether a cut-off press took effect.
    kind, check = ("buttons", "outcomes analysis batches") if method == "POST" else ("pages", None)
    subject = path if method == "GET" else None  # So one slow page cannot take every thread.

    async def endpoint(request: Request) -> Response:
        page = PageRequest(request)
        try:
            if method == "POST":
                fields = await request.form(max_files=0)
                page.form = {name: str(value) for name, value in fields.items()}
                if signed_in:
                    _require_own_form(page)
            return await in_thread(kind, partial(handler, page), subject=subject, check=check)
        except HTTPException:
            raise
        except Exception as raised:
            return page.show_error(raised)

    return Route(path, endpoint, methods=[method])


@lru_cache(256)  # Most of a page's hundreds of links share a few of these.
def _query_string(*fields: tuple[str, object]) -> str:
    given = [(name, value) for name, value in fields if value is not None]
    return f"?{urlencode(given, errors='replace')}" if given else ""


def _require_own_form(page: PageRequest) -> None:
    sent = page.form.get("csrf", "").encode(errors="replace")
    if not hmac.compare_digest(sent, page.access.csrf_token(page.request).encode()):
        raise Refused(
            "foreign-form",
            "the form",
            "it is from another site, or from before you last signed in",
            "follow a link below, which opens the page afresh, and press the button there",
            status=403,
        )
