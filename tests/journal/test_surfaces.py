"""The journal's operations on the command line, HTTP and MCP, and its server-sent events."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from outcome_contract.journal import Journal
from tests.support.journals import draft, flags, read_chain
from tests.support.surfaces import everywhere, serving

BODY = {
    "operationId": "a",
    "capability": "deploy",
    "operation": "release",
    "result": "succeeded",
    "durationMs": 5,
}
FRESH = ["/outcome/id", "/outcome/timestamp", "/receipt/id", "/receipt/at"]


@pytest.fixture
def server():
    with serving() as running:
        yield running


def append(server, journal, reset=None, **changes):
    body = BODY | changes
    return everywhere(
        server,
        cli=["journal", "append", journal, *flags("a", **changes)],
        http=("POST", f"journals/{journal}/outcomes", body),
        mcp=("append_operation_outcome", {"journal": journal} | body),
        reset=reset,
        ignore=FRESH,
    )


def test_appends_are_the_same_on_every_surface(server, outcomes_home):
    path = outcomes_home / "journals/work.jsonl"
    done = append(server, "work", reset=lambda: path.unlink(missing_ok=True), evidence=[1])
    assert (done["state"], done["outcome"]["evidence"]) == ("done", [1])
    assert append(server, "work")["error"]["code"] == "duplicate-operation"
    assert append(server, "work", result="ok")["problems"][0]["pointer"] == "/result"
    too_much = append(server, "work", evidence=[1] * 5000)
    assert too_much["problems"][0]["code"] == "operation.evidence-values"
    assert len(read_chain(path)) == 1
    post = server.http.post
    assert [post("/api/v1/journals/new/outcomes", json=BODY).status_code for _ in "12"] == [
        201,
        409,
    ]


def test_history_and_reports_are_the_same_on_every_surface(server, outcomes_home):
    (outcomes_home / "journals").mkdir(parents=True, exist_ok=True)
    path = outcomes_home / "journals/work.jsonl"
    shutil.copy(Path(__file__).with_name("format-1.jsonl"), path)
    path.with_name("damaged.jsonl").write_text(path.read_text().replace("failed", "broke"))

    def history(journal):
        return everywhere(
            server,
            cli=["journal", "list", journal, "--start", "1", "--limit", "1"],
            http=("GET", f"journals/{journal}/outcomes?start=1&limit=1", None),
            mcp=("get_operation_outcomes", {"journal": journal, "start": 1, "limit": 1}),
        )

    page = {"start": 1, "total": 3, "nextStart": 2, "outcomes": read_chain(path)[1:2]}
    assert history("work") == page
    assert 'did you mean "work"' in history("wrok")["error"]["problem"]
    assert history("damaged")["problems"][0]["line"] == 3
    report = everywhere(
        server,
        cli=["report", "--recent", "1"],
        http=("GET", "report?recent=1", None),
        mcp=("get_operation_report", {"recent": 1}),
        ignore=["/generatedAt"],
    )
    assert (report["overview"]["total"], report["leftOut"][0]["journal"]) == (3, "damaged")


def test_servers_take_no_paths(server, journal, path):
    journal.append(**draft("outside"))
    assert server.http.get("/api/v1/report", params={"journals": str(path)}).status_code == 422
    with server.mcp() as client:
        for name in (str(path), f"../../{path.stem}"):
            answer = client.call("append_operation_outcome", {"journal": name} | BODY)
            assert answer.structured_content["error"]["code"] == "bad-journal-name"
    assert len(read_chain(path)) == 1


@contextmanager
def listening(server, url, **headers):
    """Once the stream has begun, give a function that takes its next events."""
    with server.http.stream("GET", url, headers=headers) as response:
        assert response.headers["content-type"].startswith("text/event-stream")
        fields = (line.split(": ", 1)[1] for line in response.iter_lines() if ": " in line)
        assert next(fields).isdigit()
        yield lambda count: [
            (next(fields), next(fields), json.loads(next(fields))) for _ in range(count)
        ]


def test_events_stream_live_and_resume_anywhere(server):
    journal, url = Journal.named("work"), "/api/v1/journals/work/events"
    journal.append(**draft("old"))
    with listening(server, url) as take:
        journal.append(**draft("new\n\nid: 9"))
        received = take(2)
    old, new = read_chain(journal.path)
    assert received == [
        ("3", "entry_appended", {"type": "entry_appended", "entry": new}),
        ("4", "operation_outcome", {"type": "operation_outcome", "outcome": new}),
    ]
    with listening(server, f"{url}?start=0", **{"Last-Event-ID": "1"}) as take:
        missed = ("2", "operation_outcome", {"type": "operation_outcome", "outcome": old})
        assert take(3) == [missed, *received]
    with listening(server, f"{url}?start=1") as take:
        assert take(2) == received
    for resume in ("5", "-1", "soon"):
        refusal = server.http.get(url, headers={"Last-Event-ID": resume})
        assert (refusal.status_code, refusal.json()["state"]) == (422, "refused")
    assert server.http.get("/api/v1/journals/none/events").status_code == 404
