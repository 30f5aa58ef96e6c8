"""Over the demo's sessions: each figure is right, and leads to exactly the sessions it counts."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta

import pytest

from outcome_contract.analyses import demo
from outcome_contract.analyses.demo.stories import story
from outcome_contract.analyses.filters import parse_filters
from outcome_contract.analyses.filters.matching import unanalyzed_sessions
from outcome_contract.analyses.sessions import upsert_sessions
from outcome_contract.analyses.sessions.outcomes import session_journal
from outcome_contract.analyses.trees import walk
from outcome_contract.analyses.views import (
    GROUPS,
    TOOL_GROUPS,
    analysis_view,
    failures_view,
    goal_checks_view,
    ledger_view,
    stats_view,
    tools_view,
)
from outcome_contract.analyses.views.figures import interval
from outcome_contract.checking import shape_problems
from outcome_contract.store.tables import runs
from tests.support.analyses import add, add_analyzer, save

RESULTS = ("succeeded", "failed", "cancelled")


@pytest.fixture
def stories(store, clock):
    """Sessions with trees, some of which changed after they were analyzed."""
    told = [story(number, clock.now) for number in range(2, 60, 3)]
    told[1].session["goal_check"]["delegated_session_ids"] = [1]
    told[2].session["agent_root"] = "(unattributed)"
    upsert_sessions(store, [each.session for each in told])
    for session, root in told[:-2]:
        save(store, session["slug"], root)
    for (session, _), change in zip(
        told,
        [{"model": "renamed"}, {"status": "needs_input"}, {"status": "running"}],
        strict=False,
    ):
        session |= change
        upsert_sessions(store, [{"slug": session["slug"], **change}])
    add(store, told[3].session["slug"], created_at="2020-01-01T00:00:00Z")
    return told


def read(store, view, *arguments, **filters):
    return view(store, parse_filters(store, filters), *arguments)


def listed(store, figure, **more):
    """The ledger's rows for a figure's filters."""
    view = read(store, ledger_view, **figure["ledger_filters"] | more)
    assert view["counts"]["total"] == len(view["rows"])
    return view["rows"]


@pytest.mark.usefixtures("stories")
def test_each_figure_of_the_stats_leads_to_its_sessions(store):
    narrow = {"q": "sudo", "failed_segments": "2-7", "from": "2026-02-11", "to": "2026-03-05"}
    for filters, groups in (({}, GROUPS), (narrow, ["week"])):
        for group in groups:
            view = read(store, stats_view, group, **filters)
            assert shape_problems(view, "stats-view") == []
            assert len(view["rows"]) > 1
            for row in [*view["rows"], view["totals"]]:
                found = listed(store, row)
                assert len(found) == row["transcripts"]
                assert sum(each["analysis"]["segment_count"] for each in found) == row["segments"]
                cost = sum(each["measured"]["cost_usd"] for each in found)
                assert row["cost_usd"] == pytest.approx(cost)
                assert len(listed(store, row, outcome="Failure")) == row["failures"]
                assert len(listed(store, row, costed="yes")) == row["costed"]
                if not filters:
                    failures = read(store, failures_view, **row["ledger_filters"])
                    assert failures["counts"]["total"] == row["failed_segments"]
        for bar in view["failure_distribution"]:
            assert not bar["count"] or len(listed(store, bar)) == bar["count"]


def test_a_stats_row_finds_a_session_whose_model_has_changed(store):
    add(store, model="before", created_at="2026-03-08T23:59:59Z")
    save(store)
    add(store, model="after", created_at="2026-03-09T00:00:00Z")
    for group, key in (("model", "before"), ("agent_root", None), ("week", "2026-03-02")):
        [row] = read(store, stats_view, group)["rows"]
        assert (row["key"], [each["slug"] for each in listed(store, row)]) == (key, ["a"])


def calls_of(session):
    """Each call's keys, result, duration and start, read from the events one by one."""
    starts = {}
    for event in session["transcript"]:
        at = datetime.fromisoformat(event["at"])
        if event["role"] == "tool_call":
            starts[event["call"]] = event["model"], at
        elif "result" in event:
            model, start = starts[event["call"]]
            root = session["agent_root"]
            keys = {
                "tool": event["tool"],
                "model": model,
                "agent_root": None if root == "(unattributed)" else root,
                "week": str(start.date() - timedelta(days=start.weekday())),
            }
            yield keys, event["result"], (at - start).total_seconds(), start


def test_tools_equal_an_independent_computation_and_lead_to_their_sessions(store, stories):
    for group in TOOL_GROUPS:
        expected = defaultdict(list)
        for session, _ in stories:
            for keys, *call in calls_of(session):
                for key in (keys[group], "all"):
                    expected[key].append((session["slug"], *call))
        view = read(store, tools_view, group)
        assert shape_problems(view, "tools-view") == []
        rows = {row["key"]: row for row in [*view["rows"], view["totals"]]}
        assert rows.keys() == expected.keys()
        for key, calls in expected.items():
            row, counts = rows[key], Counter(result for _, result, _, _ in calls)
            assert [row[each] for each in ("total", *RESULTS)] == [
                len(calls),
                *(counts[result] for result in RESULTS),
            ]
            durations = [seconds for _, result, seconds, _ in calls if result != "cancelled"]
            assert (row["mean_s"], row["longest_s"]) == pytest.approx(
                (sum(durations) / len(durations), max(durations)), abs=0.001
            )
            failed = [(start, slug) for slug, result, _, start in calls if result == "failed"]
            first = f"{min(failed)[0]:%Y-%m-%dT%H:%M:%SZ}" if failed else None
            assert row["first_failed_at"] == first
            slugs = {each["slug"] for each in listed(store, row)}
            assert (slugs, row["sessions"]) == ({call[0] for call in calls}, len(slugs))
            slugs = {each["slug"] for each in listed(store, row, tool_result="failed")}
            assert slugs == {slug for _, slug in failed}


def test_tools_count_what_the_sessions_journals_hold(store, stories):
    lines = [line for told in stories for line in session_journal(store, told.session["slug"])]
    ended = Counter((line["operation"], line["result"]) for line in lines if "result" in line)
    rows = read(store, tools_view)["rows"]
    assert ended == Counter({(row["key"], each): row[each] for row in rows for each in RESULTS})


def test_a_call_with_no_model_time_or_result_is_not_guessed_at(store):
    transcript = [
        {"id": "1", "role": "tool_call", "text": "", "call": "c"},
        {"id": "2", "role": "tool_error", "text": "", "call": "c"},
        {"id": "3", "role": "tool_call", "text": "", "call": "d", "tool": "hung"},
    ]
    add(store, model="m", created_at="2026-03-09T00:00:00Z", transcript=transcript)
    add(store, "silent")
    for group, key in (("tool", None), ("model", "m"), ("week", "2026-03-09")):
        view = read(store, tools_view, group)
        [row] = view["rows"]
        assert (row["key"], row["total"], row["failed"]) == (key, 1, 1)
        assert (row["mean_s"], row["longest_s"], row["first_failed_at"]) == (None, None, None)
        assert [each["slug"] for each in listed(store, row)] == ["a"]
    assert view["totals"]["unstated"] == len(listed(store, row, tool_result="unstated")) == 1
    assert read(store, tools_view, model="other")["totals"]["failure_rate"] is None


def test_failures_come_costliest_first_over_every_page(store, stories):
    pages = [read(store, failures_view, page) for page in range(1, 8)]
    assert shape_problems(pages[0], "failures-view") == []
    rows = [row for page in pages for row in page["rows"]]
    assert [page["has_next_page"] for page in pages] == [n * 25 < len(rows) for n in range(1, 8)]
    assert sorted((row["slug"], row["segment_id"], row["goal"]) for row in rows) == sorted(
        (session["slug"], segment["id"], segment["goal"]["text"])
        for session, root in stories[:-2]
        for segment, _ in walk(root)
        if segment["outcome"]["kind"] == "Failure"
    )
    costs = [row["measured"]["cost_usd"] for row in rows]
    known = sorted(filter(None, costs), reverse=True)
    assert costs == known + [None] * pages[0]["counts"]["cost_unknown"]


@pytest.mark.usefixtures("stories")
def test_each_figure_of_the_goal_checks_leads_to_its_sessions(store):
    add(store, "unchecked")
    view = read(store, goal_checks_view, **{"from": "2026-01-01"})
    figures = [
        (view["resting_sessions"], {}),
        (view["checked_sessions"], {"goal_check": "checked"}),
        (view["delegated_sessions"], {"goal_work": "delegated"}),
        (view["unmet_on_own_pull_request"]["sessions"], {"goal_work": "own_pull_request"}),
        *((count, {"goal_check": verdict}) for verdict, count in view["verdicts"].items()),
    ]
    assert all(count for count, _ in figures)
    for key, counts in view["criteria"].items():
        figures += [(count, {"criterion": f"{key}:{status}"}) for status, count in counts.items()]
    for verdict in ("unmet", "pending"):
        for reason in view[f"{verdict}_reasons"]:
            held_by = ",".join(reversed(reason["criteria"]))
            figures.append((reason["sessions"], {"goal_check": verdict, "held_by": held_by}))
    for name in ("goal", "agent_root"):
        for row in view[f"by_{name}"]:
            named = {name: row["key"].replace("(none)", "(unattributed)")}
            figures.append((row["sessions"], named | {"goal_check": "checked"}))
            figures.append((row["unmet"], named | {"goal_check": "unmet"}))
    assert [(len(listed(store, view, **more)), more) for _, more in figures] == figures


def test_the_ledger_finds_the_sessions_whose_analyzer_failed(store, clock):
    for slug, errors in {
        "failed": ["x"],
        "retried": ["x", None],
        "saved": ["x"],
        "new": [],
    }.items():
        target = add(store, slug)["id"]
        for number, error in enumerate(errors):
            run = {"id": add_analyzer(store, target, f"{slug}-{number}"), "by_agent": False}
            times = dict.fromkeys(("created_at", "ended_at"), clock.now)
            with store.write() as db:
                db.execute(runs.insert(), run | times | {"error": error})
    clock.advance(seconds=1)
    save(store, "saved")
    assert [row["slug"] for row in read(store, ledger_view, analyzer="failed")["rows"]] == [
        "failed"
    ]


def test_only_archived_sessions_await_an_analysis_in_any_scope(store):
    add(store)
    add(store, "live", status="running")
    for scope, total, waiting in (("all", 2, [1]), ("archived", 1, [1]), ("analyzed", 0, [])):
        filters = parse_filters(store, {"scope": scope})
        counts = {"total": total, "analyzed": 0, "unanalyzed": len(waiting)}
        assert ledger_view(store, filters)["counts"] == counts
        with store.read() as db:
            assert db.scalars(unanalyzed_sessions(filters)).all() == waiting


def test_an_interval_says_how_little_a_few_sessions_show():
    assert [interval(*case) for case in ((81, 263), (15, 148), (0, 20), (1, 29))] == [
        [0.2553, 0.3662],
        [0.0624, 0.1605],
        [0.0, 0.1611],
        [0.0061, 0.1718],
    ]
    assert interval(7, 7)[0] < interval(91, 98)[0] < interval(91, 98)[1] < interval(7, 7)[1] == 1


def test_the_demo_has_something_for_every_mark(sqlite_store):
    demo.fill(sqlite_store)
    stats = read(sqlite_store, stats_view, "week")
    assert len(stats["rows"]) >= 7
    assert 0 < stats["totals"]["costed"] < stats["totals"]["transcripts"]
    assert read(sqlite_store, tools_view)["totals"]["cancelled"]
    weeks = read(sqlite_store, tools_view, "week", tool="docs_search")["rows"]
    assert weeks[1]["failed"] > weeks[-1]["failed"] == 0
    invented = analysis_view(sqlite_store, "demo-2")
    assert len(invented["ungrounded"]) == len(invented["claimed"]) == 1
