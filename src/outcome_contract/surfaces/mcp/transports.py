"""One MCP server, on stdio for one caller and on HTTP for whoever each request says."""

from __future__ import annotations

import signal
from collections.abc import Callable
from functools import partial
from typing import Any

import anyio
from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from starlette.requests import Request

from outcome_contract._version import __version__
from outcome_contract.checking import Checker
from outcome_contract.operations import DEFAULT_TOOL_GROUPS, Caller
from outcome_contract.operations.arguments import names_in
from outcome_contract.surfaces.mcp.stdio import stdio_streams
from outcome_contract.surfaces.mcp.tools import call_tool, list_tools, offered_to
from outcome_contract.surfaces.serving.background import in_background
from outcome_contract.surfaces.serving.logs import log_to_stderr
from outcome_contract_generated.limits import MAX_REQUEST_BYTES

_INSTRUCTIONS = (
    "Checks, records and analyzes what happened when an agent did something. A read returns its"
    " data. A write, and any refusal, returns an outcome/1: read its `state`, and its `error.fix`"
    " when it is refused."
)

Context = ServerRequestContext[Any, Any]


def serve_stdio(caller: Caller) -> None:
    """Serve until stdin has ended and every request has its answer."""
    log_to_stderr()
    # A thread is blocked on stdin, and would hold the process after a KeyboardInterrupt.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    server = _server(lambda _: caller)

    async def run() -> None:
        async with stdio_streams() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    with in_background((operation for operation, _ in offered_to(caller).values()), "mcp"):
        try:
            anyio.run(run)
        except* BrokenPipeError:
            pass  # The client has gone.


def over_http(checker: Checker[Any] | None) -> StreamableHTTPASGIApp:
    """The ASGI application for `/mcp`. It has no guard of its own."""
    return StreamableHTTPASGIApp(
        StreamableHTTPSessionManager(
            _server(partial(_caller_in_query, checker)),
            json_response=True,
            stateless=True,
            max_request_body_size=MAX_REQUEST_BYTES,
        )
    )


def _caller_in_query(checker: Checker[Any] | None, request: Request) -> Caller:
    groups = names_in(request.query_params.getlist("tool_groups"))
    return Caller(
        "mcp",
        tool_groups=DEFAULT_TOOL_GROUPS if groups is None else groups,
        allowed_agent_roots=names_in(request.query_params.getlist("allowed_agent_roots")),
        checker=checker,
    )


def _server(caller_of: Callable[[Any], Caller]) -> Server[Any]:
    """`caller_of` gets the HTTP request that a message came in, if there is one."""

    async def on_list(ctx: Context, _: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list_tools(caller_of(ctx.request)))

    async def on_call(ctx: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        return await call_tool(params.name, params.arguments or {}, caller_of(ctx.request))

    return Server(
        "outcomes",
        version=__version__,
        instructions=_INSTRUCTIONS,
        on_list_tools=on_list,
        on_call_tool=on_call,
    )
