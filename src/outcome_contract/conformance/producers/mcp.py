"""Calling a producer's MCP server with the official client, on stdio or HTTP."""

import logging
import os
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, suppress
from typing import Any

import anyio
import httpx2
from anyio.from_thread import BlockingPortal, start_blocking_portal
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import CallToolResult

from outcome_contract.conformance.processes import Log, NoReply
from outcome_contract.conformance.producers.http import client_options
from outcome_contract.conformance.producers.plan import Call, Plan
from outcome_contract.conformance.producers.replies import Reply
from outcome_contract.conformance.scoring import clipped

Transport = Callable[[Log], AbstractAsyncContextManager[Any]]

# The SDK logs a traceback for each fault of a server, and the report already gives the cause.
for _name in ("mcp", "client"):
    logging.getLogger(_name).addHandler(logging.NullHandler())


def over_stdio(plan: Plan, command: list[str]) -> Transport:
    env = {**os.environ, **plan.env}
    server = StdioServerParameters(command=command[0], args=command[1:], env=env, cwd=plan.cwd)
    return lambda log: stdio_client(server, errlog=log.pipe)


def over_http(plan: Plan, url: str, headers: dict[str, str]) -> Transport:
    @asynccontextmanager
    async def connect(log: Log) -> AsyncIterator[Any]:
        async def note_refusal(response: httpx2.Response) -> None:
            # The SDK's own error leaves the status out, and a missing key is the usual cause.
            if response.is_error and response.request.method == "POST":
                print(f"HTTP status {response.status_code}", file=log.pipe, flush=True)

        options = client_options(url, headers, plan.timeout)
        async with (
            httpx2.AsyncClient(**options, event_hooks={"response": [note_refusal]}) as http,
            streamable_http_client(url, http_client=http, keep_open_on_network_error=True) as pair,
        ):
            yield pair

    return connect


class McpSurface:
    """One session for the whole run, opened again after a call that breaks it."""

    def __init__(self, transport: Transport, timeout: float) -> None:
        self._transport = transport
        self._timeout = timeout
        self._stack = ExitStack()
        self._session: tuple[BlockingPortal, Client] | None = None

    def call(self, call: Call) -> Reply:
        try:
            portal, client = self._session = self._session or self._connect()
            result = portal.call(self._call_tool, client, call)
        except Exception as error:
            # The SDK has no one exception for all that a server can do wrong.
            self.close()
            raise NoReply(self._cause(error) + self._log.tail_lines()) from None
        if result.structured_content is None:
            text = " ".join(item.text for item in result.content if item.type == "text")
            return Reply(None, is_error=bool(result.is_error), text=text)
        return Reply(result.structured_content, is_error=bool(result.is_error))

    def _connect(self) -> tuple[BlockingPortal, Client]:
        self._log = Log()
        self._stack.enter_context(self._log.pipe)
        portal = self._stack.enter_context(start_blocking_portal())
        client = Client(
            self._transport(self._log),
            read_timeout_seconds=self._timeout,
            validate_tool_results=False,
        )
        return portal, self._stack.enter_context(portal.wrap_async_context_manager(client))

    async def _call_tool(self, client: Client, call: Call) -> CallToolResult:
        with anyio.fail_after(self._timeout):
            return await client.call_tool(call.name, call.arguments)

    def _cause(self, error: BaseException) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, TimeoutError):
            return f"timed out: no answer within {self._timeout:g} s"
        if type(error) is MCPError:
            return f"no tool result, but the protocol error {error.code}: {clipped(str(error))}"
        return f"no tool result ({type(error).__name__}): {clipped(str(error))}"

    def close(self) -> None:
        self._session = None
        # A session that has broken raises its fault once more as it closes.
        with suppress(Exception):
            self._stack.close()
