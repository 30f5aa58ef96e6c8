"""Runs that do not end well: who is told what, and what is left behind."""

import json
import sys
from datetime import UTC, datetime, timedelta

import psutil
import pytest
from sqlalchemy import select, update

from outcome_contract.analyses.analyzer import Analyzer
from outcome_contract.analyses.runs import (
    analyses_in_flight,
    analyze,
    cancel_run,
    reconcile,
    wait_for_run,
)
from outcome_contract.analyses.runs.lifecycle import open_run, take_run
from outcome_contract.analyses.runs.liveness import beat
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.checking import shape_problems
from outcome_contract.errors import Refused
from outcome_contract.operations import Caller, perform
from outcome_contract.operations.declarations.analyses import VIEW
from outcome_contract.operations.declarations.analyze import ACT
from outcome_contract.store.tables import runs
from tests.support.batches import OPERATOR, add, settled, start
from tests.support.programs import outcomes
from tests.support.trees import tree
from tests.support.waiting import assert_ended, eventually


def run(store, session):
    return analyze(store, session, OPERATOR)["analyzer_session_id"]


def silence(store, seconds):
    with store.write() as db:
        db.execute(update(runs), {"seen_at": datetime.now(UTC) - timedelta(seconds=seconds)})


def test_only_operators_read_what_an_analyzer_said_and_nobody_its_key(
    sqlite_store, analyzer, monkeypatch
):
    monkeypatch.setenv("JUDGE_API_KEY", "of no known form")
    [target] = add(sqlite_store, "leak")
    batch_id = start(sqlite_store)
    settled(sqlite_store, batch_id)
    for arguments in ({"session_id": target}, {"view": "batches", "batch_id": batch_id}):
        for surface in ("cli", "web", "http", "mcp"):
            body = perform(VIEW, dict(arguments), Caller(surface)).body
            assert shape_problems(body, "view-output") == []
            text = json.dumps(body)
            assert "exited with status 1." in text
            assert "of no known form" not in text
            for private in ("private plan", "analyzer_script.py", "OUTCOMES_ANALYZER"):
                assert (private in text) == (surface in ("cli", "web"))


def test_a_mistyped_script_is_named_with_the_setting_and_a_way_to_try_it(sqlite_store, monkeypatch):
    monkeypatch.setenv("OUTCOMES_ANALYZER", f"{sys.executable} analyser.py")
    add(sqlite_store, "ok")
    told = outcomes("analysis", "analyze", "s-0", "--wait").stderr
    assert "can't open file 'analyser.py'" in told
    assert "check the spelling" in told
    assert "set by OUTCOMES_ANALYZER" in told
    assert f"outcomes analysis prompt 1 | {sys.executable} analyser.py" in told


@pytest.mark.parametrize("surface", ["cli", "http", "mcp"])
def test_a_hanging_run_shows_its_start_and_can_be_ended(sqlite_store, analyzer, surface):
    [target] = add(sqlite_store, "hang")
    run_id = run(sqlite_store, target)
    [hanging] = eventually(lambda: analyzer.events("hanging"))
    shown = perform(VIEW, {"session_id": target}, Caller(surface)).body["analysis_in_flight"]
    assert datetime.fromisoformat(shown["started_at"]) <= sqlite_store.now()

    request = {"action": "cancel_run", "session_id": run_id if surface == "mcp" else "s-0"}
    ended = perform(ACT, dict(request), Caller(surface)).body
    assert (ended["state"], ended["analyzer_session_id"]) == ("done", run_id)
    assert_ended([hanging["pid"]])
    assert wait_for_run(sqlite_store, run_id).startswith("The run was ended on request.")
    assert perform(ACT, request, Caller(surface)).body["error"]["code"] == "no-run-in-flight"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux hands orphans to their ancestor")
def test_a_daemon_with_no_environment_ends_with_its_own_run(sqlite_store, analyzer):
    first, second = add(sqlite_store, "daemon ok", "daemon ok")
    start(sqlite_store)
    eventually(lambda: len(analyzer.events("child")) == 2)
    daemons = {child["target"]: child["pid"] for child in analyzer.events("child")}
    analyzer.release(first)
    assert_ended([daemons[first]])
    assert psutil.Process(daemons[second]).status() != psutil.STATUS_ZOMBIE
    cancel_run(sqlite_store, second)
    assert_ended([daemons[second]])


def test_a_detached_child_ends_with_its_run_while_the_batch_goes_on(sqlite_store, analyzer):
    first, _ = add(sqlite_store, "detach ok", "hang")
    start(sqlite_store)
    [child] = eventually(lambda: analyzer.events("child"))
    analyzer.release(first)
    assert_ended([child["pid"]])


def test_a_run_whose_machine_has_gone_frees_its_session(store, analyzer):
    [target] = add(store, "ok")
    ours = Analyzer.from_environment()
    with store.write() as db:
        run_id = open_run(db, target, OPERATOR.origin(db), ours, store.now())
        assert take_run(db, run_id, "elsewhere", ours)
    silence(store, 600)
    with store.write() as db:
        beat(db, "elsewhere")
    reconcile(store)
    assert analyses_in_flight(store, [target]).keys() == {target}

    silence(store, 121)
    assert "Nothing was heard" in wait_for_run(store, run_id)
    assert wait_for_run(store, run(store, target)) is None


def test_a_runner_on_this_machine_outlasts_a_sleep_and_beats_again(sqlite_store, analyzer):
    [target] = add(sqlite_store, "wait ok")
    run_id = run(sqlite_store, target)
    analyzer.started(1)
    silence(sqlite_store, 3600)

    def has_beaten():
        reconcile(sqlite_store)
        with sqlite_store.read() as db:
            return datetime.now(UTC) - db.scalar(select(runs.c.seen_at)) < timedelta(minutes=1)

    eventually(has_beaten)
    analyzer.release()
    assert wait_for_run(sqlite_store, run_id) is None


def test_analyze_from_an_outdated_view_pays_for_nothing(sqlite_store, analyzer):
    [target] = add(sqlite_store, "ok")
    saved = save_analysis(sqlite_store, {"session_id": target, "root": tree(1)}).analysis
    with pytest.raises(Refused, match="saved since you looked"):
        analyze(sqlite_store, target, OPERATOR, 0)
    again = analyze(sqlite_store, target, OPERATOR, saved["id"])
    assert wait_for_run(sqlite_store, again["analyzer_session_id"]) is None
    assert analyzer.started() == [target]
