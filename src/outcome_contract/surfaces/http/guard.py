"""What every request passes first: the Host and Origin check, and the key."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable, Collection
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from outcome_contract._text import show
from outcome_contract.errors import Refused
from outcome_contract.surfaces.http.responses import error_response
from outcome_contract.surfaces.serving.access import KEY_VARIABLE, Access

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_OPEN_PATHS = frozenset({"/healthz", "/openapi.json", "/sign-in"})
_KEY_ONLY = ("/api/", "/mcp")
_HOST = re.compile(r"(?:\[(?P<address>[^\]]+)\]|(?P<name>[^:]+))(?::[0-9]*)?")

Headers = dict[bytes, bytes]


class Guard:
    """ASGI middleware. A path needs the key unless it is listed as open, so a new one is safe."""

    def __init__(
        self,
        app: ASGIApp,
        access: Access,
        hosts: Collection[str],
        stop_browser: Callable[[Request, Response], Awaitable[Response | None]],
    ) -> None:
        self._app = app
        self._access = access
        self._names = {*_LOOPBACK, *map(_host_name, hosts)}
        self._stop_browser = stop_browser

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers = dict(scope["headers"])
        try:
            self._check_site(headers)
            refusal = await self._refusal_without_key(scope, headers)
        except Refused as error:
            refusal = error_response(error)
        await (refusal or self._app)(scope, receive, send)

    def _check_site(self, headers: Headers) -> None:
        """Refuse other sites' pages, which can reach loopback by DNS rebinding or with a form."""
        host = headers.get(b"host", b"").decode("latin-1").lower()
        if _host_name(host) not in self._names:
            raise Refused(
                "foreign-host",
                f"the Host {show(host)}",
                "this server does not answer to that name",
                "if the name is yours, give it to `outcomes serve --allow-host`",
                status=403,
            )
        if b"origin" in headers:
            origin = headers[b"origin"].decode("latin-1").lower()
            if origin not in (f"http://{host}", f"https://{host}"):
                raise Refused(
                    "foreign-origin",
                    f"the Origin {show(origin)}",
                    "pages from other sites may not call this server",
                    "call it from a program; a proxy in front must pass the Host header on",
                    status=403,
                )

    async def _refusal_without_key(self, scope: Scope, headers: Headers) -> Response | None:
        key = _sent_key(headers)
        if self._access.is_key(key) or scope["path"] in _OPEN_PATHS:
            return None
        refusal = Refused(
            "unauthorized",
            "the API key",
            "it is wrong" if key else "it is missing",
            "send it as X-API-Key or as a Bearer token; it is the server's "
            f"{KEY_VARIABLE}, or else the file api-key in its data folder",
            status=401,
        )
        response = error_response(refusal, {"WWW-Authenticate": "Bearer"})
        if scope["path"].startswith(_KEY_ONLY):
            return response
        return await self._stop_browser(Request(scope), response)


@lru_cache(16)
def _host_name(host: str) -> str:
    """A Host header's name or address, without its port."""
    parts = _HOST.fullmatch(host)
    return (parts["name"] or parts["address"] if parts else host).lower()


def _sent_key(headers: Headers) -> str:
    if key := headers.get(b"x-api-key"):
        return key.decode("latin-1").strip()
    scheme, _, token = headers.get(b"authorization", b"").decode("latin-1").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
