import threading
from contextlib import contextmanager

import pytest
from sqlalchemy import func, select

from outcome_contract.analyses.analyzer.command import Analyzer
from outcome_contract.analyses.batches import batches_view, cancel_batch, leave_all, plan_all
from outcome_contract.analyses.batches.pump import Pump
from outcome_contract.analyses.batches.watch import Watch
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.runs import analyze
from outcome_contract.analyses.runs.lifecycle import Origin, open_run
from outcome_contract.analyses.sessions import delete_session, upsert_sessions
from outcome_contract.analyses.trees import save_analysis
from outcome_contract.errors import Refused, Uncertain
from outcome_contract.store import Store
from outcome_contract.store.tables import runs
from tests.support.batches import OPERATOR, add, counts, settled, start
from tests.support.trees import tree
from tests.support.waiting import assert_ended, eventually


def most_runs_at_once(store):
    """The overlap by the database's own record, which counts a run from claim to end."""
    with store.read() as db:
        spans = db.execute(select(runs.c.created_at, runs.c.ended_at)).all()
    return max(sum(begun <= moment < ended for begun, ended in spans) for moment, _ in spans)


def test_every_kind_of_analyzer_leaves_its_item_in_the_right_state(store, analyzer):
    scripts = ["ok", "crash", "junk", "fixed", "invalid", "fenced", "ok crash", "flood"]
    ids = dict(zip(scripts, add(store, *scripts), strict=True))
    view = settled(store, start(store, concurrency=3))

    batch = view["batch"]
    assert (batch["status"], batch["progress_percent"]) == ("completed", 100)
    assert batch["finished_at"] >= batch["created_at"]
    assert counts(store, batch["id"]) == {"succeeded": 3, "failed": 5}
    errors = {item["session_id"]: item["error"] for item in view["failed_items"]}
    assert errors[ids["crash"]].startswith("The analyzer exited with status 7.")
    assert errors[ids["crash"]].endswith("noise\nthe model is out of credit")
    assert len(errors[ids["crash"]]) < 2500
    assert "status 7" in errors[ids["ok crash"]]
    assert errors[ids["junk"]].endswith("I would rather not.")
    assert "invalid twice.\n/id: " in errors[ids["invalid"]]
    assert "over 16 MiB to stdout" in errors[ids["flood"]]

    assert sorted(analyzer.started()) == sorted([*ids.values(), ids["fixed"], ids["invalid"]])
    first, retry = (e["prompt"] for e in analyzer.events("start") if e["target"] == ids["fixed"])
    assert retry.startswith(first)
    assert all(part in retry.removeprefix(first) for part in ("- /id: ", "segment.id", '"S9"'))
    assert most_runs_at_once(store) == 3


def test_concurrency_one_is_strictly_sequential_in_ledger_order(store, analyzer):
    ids = add(store, "sleep=0.05 ok", "sleep=0.05 crash", "fixed", "ok")
    settled(store, start(store, concurrency=1))
    assert analyzer.started() == [*ids[:3], *ids[2:]]
    assert (analyzer.most_at_once(), most_runs_at_once(store)) == (1, 1)


def test_an_operators_number_is_honoured_as_typed(sqlite_store, analyzer):
    add(sqlite_store, *["wait ok"] * 13)
    batch_id = start(sqlite_store, concurrency=12)
    analyzer.started(12)
    assert counts(sqlite_store, batch_id) == {"running": 12, "queued": 1}
    analyzer.release()
    assert settled(sqlite_store, batch_id)["batch"]["counts"]["succeeded"] == 13
    assert analyzer.most_at_once() == 12


def test_a_hung_analyzer_is_ended_at_three_hours(store, clock, analyzer):
    hung, _ = add(store, "hang", "ok")
    batch_id = start(store, concurrency=1)
    [hanging] = eventually(lambda: analyzer.events("hanging"))
    clock.advance(hours=2, minutes=59, seconds=59)
    assert counts(store, batch_id) == {"running": 1, "queued": 1}
    clock.advance(seconds=1)
    [failure] = settled(store, batch_id)["failed_items"]
    assert failure["session_id"] == hung
    assert "after three hours" in failure["error"]
    assert failure["error"].endswith("still thinking")
    assert counts(store, batch_id) == {"failed": 1, "succeeded": 1}
    assert_ended([hanging["pid"]])


def test_stop_cancels_the_queue_and_lets_running_analyses_land(store, analyzer):
    ids = add(store, "wait ok", "wait crash", *["ok"] * 6)
    batch_id = start(store, concurrency=2)
    analyzer.started(2)
    stopped = cancel_batch(store, batch_id)
    assert (stopped["canceled"], stopped["in_flight"]) == (6, 2)
    assert stopped["batch"]["finished_at"]
    with pytest.raises(Refused, match="already canceled"):
        cancel_batch(store, batch_id)
    analyzer.release()
    assert settled(store, batch_id)["batch"]["status"] == "canceled"
    assert counts(store, batch_id) == {"succeeded": 1, "failed": 1, "canceled": 6}
    assert sorted(analyzer.started()) == sorted(ids[:2])


def test_membership_is_frozen_and_each_member_is_judged_when_its_turn_comes(store, analyzer):
    first, saved, _reopened, deleted, in_flight = add(store, *["wait ok"] * 5, model="m")
    add(store, "ok", prefix="other-model")
    add(store, "ok", prefix="unfinished", model="m", status="running")
    batch_id = start(store, filters=Filters(model="m"), concurrency=1)
    analyzer.started(1)

    add(store, "ok", prefix="late", model="m")
    save_analysis(store, {"session_id": saved, "root": tree(1)})
    upsert_sessions(store, [{"slug": "s-2", "status": "running"}])
    delete_session(store, deleted)
    analyze(store, in_flight, OPERATOR)
    analyzer.release(first)
    eventually(
        lambda: counts(store, batch_id) == {"succeeded": 2, "failed": 1, "running": 1, "deleted": 1}
    )
    analyzer.release()

    view = settled(store, batch_id)
    assert (view["batch"]["total_count"], view["batch"]["filters"]) == (5, {"model": "m"})
    assert counts(store, batch_id) == {"succeeded": 3, "failed": 1, "deleted": 1}
    assert "its status is running" in view["failed_items"][0]["error"]
    assert analyzer.started() == [first, in_flight]
    with pytest.raises(Refused, match="already completed") as refusal:
        cancel_batch(store, batch_id)
    assert refusal.value.status == 409


def test_an_analysis_frees_its_slot_before_its_run_ends(sqlite_store, analyzer):
    ids = add(sqlite_store, "hang", *["wait ok"] * 7)
    batch_id = start(sqlite_store, concurrency=1)
    analyzer.started(1)
    save_analysis(sqlite_store, {"session_id": ids[0], "root": tree(1)})
    assert analyzer.started(2) == ids[:2]
    assert batches_view(sqlite_store)["batches"][0]["progress_percent"] == 13  # 12.5, rounded up
    cancel_batch(sqlite_store, batch_id)


def test_several_pumps_never_start_an_item_twice(store, analyzer):
    ids = add(store, *["ok"] * 24)
    batch_id = start(store, concurrency=4)
    rivals = [Store(store.url) for _ in range(3)]
    for rival in rivals:
        Pump(rival, batch_id, Analyzer.from_environment()).start()
    settled(store, batch_id)
    leave_all()
    for rival in rivals:
        rival.close()
    assert sorted(analyzer.started()) == sorted(ids)
    assert counts(store, batch_id) == {"succeeded": 24}
    assert most_runs_at_once(store) == 4


def test_only_a_watch_takes_up_work_that_was_left_and_each_run_starts_once(store, analyzer):
    ids = add(store, "wait ok", "ok", "ok")
    batch_id = start(store, concurrency=1)
    analyzer.started(1)
    leave_all()
    [single] = add(store, "ok", prefix="single")
    with store.write() as db:  # As if its process had died between the commit and the hand-over.
        open_run(
            db, single, Origin("cli", False, "cli", None), Analyzer.from_environment(), store.now()
        )
    analyzer.release()
    eventually(lambda: counts(store, batch_id) == {"succeeded": 1, "queued": 2})
    Watch(patience=3600).look(store)
    assert (Pump.running, analyzer.started()) == (set(), ids[:1])

    for _ in range(2):
        Watch(patience=0).look(store)
    settled(store, batch_id)
    eventually(lambda: len(analyzer.events("end")) >= 4)
    assert sorted(analyzer.started()) == sorted([*ids, single])


def test_planning_and_refusals_create_nothing(store, analyzer):
    with pytest.raises(Refused, match="has no archived session"):
        start(store)
    add(store, "ok", "ok")
    assert plan_all(store, Filters(), OPERATOR)["count"] == 2
    with pytest.raises(Refused, match="has 2 unanalyzed sessions"):
        start(store, expected_count=3)
    with pytest.raises(Refused, match="below 1"):
        start(store, concurrency=0)
    with pytest.raises(Refused, match="no such batch"):
        cancel_batch(store, 1)
    assert batches_view(store)["batches"] == []
    with store.read() as db:
        assert db.scalar(select(func.count()).select_from(runs)) == 0


def test_a_large_plan_is_estimated_closely(sqlite_store, analyzer):
    transcript = [{"id": f"e{n}", "role": "user", "text": "word " * 100} for n in range(10)]
    add(sqlite_store, *[""] * 500, transcript=transcript)
    exact = plan_all(sqlite_store, Filters(), OPERATOR)
    add(sqlite_store, "", prefix="one-more", transcript=transcript)
    estimate = plan_all(sqlite_store, Filters(), OPERATOR)
    assert (exact["bytes_exact"], estimate["bytes_exact"], estimate["count"]) == (True, False, 501)
    assert estimate["bytes"] == pytest.approx(exact["bytes"], rel=0.05)


def test_a_claim_whose_commit_is_in_doubt_is_still_run(store, analyzer, monkeypatch):
    ids, write = add(store, "ok", "ok"), store.write

    @contextmanager
    def unconfirmed(*arguments, **options):
        with write(*arguments, **options) as db:
            yield db
        if isinstance(threading.current_thread(), Pump):
            raise Uncertain("commit-unconfirmed", "the database", "lost", receipt="1", check="c")

    monkeypatch.setattr(store, "write", unconfirmed)
    batch_id = start(store, concurrency=1)
    assert settled(store, batch_id)["batch"]["counts"]["succeeded"] == 2
    assert analyzer.started() == ids
