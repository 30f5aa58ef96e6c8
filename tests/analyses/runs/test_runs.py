import json
import os
import signal
import sys
from pathlib import Path

import pytest

from outcome_contract.analyses.analyzer import Analyzer, prompt_for
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.runs import (
    Requester,
    analyses_in_flight,
    analyze,
    last_failure,
    last_failures,
    plan,
    wait_for_run,
)
from outcome_contract.analyses.runs.lifecycle import open_run
from outcome_contract.analyses.sessions import delete_session, show_session, upsert_sessions
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.analyses.views import analysis_view, ledger_view
from outcome_contract.errors import Refused
from outcome_contract.store import open_store
from tests.support.analyzer import script
from tests.support.batches import AGENT, OPERATOR, add
from tests.support.programs import OUTCOMES, ROOT
from tests.support.trees import tree
from tests.support.waiting import assert_ended, eventually


def run(store, session, requester=OPERATOR):
    return analyze(store, session, requester)["analyzer_session_id"]


def test_a_run_is_a_session_that_saves_and_stays_out_of_the_ledger(store, analyzer):
    [target] = add(store, "wait fenced")
    [asker] = add(store, "", prefix="asker", status="running", genesis="slack")
    run_id = run(store, "s-0", Requester("mcp", "asker-0"))
    assert analyses_in_flight(store, [target, asker]) == {
        target: {"id": run_id, "started_at": show_session(store, run_id)["created_at"]}
    }
    assert analysis_view(store, target)["analysis_in_flight"]["id"] == run_id

    analyzer.release()
    assert wait_for_run(store, run_id) is None
    saved = analysis_view(store, target)["analysis"]
    assert (saved["analyzer_session_id"], saved["notes"]) == (run_id, "A note.")
    expected = {
        "status": "archived",
        "agent_root": "general-agent",
        "analysis_target_id": target,
        "genesis": "slack",
        "requested_via": "mcp",
        "requesting_session_id": asker,
    }
    assert show_session(store, run_id).items() >= expected.items()
    assert [row["session_id"] for row in ledger_view(store, Filters())["rows"]] == [target]
    assert (analyses_in_flight(store, [target]), last_failure(store, target)) == ({}, None)
    with pytest.raises(Refused, match="it is itself an analysis"):
        run(store, run_id)


def test_the_analyzer_gets_the_prompt_and_little_else(
    sqlite_store, analyzer, monkeypatch, outcomes_home
):
    monkeypatch.setenv("OUTCOMES_API_KEY", "the-key-of-this-test")
    [target] = add(sqlite_store, "ok")
    wait_for_run(sqlite_store, run(sqlite_store, target))
    [given] = analyzer.events("start")
    assert given["prompt"].encode() == prompt_for(sqlite_store, target)
    assert len(given["prompt"].encode()) == plan(sqlite_store, target, OPERATOR)["bytes"]
    assert given["files"] == []
    assert given["nice"] == min(os.nice(0) + 10, 19)
    assert not given["settings"].keys() & {"OUTCOMES_API_KEY", "OUTCOMES_ANALYZER"}
    assert_ended([given["parent"]])
    assert not Path(given["cwd"]).exists()
    assert list((outcomes_home / "runs").iterdir()) == []


def test_an_operator_who_asks_twice_pays_once(sqlite_store, analyzer):
    [target] = add(sqlite_store, "wait ok")
    first, second = (analyze(sqlite_store, target, OPERATOR) for _ in range(2))
    assert second == first | {"already_running": True}
    assert show_session(sqlite_store, first["analyzer_session_id"])["genesis"] == "web_ui"
    analyzer.release()
    wait_for_run(sqlite_store, first["analyzer_session_id"])
    assert analyzer.started() == [target]


def test_a_transcript_that_changes_during_the_run_leaves_the_analysis_stale(sqlite_store, analyzer):
    [target] = add(sqlite_store, "wait ok")
    run_id = run(sqlite_store, target)
    analyzer.started(1)
    upsert_sessions(sqlite_store, [{"slug": "s-0", "transcript": script("wait no")}])
    analyzer.release()
    wait_for_run(sqlite_store, run_id)
    assert analysis_view(sqlite_store, target)["analysis"]["stale"] is True


def test_deleting_a_run_ends_its_analyzer_and_its_children(sqlite_store, analyzer):
    [target] = add(sqlite_store, "child")
    run_id = run(sqlite_store, target)
    [child] = eventually(lambda: analyzer.events("child"))
    delete_session(sqlite_store, run_id)
    assert_ended([child["pid"], analyzer.events("start")[0]["pid"]])


def test_a_child_that_is_left_behind_neither_holds_up_the_run_nor_survives(sqlite_store, analyzer):
    [target] = add(sqlite_store, "child ok")
    run_id = run(sqlite_store, target)
    [child] = eventually(lambda: analyzer.events("child"))
    analyzer.release()
    assert wait_for_run(sqlite_store, run_id) is None
    assert_ended([child["pid"]])


def test_a_killed_runner_fails_its_run_at_once(sqlite_store, analyzer, outcomes_home):
    [target] = add(sqlite_store, "hang")
    run_id = run(sqlite_store, target, AGENT)
    eventually(lambda: analyzer.events("hanging"))
    [given] = analyzer.events("start")
    os.kill(given["parent"], signal.SIGKILL)
    error = wait_for_run(sqlite_store, run_id)
    assert "supervised the analyzer died" in error
    assert error.endswith("still thinking")
    assert last_failure(sqlite_store, target, operator=True)["error"] == error
    assert show_session(sqlite_store, run_id)["status"] == "failed"
    assert_ended([given["pid"]])
    assert list((outcomes_home / "runs").iterdir()) == []


def test_a_runner_that_cannot_start_fails_its_run(sqlite_store, analyzer, outcomes_home):
    (outcomes_home / "runs").write_text("in the way")
    [target] = add(sqlite_store, "ok")
    assert "Not a directory" in wait_for_run(sqlite_store, run(sqlite_store, target))
    assert analyzer.started() == []


def test_a_program_that_cannot_start_fails_its_run(sqlite_store, monkeypatch, tmp_path):
    (tmp_path / "judge").write_text("#!/no/such/interpreter\n")
    (tmp_path / "judge").chmod(0o700)
    monkeypatch.setenv("OUTCOMES_ANALYZER", str(tmp_path / "judge"))
    [target] = add(sqlite_store, "ok")
    assert str(tmp_path / "judge") in wait_for_run(sqlite_store, run(sqlite_store, target))


def test_a_script_that_is_not_executable_is_refused_with_the_fix(monkeypatch, tmp_path):
    (tmp_path / "judge.py").touch()
    monkeypatch.setenv("OUTCOMES_ANALYZER", str(tmp_path / "judge.py"))
    with pytest.raises(Refused, match=r"chmod \+x"):
        Analyzer.from_environment()


def test_the_example_analyzer_runs_from_a_relative_path_and_cuts_are_noted(
    sqlite_store, monkeypatch
):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("OUTCOMES_ANALYZER", f"{sys.executable} examples/analyzer.py")
    monkeypatch.setenv("OUTCOMES_TRANSCRIPT_BYTES", "10000")
    said = ["Fix it \0\ud800", "An error. " * 9000, "Try again", "It passes"]
    transcript = [
        {"id": f"e{index}", "role": "assistant" if index % 2 else "user", "text": text}
        for index, text in enumerate(said)
    ]
    [target] = add(sqlite_store, "", transcript=transcript)
    assert wait_for_run(sqlite_store, run(sqlite_store, target)) is None
    saved = analysis_view(sqlite_store, target)["analysis"]
    assert (saved["segment_count"], saved["failure_segment_count"]) == (3, 1)
    assert saved["notes"] == (
        "Judged by keywords, not by a model.\n"
        "The transcript was cut: of its 4 events, 1 shortened for the prompt."
    )
    assert saved["root"]["meta"]["event_range"] == ["e0", "e3"]


def test_mcp_inside_a_run_reaches_only_its_target(database_url, analyzer, monkeypatch):
    monkeypatch.setenv("OUTCOMES_DATABASE_URL", database_url.replace("@", ":db-password@"))
    store = open_store()
    monkeypatch.setenv("OUTCOMES_ANALYZER", analyzer.command("mcp ok"))
    monkeypatch.setenv("OUTCOMES_TRANSCRIPT_BYTES", "10000")
    [target] = add(store, "", transcript=[{"id": "e1", "role": "user", "text": "x" * 20_000}])
    [other] = add(store, "", prefix="other")
    calls = [
        ("get_session_transcript", {"session_id": other}),
        ("get_outcome_analysis", {"view": "ledger"}),
        ("save_outcome_analysis", {"session_id": other, "root": tree(2)}),
        ("get_session_transcript", {"session_id": target}),
        ("save_outcome_analysis", {"session_id": "s-0", "root": tree(2)}),
    ]
    command = [OUTCOMES, "mcp", "--tool-groups", "sessions,journal,outcome_analyses"]
    (analyzer.folder / "mcp.json").write_text(json.dumps({"command": command, "calls": calls}))

    run_id = run(store, target)
    assert wait_for_run(store, run_id) is None
    assert "db-password" not in str(analyzer.events("start")[0]["settings"])
    [talk] = analyzer.events("mcp")
    assert talk["tools"] == sorted({name for name, _ in calls})
    assert [result.get("state") for result in talk["results"]] == [*["refused"] * 3, None, "done"]
    assert analysis_view(store, other)["analysis"] is None
    view = analysis_view(store, target)
    assert view["previous_analyses"] == []  # The tree that it also printed was not saved again.
    assert (view["analysis"]["segment_count"], view["analysis"]["analyzer_session_id"]) == (
        2,
        run_id,
    )
    assert view["analysis"]["notes"].count("The transcript was cut") == 1


def test_asking_again_starts_a_run_that_was_recorded_and_never_started(store, analyzer):
    [target] = add(store, "ok")
    with store.write() as db:
        left = open_run(db, target, OPERATOR.origin(db), Analyzer.from_environment(), store.now())
    assert run(store, target) == left
    assert analyzer.started(1) == [target]
    assert wait_for_run(store, left) is None


def test_a_failure_is_shown_until_an_analysis_is_saved(store, analyzer):
    crashed, fine, untried = add(store, "crash", "ok", "ok")
    for run_id in [run(store, crashed), run(store, fine)]:
        wait_for_run(store, run_id)
    assert last_failures(store, [crashed, fine, untried]).keys() == {crashed}
    save_analysis(store, {"session_id": crashed, "root": tree()})
    assert last_failure(store, crashed) is None
