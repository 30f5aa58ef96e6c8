import random
import subprocess
import sys

import pytest

from outcome_contract.analyses.sessions.session import find_session
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.analyses.views import analysis_view, get_analysis
from outcome_contract.errors import Refused
from tests.support.analyses import HOSTILE, add, add_analyzer, contents, events, save
from tests.support.documents import crowded_tree
from tests.support.programs import ROOT
from tests.support.trees import segment, tree


def savers(mode):
    command = [sys.executable, "-m", "tests.analyses.trees.savers", mode]
    return subprocess.check_output(command, cwd=ROOT, text=True).splitlines()


def refusal_of(store, payload):
    before = contents(store)
    with pytest.raises(Refused) as refusal:
        save_analysis(store, payload)
    assert contents(store) == before
    return refusal.value


def test_a_save_records_the_tree_and_its_figures(store, clock):
    attributes = {"agent_root": "shop", "agent_runtime": "pi", "model": "m"}
    add(store, created_at="2026-01-02T03:04:05Z", **attributes)
    analyzer = add_analyzer(store, 1)
    saved = save(store, root=tree(9, failures=2), notes=" Fine. ", analyzer_session_id=analyzer)
    assert saved == attributes | {
        "id": 1,
        "session_id": 1,
        "analyzer_session_id": analyzer,
        "schema_version": "1",
        "notes": " Fine. ",
        "session_created_at": "2026-01-02T03:04:05Z",
        "root_outcome": "Success",
        "segment_count": 9,
        "failure_segment_count": 2,
        "success_segment_count": 7,
        "max_depth": 3,
        "analyzed_at": "2026-03-10T12:00:00Z",
        "superseded_at": None,
        "stale": False,
        "root": tree(9, failures=2),
    }
    add(store, model="another")
    assert get_analysis(store, "a") == {"outcome_analysis": saved}


def test_unknown_keys_are_dropped_and_absent_ones_filled_in(store):
    add(store)
    root = segment() | {"children": None, "recommendations": ["x"]}
    root["trigger"]["event_id"] = "e1"
    root["meta"] = {"source_transcript_id": "t"}
    saved = save(store, root=root, notes=" \n", analyzer_session_id=404, extra=True)
    assert (saved["root"], saved["notes"], saved["analyzer_session_id"]) == (segment(), None, None)
    assert "recommendations" not in repr(contents(store))


def test_hostile_text_is_stored_whole(store):
    add(store, title=HOSTILE)
    root = segment(outcome="Failure", goal=HOSTILE, explanation=HOSTILE)
    root["meta"] |= {"model": HOSTILE, "event_range": [HOSTILE, ""], "wall_clock_s": 0.1}
    saved = save_analysis(store, {"session_id": "a", "root": root, "notes": HOSTILE * 100})
    assert [warning.code for warning in saved.warnings] == [
        "segment.long-notes",
        *["segment.unknown-event"] * 2,
    ]
    view = analysis_view(store, "a")
    assert view["session"]["title"] == HOSTILE
    assert (view["analysis"]["root"], view["analysis"]["notes"]) == (root, HOSTILE * 100)


def test_a_new_analysis_supersedes_the_old_and_keeps_it(store, clock):
    add(store)
    superseded = []
    for size in range(1, 13):
        clock.advance(minutes=1)
        superseded.append(save_analysis(store, {"session_id": 1, "root": tree(size)})[1])
    assert superseded == [False] + [True] * 11
    view = analysis_view(store, "a")
    previous = view["previous_analyses"]
    assert [analysis["segment_count"] for analysis in previous] == list(range(11, 1, -1))
    assert previous[0]["superseded_at"] == view["analysis"]["analyzed_at"]
    assert "root" not in previous[0]
    assert len(contents(store)["outcome_analysis_trees"]) == 12


def test_a_refusal_names_every_problem_and_writes_nothing(store):
    add(store)
    save(store)
    root = tree(4)
    root["goal"]["kind"] = "plan"
    root["children"][0]["trigger"]["kind"] = "Correction"
    root["children"][1]["id"] = "S0.7"
    root["children"][2]["outcome"]["explanation"] = "x" * 141
    refusal = refusal_of(store, {"session_id": "a", "root": root})
    assert (refusal.code, refusal.status) == ("invalid-segment-tree", 422)
    assert {problem.pointer for problem in refusal.problems} == {
        "/root/goal/kind",
        "/root/children/0/trigger/kind",
        "/root/children/1/id",
        "/root/children/2/outcome/explanation",
    }


def test_only_an_archived_session_that_is_no_analysis_takes_one(store):
    add(store, "live", status="needs_input")
    add_analyzer(store, 1)
    for session, code, status in [
        ("live", "unanalyzable-session", 422),
        ("run", "unanalyzable-session", 422),
        ("other", "session-not-found", 404),
        (None, "session-not-found", 404),
        (["live"], "invalid-segment-tree", 422),
    ]:
        for root in (tree(), {}):
            refusal = refusal_of(store, {"session_id": session, "root": root})
            assert (refusal.code, refusal.status) == (code, status)


def test_the_ceilings_are_exact(store):
    add(store)
    assert save(store, root=tree(5000))["segment_count"] == 5000
    assert save(store, root=tree(32, fan_out=1))["max_depth"] == 32
    for root, code in [(tree(5001), "segment.too-many"), (tree(33, fan_out=1), "segment.too-deep")]:
        problems = refusal_of(store, {"session_id": "a", "root": root}).problems
        assert [problem.code for problem in problems] == [code]


def test_an_analysis_of_a_transcript_that_has_since_grown_is_stale(store):
    add(store, transcript=events(1))
    with store.read() as db:
        read = find_session(db, "a").transcript_version
    payload = {"session_id": "a", "root": tree()}
    assert not save_analysis(store, payload, read_version=read).analysis["stale"]
    add(store, transcript=events(2))
    assert save_analysis(store, payload, read_version=read).analysis["stale"]


def test_eight_processes_saving_at_once_all_succeed(store):
    add(store)
    assert savers("race") == ["0"] * 8
    rows = contents(store)["outcome_analyses"]
    assert sorted(row.segment_count for row in rows) == list(range(1, 9))
    assert [row.superseded_at for row in rows] == [row.analyzed_at for row in rows[1:]] + [None]


def test_a_save_killed_midway_leaves_all_or_nothing(store):
    add(store)
    save(store)
    *killed, finished = savers("die")
    assert len(killed) >= 6
    assert set(killed) == {"-9 nothing"}
    assert finished == "0 something"
    view = analysis_view(store, "a")
    assert view["analysis"]["root"] == tree(50, outcome="Failure")
    assert len(view["previous_analyses"]) == 1


def test_a_refusal_names_the_error_behind_a_crowd_of_warnings(sqlite_store):
    add(sqlite_store)
    with pytest.raises(Refused) as refusal:
        save(sqlite_store, root=crowded_tree(random.Random(1)))
    assert {problem.severity for problem in refusal.value.problems} == {"error"}
