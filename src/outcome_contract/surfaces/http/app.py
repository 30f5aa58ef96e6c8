"""The ASGI application: REST, events, MCP and the pages, behind one guard."""

from __future__ import annotations

import threading
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from outcome_contract._version import __version__
from outcome_contract.checking import Checker
from outcome_contract.errors import OutcomeError
from outcome_contract.installation import data_root
from outcome_contract.operations import Caller
from outcome_contract.operations.registry import operations
from outcome_contract.surfaces.http import events
from outcome_contract.surfaces.http.api import api_routes
from outcome_contract.surfaces.http.bodies import TINY_BYTES, Limited
from outcome_contract.surfaces.http.guard import Guard
from outcome_contract.surfaces.http.responses import on_exception
from outcome_contract.surfaces.mcp.transports import over_http
from outcome_contract.surfaces.serving.access import Access
from outcome_contract.surfaces.serving.background import in_background
from outcome_contract.surfaces.web.routing import page_routes
from outcome_contract.surfaces.web.signing_in import stop_browser
from outcome_contract_generated.limits import MAX_REQUEST_BYTES


def create_app(
    access: Access, hosts: Collection[str] = (), checker: Checker[Any] | None = None
) -> Starlette:
    """The whole server. It answers to loopback's names and to `hosts`.

    `checker` has the settings of a project file.
    """
    mcp = over_http(checker)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with in_background(operations(), "http"):
            async with mcp.session_manager.run():
                yield

    app = Starlette(
        routes=[
            *api_routes(operations(), Caller("http", checker=checker)),
            *events.routes,
            Route("/mcp", Limited(mcp, MAX_REQUEST_BYTES), methods=["POST"]),
            Route("/healthz", _health),
            Route("/openapi.json", _openapi),
            *map(_with_small_body, page_routes),
        ],
        middleware=[Middleware(Guard, access, hosts, stop_browser)],
        exception_handlers=dict.fromkeys((HTTPException, OutcomeError, Exception), on_exception),
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.access = access
    app.state.stopping = threading.Event()
    return app


def _with_small_body(route: Route) -> Route:
    return Route(route.path, Limited(route.app, TINY_BYTES), methods=route.methods)


async def _health(_: Request) -> Response:
    return JSONResponse({"ok": True, "version": __version__})


async def _openapi(_: Request) -> Response:
    return FileResponse(data_root() / "generated/openapi.json")
