"""A journal's events as server-sent events. An event's id is its number in the journal, from 1."""

from __future__ import annotations

import re
import threading
import time
from collections.abc import AsyncIterator
from functools import partial
from typing import Any

import anyio
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from outcome_contract._json import encode
from outcome_contract._text import show
from outcome_contract.errors import OutcomeError, Refused
from outcome_contract.journal import EVENTS_PER_OUTCOME, POLL_SECONDS, Journal, Tail, events_of
from outcome_contract.operations import API_PREFIX, Caller
from outcome_contract.operations.handlers.journal import open_journal
from outcome_contract.surfaces.serving.threads import in_thread

_PATH = API_PREFIX + "journals/{journal}/events"
_KEEP_ALIVE_SECONDS = 15


def _events(request: Request) -> Response:
    journal = open_journal(request.path_params["journal"], Caller("http"), must_exist=True)
    seen = _events_seen(request, journal)
    stream = _stream(Tail(journal, seen // EVENTS_PER_OUTCOME), seen, request.app.state.stopping)
    return StreamingResponse(
        stream if request.method == "GET" else (),
        media_type="text/event-stream",
        headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
    )


def _events_seen(request: Request, journal: Journal) -> int:
    """How many events to skip: the stream begins with the one after."""
    latest = journal.page(limit=1).total * EVENTS_PER_OUTCOME
    if unknown := request.query_params.keys() - {"start"}:
        problem, fix = "there is no such parameter", "give start, or nothing"
        raise Refused("invalid-input", show(min(unknown)), problem, fix)
    if resumed := request.headers.get("last-event-id"):
        return _number("Last-Event-ID", resumed, latest)
    if (start := request.query_params.get("start")) is not None:
        return _number("start", start, latest // EVENTS_PER_OUTCOME) * EVENTS_PER_OUTCOME
    return latest


def _number(name: str, text: str, most: int) -> int:
    if re.fullmatch("[0-9]{1,18}", text) and int(text) <= most:
        return int(text)
    problem = f"expected a whole number from 0 to {most} for this journal, found {show(text)}"
    raise Refused("invalid-input", name, problem, "give 0 to read the journal from its start")


async def _stream(tail: Tail, seen: int, stopping: threading.Event) -> AsyncIterator[bytes]:
    # A client that is cut off before its first event can resume from this id.
    yield b"id: %d\n\n" % seen
    last_sent = time.monotonic()
    while not stopping.is_set():
        try:
            frames = (
                b"" if tail.is_idle() else await in_thread("events", partial(_frames, tail, seen))
            )
        except OutcomeError:  # The client reconnects, and is told why in the refusal.
            return
        if frames or time.monotonic() - last_sent > _KEEP_ALIVE_SECONDS:
            yield frames or b":\n\n"
            last_sent = time.monotonic()
        else:
            await anyio.sleep(POLL_SECONDS)


def _frames(tail: Tail, seen: int) -> bytes:
    first = tail.position * EVENTS_PER_OUTCOME + 1
    return b"".join(
        b"id: %d\nevent: %s\ndata: %s\n\n" % (number, event.type.encode(), encode(event))
        for number, event in enumerate(events_of(tail.poll()), first)
        if number > seen
    )


def _parameter(name: str, where: str, description: str, **schema: object) -> dict[str, Any]:
    required = where == "path"
    return {
        "name": name,
        "in": where,
        "required": required,
        "description": description,
        "schema": schema,
    }


routes = [Route(_PATH, _events)]

OPENAPI = {
    _PATH: {
        "get": {
            "operationId": "journal.events",
            "summary": "Follow a journal's events.",
            "description": "Each appended outcome gives entry_appended, then operation_outcome. "
            "Without start or Last-Event-ID, only new events are sent.",
            "parameters": [
                _parameter("journal", "path", "The journal's name.", type="string"),
                _parameter("start", "query", "Begin at this outcome.", type="integer", minimum=0),
                _parameter(
                    "Last-Event-ID", "header", "Resume after this event.", type="integer", minimum=0
                ),
            ],
            "responses": {
                "200": {
                    "description": "Server-sent events, until the client or the server stops.",
                    "content": {"text/event-stream": {"schema": {"type": "string"}}},
                }
            },
        }
    }
}
