"""The clients, their requests, and the trouble that they meet."""

import json
import random
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from threading import Event
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

from outcome_contract.actions import validate_outcome
from tests.support.documents import operation, segment, text_of

CLIENTS = 64
SESSIONS = 200
JOURNALS = 4
PATIENCE_SECONDS = 60
OUTAGE_SECONDS = 3
POOLER_RETRY_SECONDS = 2  # PgBouncer refuses clients until it has tried the database again.


class Request(NamedTuple):
    kind: str
    path: str
    body: dict | None = None
    mark: str | None = None  # What finds a write again.


class Result(NamedTuple):
    kind: str
    mark: str | None
    ending: str  # ok, failed, uncertain, cut off, or else what was wrong with the answer
    start: float
    seconds: float


def draw(rng, mark):
    """The next request of the mix."""
    session = f"seed-{rng.randrange(SESSIONS)}"
    match rng.choices(["validate", "append", "session", "save", "page"], [8, 4, 1, 3, 4])[0]:
        case "validate":
            document = rng.choice([operation, segment])(rng)
            return Request("validate", "/api/v1/validate", {"document": document})
        case "append":
            keys = ("capability", "operation", "result", "durationMs", "evidence")
            record = {key: value for key, value in operation(rng).items() if key in keys}
            path = f"/api/v1/journals/load-{rng.randrange(JOURNALS)}/outcomes"
            return Request("append", path, record | {"operationId": mark}, mark)
        case "session":
            return Request("session", "/api/v1/sessions", archived(mark), mark)
        case "save":
            body = {"session_id": session, "root": segment(rng), "notes": mark}
            return Request("save", "/api/v1/outcome_analyses", body, mark)
    return Request("page", rng.choice(["/outcomes", "/outcomes/stats", f"/outcomes/{session}"]))


def archived(slug):
    return {"slug": slug, "status": "archived", "agent_runtime": "zi"}


def ending_of(request, status, data):
    if request.kind == "page":  # A page tells of a failure in HTML.
        endings = {200: "ok", 503: "failed"} if b"</html>" in data else {}
        return endings.get(status, f"status {status}")
    answer = json.loads(data)
    if request.kind == "validate":
        return "ok" if status == 200 and answer["ok"] else f"status {status}"
    if errors := validate_outcome(answer).errors:
        return f"not an outcome: {errors[0]}"
    endings = {(201, "done"): "ok", (503, "failed"): "failed", (202, "uncertain"): "uncertain"}
    return endings.get((status, answer["state"]), f"status {status}: {answer['summary']}")


def client(number, servers, stop):
    """Send requests until told to stop, each to either server that is up."""
    rng, results = random.Random(number), []
    while not stop.is_set():
        request = draw(rng, f"client-{number}-{len(results)}")
        server = rng.choice(list(servers.values()))
        start = time.monotonic()
        try:
            ending = ending_of(request, *send(request, server))
        except (OSError, HTTPException, ValueError) as error:
            ending = repr(error) if server in list(servers.values()) else "cut off"
        results.append(Result(request.kind, request.mark, ending, start, time.monotonic() - start))
    return results


def send(request, server):
    method, body = ("POST", text_of(request.body)) if request.body else ("GET", None)
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE_SECONDS)
    with closing(connection):
        connection.request(method, request.path, body, {"X-API-Key": server.key})
        response = connection.getresponse()
        return response.status, response.read()


def run_load(seconds, postgres, start_server):
    """The results, each server's memory from second to second, and when the database was away."""
    servers = {"Untouched": start_server(), "Killed": start_server()}
    for number in range(SESSIONS):
        body = archived(f"seed-{number}")
        servers["Untouched"].http.post("/api/v1/sessions", json=body).raise_for_status()
    memory, stop = defaultdict(list), Event()

    def watch(share):
        end = time.monotonic() + seconds * share
        while time.monotonic() < end:
            for name, server in servers.items():
                memory[name].append(psutil.Process(server.process.pid).memory_info().rss / 2**20)
            time.sleep(min(1, seconds / 100))

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client, number, servers, stop) for number in range(CLIENTS)]
        try:
            watch(0.25)
            servers.pop("Killed").process.kill()
            servers["Its replacement"] = start_server()
            watch(0.25)
            crashed = time.monotonic()
            postgres.crash()
            time.sleep(OUTAGE_SECONDS)
            postgres.start()
            outage = crashed, time.monotonic() + POOLER_RETRY_SECONDS
            watch(0.5)
        finally:
            stop.set()
    return [result for each in clients for result in each.result()], memory, outage
