"""The journal's operations on the command line, HTTP and MCP, and its server-sent events."""

import json
import shutil
from pathlib import Path

import pytest

from outcome_contract.journal import Journal, database
from outcome_contract.journal.moving import move_in
from tests.support.journals import draft, flags, listening, read_chain
from tests.support.programs import outcomes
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
def server(remove):
    """A server whose named journals are in each home in turn."""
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


def test_appends_are_the_same_on_every_surface(server, remove):
    journal = Journal.named("work")
    done = append(server, "work", reset=lambda: journal.id and remove(), evidence=[1])
    assert (done["state"], done["outcome"]["evidence"]) == ("done", [1])
    assert append(server, "work")["error"]["code"] == "duplicate-operation"
    assert append(server, "work", result="ok")["problems"][0]["pointer"] == "/result"
    too_much = append(server, "work", evidence=[1] * 5000)
    assert too_much["problems"][0]["code"] == "operation.evidence-values"
    assert len(read_chain(journal)) == 1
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
    page = {"start": 1, "total": 3, "nextStart": 2, "outcomes": read_chain(path)[1:2]}
    if database.url():
        move_in("work")

    def history(journal):
        return everywhere(
            server,
            cli=["journal", "list", journal, "--start", "1", "--limit", "1"],
            http=("GET", f"journals/{journal}/outcomes?start=1&limit=1", None),
            mcp=("get_operation_outcomes", {"journal": journal, "start": 1, "limit": 1}),
        )

    assert history("work") == page
    assert 'did you mean "work"' in history("wrok")["error"]["problem"]
    assert history("damaged")["problems"][0]["line"] == 3
    report = everywhere(
        server,
        cli=["report", "--recent", "1"],
        http=("GET", "report?recent=1", None),
        mcp=("get_operation_report", {"recent": 1}),
        ignore=["/generatedAt", "/scope/cwd"],  # The command also looks for Zi's journals there.
    )
    assert report["scope"]["cwd"] == ""
    everywhere(
        server,
        cli=["report", "work"],
        http=("GET", "report?journals=work", None),
        mcp=("get_operation_report", {"journals": ["work"]}),
        ignore=["/generatedAt"],
    )
    assert (report["overview"]["total"], report["leftOut"][0]["journal"]) == (3, "damaged")


@pytest.mark.parametrize("remove", ["file"], indirect=True)
def test_servers_take_no_paths(server, journal, path):
    journal.append(**draft("outside"))
    assert server.http.get("/api/v1/report", params={"journals": str(path)}).status_code == 422
    with server.mcp() as client:
        for name in (str(path), f"../../{path.stem}"):
            answer = client.call("append_operation_outcome", {"journal": name} | BODY)
            assert answer.structured_content["error"]["code"] == "bad-journal-name"
    assert len(read_chain(path)) == 1


def numbered(events):
    return [(event_id.partition("-")[0], *rest) for event_id, *rest in events]


def test_events_stream_live_and_resume_anywhere(server):
    journal, url = Journal.named("work"), "/api/v1/journals/work/events"
    journal.append(**draft("old"))
    with listening(server, url) as take:
        journal.append(**draft("new\n\nid: 9"))
        received = numbered(take(2))
    old, new = read_chain(journal)
    assert received == [
        ("3", "entry_appended", {"type": "entry_appended", "entry": new}),
        ("4", "operation_outcome", {"type": "operation_outcome", "outcome": new}),
    ]
    with listening(server, f"{url}?start=0") as take:
        [(first_id, _, _)] = take(1)
    with listening(server, f"{url}?start=0", **{"Last-Event-ID": first_id}) as take:
        missed = ("2", "operation_outcome", {"type": "operation_outcome", "outcome": old})
        assert numbered(take(3)) == [missed, *received]
    with listening(server, f"{url}?start=1") as take:
        assert numbered(take(2)) == received
    past_the_end = server.http.get(url, headers={"Last-Event-ID": "9" + first_id})
    assert past_the_end.json()["error"]["code"] == "journal-replaced"
    for resume in ("-1", "soon", "2"):  # A bare number could be of any journal.
        refusal = server.http.get(url, headers={"Last-Event-ID": resume})
        assert (refusal.status_code, refusal.json()["state"]) == (422, "refused")
    assert server.http.get("/api/v1/journals/none/events").status_code == 404


def test_every_door_refuses_bad_evidence_alike(tmp_path, monkeypatch):
    schemas = {"deploy/release": {"type": "object"}, "shell/background_task": False}
    for operation, schema in schemas.items():
        (file := tmp_path / f"evidence/{operation}.schema.json").parent.mkdir(parents=True)
        file.write_text(json.dumps(schema))
    config = '[validate]\nignore = ["operation.evidence-schema"]\n[evidence]\nrequire = true\n'
    (tmp_path / "outcomes.toml").write_text(config)
    monkeypatch.chdir(tmp_path)
    with serving("--config", "outcomes.toml") as server:
        refusals = [append(server, "work", evidence=[1]), append(server, "work", operation="other")]
    assert [(each["problems"][0]["code"], each["problems"][0]["pointer"]) for each in refusals] == [
        ("operation.evidence-schema", "/evidence"),
        ("operation.no-evidence-schema", "/operation"),
    ]
    refused = outcomes("journal", "run", "work", "--", "echo", "ran")
    assert (refused.returncode, refused.stdout, Journal.named("work").id) == (2, "", None)
    assert outcomes("journal", "run", "work", "--no-config", "--", "true").returncode == 0
