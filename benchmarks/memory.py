"""A server's peak memory while 16 clients each send it the worst request that it allows (Linux)."""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.measure import duration, megabytes, scaled, table, verdict
from outcome_contract.surfaces.serving.sizes import MOST_VALUES
from tests.support.surfaces import serving

CLIENTS = scaled(16, least=2)
TARGET_MB = 1000
HEADERS = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}


def requests():
    """Each is as near as it can be to the limits on both bytes and values."""
    objects = [{"a": {}}] * (MOST_VALUES // 2 - 100)
    lists = [[[[[]]]]] * (MOST_VALUES // 4 - 100)

    def wide(megabytes):
        return "😀" + "a" * megabytes * 10**6  # Python holds it at four bytes a character.

    text = json.dumps({"x": wide(13), "children": lists})
    tree = {"x": wide(27), "children": objects}
    event = {"id": "1", "role": "user", "text": wide(33)}
    call = {"name": "validate_document", "arguments": {"contract": "segment", "document": tree}}
    return {
        "Validate a text": ("/api/v1/validate", {"contract": "action-outcome", "text": text}),
        "Add a session": ("/api/v1/sessions", {"slug": "a", "transcript": [event]}),
        "Save a tree": ("/api/v1/outcome_analyses", {"session_id": "a", "root": tree}),
        "Validate by MCP": (
            "/mcp",
            {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call},
        ),
    }


def measure(path, body):
    with (
        tempfile.TemporaryDirectory() as home,
        serving(env={"OUTCOMES_HOME": home, "OUTCOMES_DATABASE_URL": ""}) as server,
        ThreadPoolExecutor(CLIENTS) as pool,
    ):
        post, slowest = server.http.post, 0
        sent = [pool.submit(post, path, content=body, headers=HEADERS) for _ in range(CLIENTS)]
        while not all(request.done() for request in sent):
            slowest = max(slowest, server.http.get("/healthz").elapsed.total_seconds())
            time.sleep(0.1)
        statuses = {request.result().status_code for request in sent}
        assert 413 not in statuses, "it is no longer an allowed request"
        assert max(statuses) < 500, server.log()
        peak = megabytes("VmHWM", server.process.pid) * 2**20 / 10**6
    return [f"{peak:.0f} MB", f"{TARGET_MB:,} MB, {verdict(peak < TARGET_MB)}", duration(slowest)]


def main():
    rows = (
        [name, *measure(path, json.dumps(value, separators=(",", ":")).encode())]
        for name, (path, value) in requests().items()
    )
    table(f"{CLIENTS} worst requests at once", ["Request", "Peak", "Target", "/healthz"], rows)


if __name__ == "__main__":
    main()
