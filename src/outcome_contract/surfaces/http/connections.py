"""Closing the connections of clients that stall. uvicorn times only the gap between requests."""

from __future__ import annotations

import asyncio
import math
import sys
from time import monotonic

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

# Longer than a proxy's usual 60, so that it never sends a request down a closing connection.
KEEP_ALIVE_SECONDS = 75
_REQUEST_SECONDS = 10
_UNREAD_SECONDS = 30
_SLOWEST_BYTES_PER_SECOND = 16 * 1024
_MOST_HEAD_BYTES = 64 * 1024
_MOST_CONNECTIONS = 2048


def _most_connections() -> int:
    """As many as still leave file descriptors for journals, the database and the analyzer."""
    if sys.platform == "win32":
        return _MOST_CONNECTIONS
    import resource

    descriptors = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return min(descriptors * 3 // 4, _MOST_CONNECTIONS) if descriptors > 0 else _MOST_CONNECTIONS


class Connection(HttpToolsProtocol):
    """A connection with a deadline whenever it is the client's turn. `tend` enforces it."""

    most = _most_connections()

    #: When the client must have sent its next part. It is infinite while we are answering.
    _deadline = math.inf
    _heard_at = 0.0
    _in_body = False
    #: The bytes received since headers last ended or a body last grew: those of unfinished headers.
    _head_bytes = 0
    #: How many bytes of the answer wait for the client to read them, and since when.
    _unsent = 0, 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._heard_at = monotonic()
        self._deadline = self._heard_at + _REQUEST_SECONDS
        if len(self.connections) > self.most:
            # The one that has been silent longest makes room. If all are busy, that is this one.
            ours = (each for each in self.connections if isinstance(each, Connection))
            min(ours, key=Connection._silent_since)._drop()

    def data_received(self, data: bytes) -> None:
        self._heard_at = monotonic()
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > _MOST_HEAD_BYTES:
            self.send_400_response("The request's headers are too long.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._deadline = monotonic() + _REQUEST_SECONDS

    def on_headers_complete(self) -> None:
        super().on_headers_complete()
        self._in_body, self._head_bytes = True, 0

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._head_bytes = 0
        if not self.cycle.response_complete:  # The rest of a refused request earns no more time.
            earned = self._deadline + len(body) / _SLOWEST_BYTES_PER_SECOND
            self._deadline = min(earned, monotonic() + _UNREAD_SECONDS)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._in_body = False
        self._await_next()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if not self._in_body:
            self._await_next()

    def tend(self, now: float) -> None:
        """Drop the connection if its client has stopped sending, or has stopped reading."""
        unsent = self.transport.get_write_buffer_size()
        if not unsent or unsent != self._unsent[0]:
            self._unsent = unsent, now
        if self._is_held_up():
            self._deadline = max(self._deadline, now + _REQUEST_SECONDS)
        if now > (self._unsent[1] + _UNREAD_SECONDS if unsent else self._deadline):
            self._drop()

    def _await_next(self) -> None:
        is_answered = self.cycle.response_complete
        self._deadline = monotonic() + KEEP_ALIVE_SECONDS if is_answered else math.inf

    def _is_held_up(self) -> bool:
        """Whether the request is unfinished only because we are not ready to read it."""
        if not self._in_body or self.cycle.response_complete:
            return False
        return self.flow.read_paused or self.cycle.waiting_for_100_continue

    def _silent_since(self) -> float:
        is_our_turn = self._deadline == math.inf or self._is_held_up()
        return math.inf if is_our_turn else self._heard_at

    def _drop(self) -> None:
        self.connections.discard(self)
        self.transport.abort()
