import json
import os
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest

from outcome_contract.actions import validate_outcome
from outcome_contract.analyses.analyzer import prompt_for
from outcome_contract.analyses.batches import batches_view
from outcome_contract.analyses.views import analysis_view
from outcome_contract.checking import shape_problems
from outcome_contract.operations import Caller, perform
from outcome_contract.operations.declarations.analyze import ACT
from tests.support.batches import add, counts, settled
from tests.support.programs import OUTCOMES, outcomes
from tests.support.surfaces import everywhere, mcp_client, serving
from tests.support.waiting import eventually

TOOL = "action_outcome_analysis"
OPT_IN = "tool_groups=sessions_readonly,outcome_analyses"


def checked(body):
    validation = validate_outcome(body)
    assert (validation.errors, validation.warnings) == ([], [])
    assert shape_problems(body, "analyze-output") == []
    return body


def result_of(body):
    return checked(body).get("error", {}).get("code", body["state"])


def race(clients, requests):
    barrier = Barrier(len(clients))

    def call(client, request):
        barrier.wait()
        return result_of(client.call(TOOL, request).structured_content)

    with ThreadPoolExecutor(len(clients)) as pool:
        return Counter(pool.map(call, clients, requests))


def test_eight_racing_calls_to_two_servers_make_one_batch_and_three_singles(store, analyzer):
    singles = add(store, *["wait ok"] * 8)
    add(store, "wait ok", "ok", prefix="batch", model="m")
    whole = {"action": "analyze_all", "model": "m", "expected_count": 2}
    with serving() as one, serving() as two, ExitStack() as stack:
        clients = [stack.enter_context(server.mcp(OPT_IN)) for server in [one, two] * 4]
        assert race(clients, [whole] * 8) == {"queued": 1, "batch-running": 7}
        each = [{"action": "analyze", "session_id": single} for single in singles]
        assert race(clients, each) == {"queued": 3, "single-analyses-limit": 5}
        analyzer.release()
        [batch] = batches_view(store)["batches"]
        assert settled(store, batch["id"])["batch"]["started_via"] == "mcp"
        eventually(lambda: len(analyzer.events("end")) == 5)
    assert len(set(analyzer.started())) == len(analyzer.started()) == 5


def test_a_batch_survives_sigkill_of_its_server(store, analyzer):
    ids = add(store, "ok", "wait ok", "wait ok", *["ok"] * 5)
    with serving() as server:
        request = {"expected_count": 8, "concurrency": 2}
        response = server.http.post("/api/v1/actions/analyze_all", json=request)
        assert response.status_code == 202
        batch_id = checked(response.json())["batch"]["id"]
        analyzer.started(3)
        server.process.kill()
    analyzer.release(ids[1])
    eventually(lambda: counts(store, batch_id) == {"succeeded": 2, "running": 1, "queued": 5})
    with serving():
        analyzer.started(8)
        analyzer.release()
        assert shape_problems(settled(store, batch_id), "batches-view") == []
    assert counts(store, batch_id) == {"succeeded": 8}
    assert sorted(analyzer.started()) == sorted(ids)
    assert analyzer.most_at_once() == 2


def test_the_three_surfaces_agree_and_the_tool_is_opt_in(sqlite_store, analyzer):
    [target] = add(sqlite_store, "ok")
    with serving() as server:

        def ask(action, flags, **arguments):
            return everywhere(
                server,
                cli=["analysis", action.replace("_", "-"), *flags.split()],
                http=("POST", f"actions/{action}", arguments),
                mcp=(TOOL, {"action": action, **arguments}),
                query=OPT_IN,
            )

        plan = ask("analyze_all", "--dry-run --concurrency 2", dry_run=True, concurrency=2)
        assert (plan["state"], plan["count"]) == ("planned", 1)
        assert plan["bytes"] == len(prompt_for(sqlite_store, target))
        assert plan["command"] == analyzer.command()
        assert (
            result_of(ask("analyze_all", "--expected-count 2", expected_count=2))
            == "count-mismatch"
        )
        assert result_of(ask("cancel_batch", "7", batch_id=7)) == "batch-not-found"

        for query in ("", "tool_groups=sessions"):
            with server.mcp(query) as client:
                assert TOOL not in client.tools()
        with server.mcp(f"{OPT_IN}&allowed_agent_roots=web") as client:
            fenced = client.call(TOOL, {"action": "analyze", "session_id": target})
        assert result_of(fenced.structured_content) == "agent-root-not-allowed"
        path = "/api/v1/actions/analyze?allowed_agent_roots=web"
        assert server.http.post(path, json={"session_id": target}).status_code == 403
    assert analyzer.started() == []


@pytest.mark.parametrize(
    "arguments",
    [
        {"action": "analyze"},
        {"action": "cancel_batch"},
        {"action": "analyze_all", "expected_count": 1, "session_id": 1},
        {"action": "cancel_batch", "batch_id": 1, "dry_run": True},
        {"action": "analyze", "session_id": 1, "command": "true"},
        {"action": "analyze_all", "expected_count": 1, "concurrency": 0},
    ],
    ids=lambda arguments: "-".join(map(str, arguments.values())),
)
def test_a_missing_or_stray_argument_is_refused(sqlite_store, analyzer, arguments):
    add(sqlite_store, "ok")
    assert result_of(perform(ACT, arguments, Caller("mcp")).body) == "invalid-input"


def test_stdio_pumps_the_batches_that_were_started_there(sqlite_store, analyzer):
    add(sqlite_store, "ok", "ok", "ok")
    [asker] = add(sqlite_store, "", prefix="asker", status="running")
    request = {"action": "analyze_all", "expected_count": 3, "requesting_session_id": asker}
    flags = ["--tool-groups", "outcome_analyses", "--allowed-agent-roots", "general-agent"]
    with mcp_client(*flags) as client:
        batch = client.call(TOOL, request).structured_content["batch"]
        assert settled(sqlite_store, batch["id"])["batch"]["started_by_session_id"] == asker
    assert counts(sqlite_store, batch["id"]) == {"succeeded": 3}


def test_a_run_outlives_the_command_that_started_it(sqlite_store, analyzer):
    [target] = add(sqlite_store, "wait ok")
    assert (
        result_of(json.loads(outcomes("analysis", "analyze", "s-0", "--json").stdout)) == "queued"
    )
    analyzer.release()
    eventually(lambda: analysis_view(sqlite_store, target)["analysis"])
    assert outcomes("analysis", "prompt", "s-0").stdout == analyzer.events("start")[0]["prompt"]


def test_the_command_line_says_why_nothing_was_analyzed(sqlite_store, analyzer, monkeypatch):
    add(sqlite_store, "crash")
    unconfirmed = outcomes("analysis", "analyze-all", stdin="y\n")
    assert (unconfirmed.returncode, analyzer.started()) == (2, [])
    assert "add --expected-count 1" in unconfirmed.stderr
    for arguments in (["analyze", "s-0", "--wait"], ["analyze-all", "--expected-count", "1"]):
        failed = outcomes("analysis", *arguments)
        assert failed.returncode == 1
        assert "the model is out of credit" in failed.stderr
    assert "    the model is out of credit" in outcomes("analysis", "batches", "1").stdout

    monkeypatch.delenv("OUTCOMES_ANALYZER")
    unset = outcomes("analysis", "analyze", "s-0")
    assert unset.returncode == 2
    assert "set OUTCOMES_ANALYZER to" in unset.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_at_a_terminal_it_asks_draws_a_bar_and_stops_on_ctrl_c(sqlite_store, analyzer):
    add(sqlite_store, "wait ok", "ok", "ok")
    ours, theirs = os.openpty()
    with subprocess.Popen(
        [OUTCOMES, "analysis", "analyze-all", "--concurrency", "1", "--json"],
        stdin=theirs,
        stderr=theirs,
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        os.close(theirs)
        os.write(ours, b"y\n")
        screen = b""
        while b"1 running" not in screen:
            screen += os.read(ours, 1000)
        os.killpg(process.pid, signal.SIGINT)
        stopped = checked(json.load(process.stdout))
    os.close(ours)
    assert b"Analyze 3, 1 at a time?" in screen
    assert (process.returncode, stopped["canceled"], stopped["in_flight"]) == (0, 2, 1)
    analyzer.release()
    eventually(lambda: counts(sqlite_store, 1) == {"succeeded": 1, "canceled": 2})
