"""The same request on the CLI, HTTP and MCP, over both databases."""

import json
from urllib.parse import urlencode

import pytest

from outcome_contract.analyses import demo
from outcome_contract.checking import shape_problems
from outcome_contract.store.tables import analyses, runs
from tests.support.analyses import HOSTILE, add, add_analyzer, contents, events, save
from tests.support.programs import outcomes
from tests.support.surfaces import everywhere, mcp_client, serving, stable
from tests.support.trees import segment, tree


@pytest.fixture
def server(store):
    add(store, title="First", agent_runtime="codex", model="m", transcript=events(3))
    add(store, "b")
    add(store, "live", status="running")
    save(store, root=tree(9, failures=2))
    with serving() as running:
        yield running


def view(server, command, status=200, **arguments):
    flags = [
        str(value) if name == "session_id" else f"--{name.replace('_', '-')}={value}"
        for name, value in arguments.items()
    ]
    name = {"show": "analysis"}.get(command, command.replace("-", "_"))
    return everywhere(
        server,
        cli=["analysis", command, *flags],
        http=("GET", f"views/{name}?{urlencode(arguments)}", None),
        mcp=("get_outcome_analysis", {"view": name, **arguments}),
        status=status,
    )


def saving(server, payload, status, ignore=()):
    return everywhere(
        server,
        cli=["analysis", "save", "-"],
        stdin=json.dumps(payload),
        http=("POST", "outcome_analyses", payload),
        mcp=("save_outcome_analysis", payload),
        status=status,
        ignore=ignore,
    )


def on_cli_and_http(server, cli, method, path, payload=None, ignore=()):
    done = outcomes(*cli, "--json", stdin=json.dumps(payload))
    content = payload and json.dumps(payload)
    response = server.http.request(method, f"/api/v1/{path}", content=content)
    assert stable(json.loads(done.stdout), ignore) == stable(response.json(), ignore)
    return response


def test_reads_are_equal_everywhere(server):
    bodies = {
        "analysis-view": view(server, "show", session_id="a"),
        "ledger-view": view(server, "ledger", analyzed="no", **{"from": "2026-01-01"}),
        "stats-view": view(server, "stats", group_by="model"),
        "goal-checks-view": view(server, "goal-checks", model="m"),
        "batches-view": view(server, "batches"),
        "transcript-output": everywhere(
            server,
            cli=["sessions", "transcript", "a"],
            http=("GET", "sessions/a/transcript", None),
            mcp=("get_session_transcript", {"session_id": "a"}),
        ),
    }
    for schema, cli, path in [
        ("analyses-output", ["analysis", "list"], "outcome_analyses"),
        ("analysis-output", ["analysis", "get", "a"], "outcome_analyses/1"),
        ("session-output", ["sessions", "show", "1"], "sessions/a"),
    ]:
        bodies[schema] = on_cli_and_http(server, cli, "GET", path).json()
    assert {name: shape_problems(body, name) for name, body in bodies.items()} == {
        name: [] for name in bodies
    }
    assert [row["slug"] for row in bodies["ledger-view"]["rows"]] == ["b"]
    assert bodies["transcript-output"]["events"] == events(3)
    flat = server.http.get("/api/v1/goal_checks?model=m").json()
    assert flat == bodies["goal-checks-view"] | {"filters": {"model": "m"}}
    assert server.http.get("/api/v1/outcome_analyses/b").status_code == 404

    refusal = view(server, "ledger", 422, to="soon", agent_runtime="claude")
    assert [problem["pointer"] for problem in refusal["problems"]] == ["/to", "/agent_runtime"]


def test_the_views_of_evidence_are_equal_everywhere_and_fit_an_mcp_result(store):
    demo.fill(store)
    with serving() as server:
        bodies = {
            "analysis-view": view(server, "show", session_id="demo-1", analysis_id=1),
            "ledger-view": view(server, "ledger", q='"made-up" (session*', goal_check="checked"),
            "stats-view": view(server, "stats", group_by="week", q="made-up"),
            "failures-view": view(server, "failures", sort="agent_s"),
            "tools-view": view(server, "tools", group_by="week", tool="docs_search"),
        }
        cheapest = view(server, "ledger", sort="cost_usd", order="asc")["rows"]
        refusal = view(server, "tools", 422, group_by="agent_runtime")
        full_page = server.http.get("/api/v1/views/ledger").text
    for name, body in bodies.items():
        assert shape_problems(body, name) == []
        assert body.get("rows") or body["measured"]
        assert len(json.dumps(body)) < 50_000
    assert bodies["analysis-view"]["analysis"]["id"] == 1
    costs = [row["measured"]["cost_usd"] for row in cheapest]
    assert costs == sorted(costs)
    assert len(full_page) < 50_000
    assert "tool, model, agent_root or week" in refusal["error"]["message"]


def test_writes_are_equal_everywhere(server, store):
    fresh = ["/summary", "/outcome_analysis/id", "/outcome_analysis/analyzed_at"]
    saved = saving(server, {"session_id": "a", "root": tree(3)}, 201, fresh)
    assert (saved["outcome_analysis"]["root"], saved["superseded_previous"]) == (tree(3), True)
    assert shape_problems(saved, "save-output") == []

    before = contents(store)
    refusal = saving(server, {"session_id": "a", "root": segment("S1", "Fine")}, 422)
    assert len(refusal["messages"]) == 2
    assert refusal["message"] == ", ".join(refusal["messages"])
    saving(server, {"session_id": "live", "root": tree()}, 422)
    saving(server, {"root": tree()}, 404)
    assert contents(store) == before

    record = {"slug": "new", "title": HOSTILE}
    created = server.http.post("/api/v1/sessions", content=json.dumps(record))
    assert (created.status_code, created.json()["session"]["title"]) == (201, HOSTILE)
    again = on_cli_and_http(server, ["sessions", "add", "-"], "POST", "sessions", record)
    assert (again.status_code, again.json()["session"]) == (200, created.json()["session"])
    bad = on_cli_and_http(server, ["sessions", "add", "-"], "POST", "sessions", {"slug": "7"})
    assert bad.status_code == 422
    archive = ["sessions", "archive", "new"]
    archived = on_cli_and_http(server, archive, "POST", "sessions/new/archive", None, ["/summary"])
    assert archived.json()["session"]["archived"]
    assert server.http.delete("/api/v1/sessions/new").status_code == 405


def test_a_read_only_connection_cannot_save(sqlite_store):
    add(sqlite_store, title=HOSTILE, transcript=events(1, "😀" * 30_000))
    with mcp_client("--tool-groups", "sessions_readonly") as client:
        assert set(client.tools()) == {"get_outcome_analysis", "get_session_transcript"}
        assert client.call("save_outcome_analysis", {"session_id": "a", "root": tree()}).is_error
        [row] = client.call("get_outcome_analysis").structured_content["rows"]
        assert row["title"] == HOSTILE.replace("\ud800", "\ufffd")
        assert "note" in client.call("get_outcome_analysis", {"session_id": 1}).structured_content
        assert client.call("get_outcome_analysis", {"view": "analysis"}).is_error
        [page] = client.call("get_session_transcript", {"session_id": "a"}).content
        assert "😀" in page.text
        assert len(page.text.encode()) < 20_000
    assert contents(sqlite_store)[analyses.name] == []


def test_inside_a_run_only_the_target_is_reached(sqlite_store):
    add(sqlite_store, "target")
    add(sqlite_store, "other")
    run = add_analyzer(sqlite_store, 1)
    with sqlite_store.write() as db:
        db.execute(runs.insert(), {"id": run, "by_agent": False, "created_at": sqlite_store.now()})
    with mcp_client(env={"OUTCOMES_RUN_TARGET": "1", "OUTCOMES_RUN_SESSION": str(run)}) as client:
        for tool, arguments in [
            ("get_session_transcript", {"session_id": "other"}),
            ("get_session_transcript", {"session_id": "no-such-session"}),
            ("get_outcome_analysis", {"session_id": 2}),
            ("get_outcome_analysis", {}),
            ("get_outcome_analysis", {"view": "stats", "session_id": 1}),
            ("save_outcome_analysis", {"session_id": "other", "root": tree()}),
        ]:
            assert client.call(tool, arguments).structured_content["error"]["code"] == "outside-run"
        assert not client.call("get_session_transcript", {"session_id": "target"}).is_error
        payload = {"session_id": 1, "root": tree(), "analyzer_session_id": 2}
        saved = client.call("save_outcome_analysis", payload).structured_content
    assert saved["outcome_analysis"]["analyzer_session_id"] == run


def test_a_run_that_saved_nothing_is_explained_in_the_view(sqlite_store, monkeypatch):
    add(sqlite_store, transcript=events(1))
    monkeypatch.setenv("OUTCOMES_ANALYZER", "sh -c 'echo out of credit >&2; exit 9'")
    assert outcomes("analysis", "analyze", "a", "--wait").returncode == 1
    assert "out of credit" in outcomes("analysis", "show", "a").stdout
    view = json.loads(outcomes("analysis", "show", "a", "--json").stdout)
    assert view["last_failure"]["analysis_session_id"] == 2
    assert shape_problems(view, "analysis-view") == []


def test_an_array_of_sessions_is_explained_even_after_a_byte_order_mark():
    done = outcomes("sessions", "add", "-", stdin='\ufeff[{"slug": "a"}]')
    assert (done.returncode, "one session on each line" in done.stderr) == (2, True)
