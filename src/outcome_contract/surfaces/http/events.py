"""A journal's events as server-sent events.

An event's id is its number in the journal, from 1, a dash, and a digest of the history up to it (a
`Tail`'s mark). So a client that resumes, on any server, is told if the journal is another one now.
"""

from __future__ import annotations

import logging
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
from outcome_contract.errors import Failed, Refused
from outcome_contract.journal import (
    EVENTS_PER_OUTCOME,
    POLL_SECONDS,
    Journal,
    Tail,
    events_of,
)
from outcome_contract.operations import API_PREFIX, Caller, error_answer
from outcome_contract.operations.handlers.journal import open_journal
from outcome_contract.surfaces.serving.threads import in_thread

_PATH = API_PREFIX + "journals/{journal}/events"
_KEEP_ALIVE_SECONDS = 15
# Few, because a client that has stopped reading keeps about three such reads in our memory.
_OUTCOMES_AT_ONCE = 8
_NUMBER = "[0-9]{1,18}"
_EVENT_ID = f"({_NUMBER})-([0-9a-f]{{1,32}})"


async def _events(request: Request) -> Response:
    name = request.path_params["journal"]
    tail, seen, mark = await in_thread("events", partial(_place, request), subject=name)
    stream = _stream(name, tail, seen, mark, request.app.state.stopping)
    return StreamingResponse(
        stream if request.method == "GET" else (),
        media_type="text/event-stream",
        headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
    )


def _place(request: Request) -> tuple[Tail, int, str]:
    """Where the stream begins: its tail, how many events to skip, and the mark of those."""
    journal = open_journal(request.path_params["journal"], Caller("http"), must_exist=True)
    if unknown := request.query_params.keys() - {"start"}:
        problem, fix = "there is no such parameter", "give start, or nothing"
        raise Refused("invalid-input", show(min(unknown)), problem, fix)
    if resumed := request.headers.get("last-event-id"):
        return _resumed(journal, resumed)
    start = request.query_params.get("start")
    total = journal.page(limit=1).total
    tail = Tail(journal, total if start is None else _start(start, total))
    return tail, tail.position * EVENTS_PER_OUTCOME, tail.mark


def _resumed(journal: Journal, event_id: str) -> tuple[Tail, int, str]:
    if not (parts := re.fullmatch(_EVENT_ID, event_id)):
        problem = f"{show(event_id)} is not an event's id, which is a number, a dash and a mark"
        fix = "send the whole id, or else send none and give start, the number of outcomes to skip"
        raise Refused("invalid-input", "Last-Event-ID", problem, fix)
    seen, mark = int(parts[1]), parts[2]
    finished, is_half_seen = divmod(seen, EVENTS_PER_OUTCOME)
    if not is_half_seen:
        return Tail(journal, finished, mark=mark), seen, mark
    # The client has the first of an outcome's two events. The stream starts before that outcome,
    # but the mark includes it, and so is checked one place further on.
    tail = Tail(journal, finished)
    Tail(journal, finished + 1, mark=mark)
    return tail, seen, mark


def _start(text: str, most: int) -> int:
    if re.fullmatch(_NUMBER, text) and int(text) <= most:
        return int(text)
    problem = f"expected a whole number from 0 to {most} for this journal, found {show(text)}"
    raise Refused("invalid-input", "start", problem, "give 0 to read the journal from its start")


async def _stream(
    name: str, tail: Tail, seen: int, mark: str, stopping: threading.Event
) -> AsyncIterator[bytes]:
    # A client that is cut off before its first event can resume from this id.
    yield f"id: {seen}-{mark}\n\n".encode()
    last_sent, poll = time.monotonic(), partial(_frames, tail, seen)
    while not stopping.is_set():
        try:
            frames = b"" if tail.is_idle() else await in_thread("events", poll, subject=name)
        except Failed as error:  # The trouble may pass, and then the client will resume.
            logging.getLogger(__name__).warning("journal.events: %s", error)
            return
        except Refused as error:
            yield b"event: error\ndata: %s\n\n" % encode(error_answer("journal.events", error).body)
            return
        if frames or time.monotonic() - last_sent > _KEEP_ALIVE_SECONDS:
            yield frames or b":\n\n"
            last_sent = time.monotonic()
        else:
            await anyio.sleep(POLL_SECONDS)


def _frames(tail: Tail, seen: int) -> bytes:
    number = tail.position * EVENTS_PER_OUTCOME
    frames: list[bytes] = []
    for outcome in tail.poll(_OUTCOMES_AT_ONCE):
        mark = tail.mark_after(outcome)
        for event in events_of([outcome]):
            if (number := number + 1) > seen:
                head = f"id: {number}-{mark}\nevent: {event.type}\ndata: "
                frames += head.encode(), encode(event), b"\n\n"
    return b"".join(frames)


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
            "Without start or Last-Event-ID, only new events are sent. "
            "If the journal is replaced or damaged, the last event is error, with the refusal.",
            "parameters": [
                _parameter("journal", "path", "The journal's name.", type="string"),
                _parameter("start", "query", "Begin at this outcome.", type="integer", minimum=0),
                _parameter(
                    "Last-Event-ID",
                    "header",
                    "Resume after the event with this id.",
                    type="string",
                    pattern=f"^{_EVENT_ID}$",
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
