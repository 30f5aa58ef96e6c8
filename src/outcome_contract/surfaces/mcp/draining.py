"""Answering the requests that are in flight when stdin ends.

The SDK drops them, so `cat requests | outcomes mcp` would write to a journal and not say so.
"""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

import anyio
from mcp.shared.message import SessionMessage
from mcp.types import JSONRPCError, JSONRPCNotification, JSONRPCRequest, JSONRPCResponse

if TYPE_CHECKING:
    from mcp.shared._stream_protocols import ReadStream, WriteStream

    Incoming = ReadStream[SessionMessage | Exception]
    Outgoing = WriteStream[SessionMessage]

_PATIENCE_SECONDS = 60


@asynccontextmanager
async def answering_all(
    incoming: Incoming, outgoing: Outgoing
) -> AsyncIterator[tuple[Incoming, Outgoing]]:
    """The same streams, except that the incoming one ends only when nothing is unanswered."""
    to_server, requests = anyio.create_memory_object_stream[SessionMessage | Exception]()
    answers, from_server = anyio.create_memory_object_stream[SessionMessage]()
    unanswered: set[str] = set()

    async def relay_requests() -> None:
        async with incoming, to_server:
            async for item in incoming:
                match getattr(item, "message", None):
                    case JSONRPCRequest(id=id):
                        unanswered.add(str(id))
                    case JSONRPCNotification(
                        method="notifications/cancelled", params={"requestId": id}
                    ):
                        unanswered.discard(str(id))
                await to_server.send(item)
            with anyio.move_on_after(_PATIENCE_SECONDS):
                while unanswered:
                    await anyio.sleep(0.01)

    async def relay_answers() -> None:
        async with outgoing, from_server:
            async for item in from_server:
                await outgoing.send(item)
                if isinstance(item.message, JSONRPCResponse | JSONRPCError):
                    unanswered.discard(str(item.message.id))

    async with anyio.create_task_group() as relays:
        relays.start_soon(relay_requests)
        relays.start_soon(relay_answers)
        with answers:
            yield requests, answers
