"""The SDK's stdio transport, with a limit on a line, and with no request left unanswered."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, BinaryIO, cast

import anyio
from anyio import to_thread
from mcp.server.stdio import stdio_server
from mcp.shared.message import SessionMessage
from mcp.types import (
    INVALID_REQUEST,
    ErrorData,
    JSONRPCError,
    JSONRPCNotification,
    JSONRPCRequest,
    JSONRPCResponse,
)

from outcome_contract.errors import Refused
from outcome_contract.operations import error_answer
from outcome_contract.surfaces.limits import too_large
from outcome_contract.surfaces.serving.sizes import require_few_values
from outcome_contract_generated.limits import MAX_REQUEST_BYTES

if TYPE_CHECKING:
    from mcp.shared._stream_protocols import ReadStream, WriteStream

    Incoming = ReadStream[SessionMessage | Exception]
    Outgoing = WriteStream[SessionMessage]

_PATIENCE_SECONDS = 60
# A message that is refused unparsed still needs an answer with its id. These patterns find the id
# in its first or last bytes, beside members whose values are simple strings, such as `method`.
_END_BYTES = 1024
_PLAIN = rb'\s*"\w+"\s*:\s*"[^"\\]*"\s*'
_ID = rb'\s*"id"\s*:\s*(0|-?[1-9][0-9]*|"[ !#-\[\]-~]*")\s*'
_ID_FIRST = re.compile(rb"\s*\{(?:%s,)*?%s," % (_PLAIN, _ID))
_ID_LAST = re.compile(rb",%s(?:,%s)*\}\s*$" % (_ID, _PLAIN))


@asynccontextmanager
async def stdio_streams() -> AsyncIterator[tuple[Incoming, Outgoing]]:
    """The messages on stdin, and the way to stdout."""

    async def lines() -> AsyncIterator[str]:
        while line := await to_thread.run_sync(_read_line, sys.stdin.buffer):
            if isinstance(line, JSONRPCError):
                await outgoing.send(SessionMessage(line))
            else:
                yield line

    async with (
        stdio_server(cast(Any, lines())) as (incoming, outgoing),  # It only iterates over them.
        _answering_all(incoming, outgoing) as streams,
    ):
        yield streams


def _read_line(stdin: BinaryIO) -> str | JSONRPCError:
    """The next line, or the answer to one that is too large to parse or is not UTF-8."""
    line = stdin.readline(MAX_REQUEST_BYTES + 1)
    try:
        if len(line) - line.endswith(b"\n") > MAX_REQUEST_BYTES:
            raise too_large()
        require_few_values(line)
        return line.decode()
    except Refused as refusal:
        return _skip(stdin, line, refusal)
    except UnicodeDecodeError:
        problem, fix = "it is not UTF-8", "send each message as one line of JSON, in UTF-8"
        return _skip(stdin, line, Refused("malformed-json", "the request", problem, fix))


def _skip(stdin: BinaryIO, line: bytes, refused: Refused) -> JSONRPCError:
    """Read to the end of the line that starts with `line`, and answer it."""
    head, tail = line[:_END_BYTES], line[-_END_BYTES:]
    while not tail.endswith(b"\n") and (more := stdin.readline(2**20)):
        tail = (tail + more)[-_END_BYTES:]
    id = _ID_FIRST.match(head) or _ID_LAST.search(tail)
    refusal = error_answer("request", refused).body
    error = ErrorData(code=INVALID_REQUEST, message=refusal["summary"], data=refusal)
    return JSONRPCError(jsonrpc="2.0", id=id and json.loads(id[1]), error=error)


@asynccontextmanager
async def _answering_all(
    incoming: Incoming, outgoing: Outgoing
) -> AsyncIterator[tuple[Incoming, Outgoing]]:
    """The same streams, except that the incoming one ends only when nothing is unanswered.

    At the end of input the SDK drops the answers in flight, so that `cat requests | outcomes mcp`
    would make its writes and never report them.
    """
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
