"""POST `validate` beside a FastAPI + pydantic endpoint, and what a large request does to others."""

import random
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import cycle, islice
from urllib.parse import urlsplit

from benchmarks.measure import COMPARED, duration, race, scaled, table, versus
from tests.support.documents import lines_of, operation, segment, text_of
from tests.support.surfaces import serving

CONNECTIONS = 16
TARGET = 1.25


@contextmanager
def peer():
    command = [sys.executable, "-m", "benchmarks.fastapi_peer"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield int(process.stdout.readline())
        finally:
            process.terminate()


def body_of(**arguments):
    return text_of(arguments)


def post_all(port, path, key, bodies):
    """Keep a request in flight on each of several connections, with as little client as can be."""
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nX-API-Key: {key}\r\n".encode()
    head += b"Content-Type: application/json\r\nContent-Length: "
    with ExitStack() as stack:
        connect = partial(socket.create_connection, ("127.0.0.1", port))
        connections = [stack.enter_context(connect()) for _ in range(CONNECTIONS)]
        waiting = set()
        for connection, body in zip(cycle(connections), bodies):
            if connection in waiting:
                await_pass(connection)
            connection.sendall(b"%s%d\r\n\r\n%s" % (head, len(body), body))
            waiting.add(connection)
        for connection in waiting:
            await_pass(connection)


def await_pass(connection):
    answer = b""
    while not answer.endswith(b"}"):
        answer += connection.recv(65536) or sys.exit("the server hung up")
    assert b'{"ok":true' in answer, answer


def throughput(server, peer_port, contract, documents, requests):
    bodies = [body_of(document=document, contract=contract) for document in documents]
    bodies = list(islice(cycle(bodies), requests))
    times = race(
        partial(post_all, urlsplit(server.url).port, "/api/v1/validate", server.key, bodies),
        partial(post_all, peer_port, f"/{contract}", server.key, bodies),
        rounds=5,
    )
    work = f"{contract}, {sum(map(len, bodies)) // requests:,} B"
    return versus(work, *(seconds / requests for seconds in times), TARGET)


def stall(server, work, body):
    """The large request's time, and the longest wait of the small ones sent meanwhile."""
    waits = []
    with ThreadPoolExecutor(1) as pool:
        start = time.perf_counter()
        large = pool.submit(server.http.post, "/api/v1/validate", content=body)
        while not large.done():
            waits += race(lambda: server.http.get("/healthz"), rounds=1)
        large.result().raise_for_status()
    return [
        f"{work}, {len(body) >> 20} MiB",
        duration(time.perf_counter() - start),
        duration(max(waits)),
    ]


def main():
    rng = random.Random(2027)
    operations = [operation(rng) for _ in range(500)]
    plan = [
        ("operation-outcome", operations, scaled(3000, least=CONNECTIONS)),
        ("segment", [segment(rng) for _ in range(50)], scaled(500, least=CONNECTIONS)),
        ("segment", [segment(rng, scaled(5000))], 4),
    ]
    lines = lines_of(operations * scaled(100)).decode()
    large = {
        "JSON Lines, valid": body_of(text=lines),
        "JSON Lines, every line invalid": body_of(text=lines.replace('"result"', '"reslut"')),
        "One document": body_of(document=segment(rng) | {"more": operations * scaled(60)}),
    }
    with (
        tempfile.TemporaryDirectory() as home,
        serving(env={"OUTCOMES_HOME": home}) as server,
        peer() as peer_port,
    ):
        table(
            "POST `validate` and FastAPI + pydantic, for each request",
            COMPARED,
            (throughput(server, peer_port, *work) for work in plan),
            peers=["fastapi", "pydantic"],
        )
        table(
            "Other requests during a large one",
            ["Large request", "Its time", "Longest wait of another"],
            (stall(server, *work) for work in large.items()),
        )


if __name__ == "__main__":
    main()
