"""What a server does with requests that are too large, with clients that stall, and with locks."""

import fcntl
import json
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import anyio
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from starlette.requests import Request
from starlette.responses import Response

from outcome_contract.actions import validate_outcome
from outcome_contract.errors import Refused
from outcome_contract.surfaces.http.bodies import _Budget
from outcome_contract.surfaces.serving import sizes
from outcome_contract.surfaces.web.page_request import page_route
from tests.support.surfaces import PATIENCE, serving

OUTCOME = {"capability": "shell", "operation": "run", "result": "failed", "durationMs": 1}
MANY = [{}] * (sizes.MOST_VALUES + 1)
IMPATIENT = """
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128))
from outcome_contract.surfaces.cli import main
from outcome_contract.surfaces.http import connections, server
connections._REQUEST_SECONDS = connections._UNREAD_SECONDS = connections.KEEP_ALIVE_SECONDS = 2
server._GRACE_SECONDS = 1
main()
"""
AWKWARD = st.text('",[]{}\\a', max_size=5)
VALUES = st.recursive(
    AWKWARD | st.none(), lambda inner: st.lists(inner) | st.dictionaries(AWKWARD, inner)
)


def impatient(**env):
    return serving(command=(sys.executable, "-c", IMPATIENT, "serve"), env=env)


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    with impatient(OUTCOMES_HOME=tmp_path_factory.mktemp("hasty")) as running:
        yield running


def connect(server, first=b""):
    address = urlsplit(server.url)
    connection = socket.create_connection((address.hostname, address.port), timeout=PATIENCE)
    connection.sendall(first)
    return connection


def append(server, journal, number, evidence=None):
    outcome = OUTCOME | {"operationId": str(number), "evidence": evidence}
    return server.http.post(f"/api/v1/journals/{journal}/outcomes", json=outcome)


def count(value):
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return sum(1 + count(each) for each in inside)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(VALUES)
def test_values_are_counted_exactly_whatever_the_strings_hold(value):
    text = json.dumps([value]).encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sizes, "MOST_VALUES", count([value]))
        sizes.require_few_values(text)
        patch.setattr(sizes, "_PIECE_BYTES", 3)
        patch.setattr(sizes, "MOST_VALUES", count([value]) - 1)
        with pytest.raises(Refused, match="more than"):
            sizes.require_few_values(text)


@pytest.mark.parametrize(
    ("path", "body", "problem"),
    [
        ("/api/v1/journals/a/outcomes", {"evidence": "x" * 2**18}, "larger than 256 KiB"),
        ("/api/v1/validate", {"document": MANY}, "more than 1,000,000 values"),
        ("/api/v1/validate", {"text": json.dumps(MANY)}, "more than 1,000,000 values"),
        ("/mcp", {"params": MANY}, "more than 1,000,000 values"),
        ("/sign-in", "x" * 2**15, "larger than 32 KiB"),
    ],
    ids=["append", "document", "text", "mcp", "form"],
)
def test_a_request_past_its_limit_is_refused(server, path, body, problem):
    response = server.http.post(path, json=body)
    assert (response.status_code, response.json()["error"]["code"]) == (413, "too-large")
    assert problem in response.json()["error"]["problem"]


def test_a_tool_has_its_operation_s_limit(server):
    with server.mcp() as client:
        refused = client.call("append_operation_outcome", {"evidence": "x" * 2**18})
        within = client.call("append_operation_outcome", {"evidence": "é" * 2**16})
    assert refused.structured_content["error"]["code"] == "too-large"
    assert within.structured_content["error"]["code"] == "invalid-input"


def test_commas_in_a_string_are_no_values(server):
    session = {"slug": "commas", "transcript": [{"id": "1", "role": "user", "text": "," * 2**21}]}
    chunks = iter([json.dumps(session).encode()])
    assert server.http.post("/api/v1/sessions", content=chunks).status_code == 201


def test_a_budget_lends_in_turn_and_never_more_than_it_has():
    budget, holding, seen = _Budget(10), [], []

    async def borrow(amount):
        async with budget.borrowed(amount):
            holding.append(amount)
            seen.append(list(holding))
            await anyio.sleep(0.01)
            holding.remove(amount)

    async def impatient_borrower():
        with anyio.move_on_after(0):
            await borrow(10)

    async def main():
        async with anyio.create_task_group() as tasks:
            for amount in (4, 5, 99):
                tasks.start_soon(borrow, amount)
            tasks.start_soon(impatient_borrower)
            tasks.start_soon(borrow, 1)

    anyio.run(main)
    assert seen == [[4], [4, 5], [99], [1]]


def test_a_slow_page_leaves_a_thread_for_the_others():
    release = threading.Event()

    def slow(_):
        release.wait(PATIENCE)
        return Response()

    async def main():
        request = Request({"type": "http", "method": "GET"})
        stuck, quick = page_route("GET", "/a", slow), page_route("GET", "/b", lambda _: Response())
        async with anyio.create_task_group() as tasks:
            for _ in range(10):
                tasks.start_soon(stuck.endpoint, request)
            await anyio.wait_all_tasks_blocked()
            tasks.start_soon(answer, quick, request)
            with anyio.move_on_after(10):
                await answered.wait()
            in_time = answered.is_set()
            release.set()
        return in_time

    async def answer(route, request):
        await route.endpoint(request)
        answered.set()

    answered = anyio.Event()
    assert anyio.run(main)


def test_a_client_that_stalls_is_dropped_at_any_point(hasty):
    head = b"POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999\r\n\r\n"
    starts = [
        b"",
        b"GET /healthz HTTP/1.1\r\nX: ",
        head % b"/api/v1/validate",
        head % b"/sign-in",
        b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n",
    ]

    def trickle(start):
        """Whether it is dropped, though it keeps sending."""
        with connect(hasty, start) as connection:
            try:
                for _ in range(300):
                    connection.sendall(b"a" if start.endswith(b" ") else b"\n")
                    time.sleep(0.1)
            except ConnectionError:
                return True
        return False

    with ThreadPoolExecutor(len(starts)) as pool:
        assert list(pool.map(trickle, starts)) == [True] * len(starts)
    assert "Traceback" not in hasty.log()


def test_a_slow_upload_that_keeps_going_is_read(hasty):
    def chunks():
        yield b'{"document":{}}'
        for _ in range(8):
            time.sleep(0.5)
            yield b" " * 2**15

    assert hasty.http.post("/api/v1/validate", content=chunks()).json()["documents"] == 1


def test_endless_headers_are_refused(hasty):
    with connect(hasty, b"GET /healthz HTTP/1.1\r\nX: " + b"a" * (2**16 + 1)) as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def test_more_silent_connections_than_descriptors_keep_nobody_out(hasty):
    with ExitStack() as stack:
        for _ in range(200):
            stack.enter_context(connect(hasty))
            time.sleep(0.002)
        assert append(hasty, "crowded", 1).status_code == 201


def test_a_listener_that_stops_reading_is_dropped_and_a_quiet_journal_s_is_not(hasty):
    for number in range(500):
        append(hasty, "long", number, "x" * 8000).raise_for_status()
    listen = (
        b"GET /api/v1/journals/long/events%s HTTP/1.1\r\nHost: localhost\r\nX-API-Key: %s\r\n\r\n"
    )
    with (
        connect(hasty, listen % (b"?start=0", hasty.key.encode())) as stalled,
        connect(hasty, listen % (b"", hasty.key.encode())) as waiting,
    ):
        time.sleep(6)
        append(hasty, "long", "last")
        received = b""
        with suppress(ConnectionError):
            while b'"last"' not in received[-9999:] and (more := stalled.recv(2**20)):
                received += more
        assert b'"last"' not in received
        assert any(b'"last"' in line for line in waiting.makefile("rb"))


def test_a_held_journal_delays_no_other_and_not_the_end(outcomes_home):
    with impatient() as server, ThreadPoolExecutor(20) as pool:
        append(server, "a", "first").raise_for_status()
        with (outcomes_home / "journals/a.jsonl").open() as held:
            fcntl.flock(held, fcntl.LOCK_EX)
            waiting = [pool.submit(append, server, "a", number) for number in range(20)]
            for number in range(10):
                assert append(server, "b", number).status_code == 201
                time.sleep(0.1)
            assert not any(request.done() for request in waiting)
            server.process.terminate()
            assert server.process.wait(10) == 0
        answers = [request.result().json() for request in waiting]
    assert all(validate_outcome(answer).ok for answer in answers)
    assert sorted(answer["state"] for answer in answers) == ["failed"] * 18 + ["uncertain"] * 2
