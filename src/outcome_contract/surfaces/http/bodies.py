"""Reading request bodies, so that all of them together fit in a fixed amount of memory."""

from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

import anyio
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from outcome_contract.surfaces.limits import too_large
from outcome_contract.surfaces.serving.sizes import require_few_values, values_at_most
from outcome_contract.surfaces.serving.threads import in_thread
from outcome_contract_generated.limits import MAX_REQUEST_BYTES

TINY_BYTES = 32 * 1024
"""Handing a body of this size to a thread, or accounting for it, costs more than parsing it."""

# The most bytes that an operation holds, for each byte and for each JSON value of its request.
_MEMORY_PER_BYTE = 12
_MEMORY_PER_VALUE = 500

T = TypeVar("T")


class _Budget:
    """An amount that tasks borrow from in turn. One that wants more than all of it gets all."""

    def __init__(self, total: int) -> None:
        self._total = self._free = total
        self._queue: deque[anyio.Event] = deque()

    @asynccontextmanager
    async def borrowed(self, amount: int) -> AsyncIterator[None]:
        amount = min(amount, self._total)
        self._queue.append(mine := anyio.Event())  # Set to wake us; an event works only once.
        try:
            while self._queue[0] is not mine or amount > self._free:
                await mine.wait()
                self._queue[self._queue.index(mine)] = mine = anyio.Event()
            self._free -= amount
        finally:
            self._queue.remove(mine)
            self._wake()
        try:
            yield
        finally:
            self._free += amount
            self._wake()

    def _wake(self) -> None:
        if self._queue:
            self._queue[0].set()


# Bytes for the bodies that are being received, and for the work on those that have been.
_receiving = _Budget(3 * MAX_REQUEST_BYTES)
_working = _Budget(384 * 2**20)


async def with_body(
    scope: Scope, receive: Receive, limit: int, work: Callable[[bytes], Awaitable[T]]
) -> T:
    """Do `work` on a body of at most `limit` bytes, once there is memory for that."""
    declared = int(dict(scope["headers"]).get(b"content-length", 0))  # A chunked body has none.
    if declared > limit:
        raise too_large(limit=limit)
    body, more = await _read(receive, b"", TINY_BYTES)
    if len(body) <= TINY_BYTES:
        return await work(body)
    async with _receiving.borrowed(declared or limit):
        if more:
            body, _ = await _read(receive, body, limit)
        if len(body) > limit:
            raise too_large(limit=limit)
        # One subject for all bodies, so that few at a time are copied to be counted.
        memory = await in_thread("counting", partial(_memory_for, body), subject="")
        async with _working.borrowed(memory):
            return await work(body)


class Limited:
    """ASGI middleware, for an application that reads its own body."""

    def __init__(self, app: ASGIApp, limit: int) -> None:
        self._app = app
        self._limit = limit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def run(body: bytes) -> None:
            unread = [{"type": "http.request", "body": body}]

            async def replay() -> Message:
                return unread.pop() if unread else await receive()

            await self._app(scope, replay, send)

        with suppress(ClientDisconnect):
            await with_body(scope, receive, self._limit, run)


async def _read(receive: Receive, start: bytes, limit: int) -> tuple[bytes, bool]:
    """`start` and what follows it, until that is past `limit`, and whether there is more."""
    body, more = bytearray(start), True
    while more and len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return bytes(body), more


def _memory_for(body: bytes) -> int:
    require_few_values(body)
    return len(body) * _MEMORY_PER_BYTE + values_at_most(body) * _MEMORY_PER_VALUE
