"""Trees held to their transcripts, and measures held to an independent computation."""

from datetime import datetime

import pytest

from outcome_contract.analyses.demo.stories import story
from outcome_contract.analyses.filters import Filters
from outcome_contract.analyses.sessions import upsert_session
from outcome_contract.analyses.trees import save_analysis, walk
from outcome_contract.analyses.views import analysis_view, failures_view, stats_view
from outcome_contract.checking import shape_problems
from outcome_contract.errors import Refused
from tests.support.analyses import add, events, save
from tests.support.trees import citing, segment, tree

# The sub-agent is given last, as a transcript stores it, and stands between `start` and `end`.
TRANSCRIPT = [
    {"id": "ask", "role": "user", "text": "Fix it"},
    {"id": "start", "role": "tool_call", "text": "", "call": "c", "cost_usd": 1},
    {"id": "end", "role": "tool_result", "text": "", "call": "c", "result": "succeeded"},
    {"id": "done", "role": "assistant", "text": "", "cost_usd": 2},
    {"id": "a1", "role": "assistant", "text": "", "agent": "a", "parent_call": "c", "cost_usd": 4},
    {"id": "a2", "role": "assistant", "text": "", "agent": "a", "cost_usd": 8},
]


def warnings_of(store, root):
    saved = save_analysis(store, {"session_id": "a", "root": root})
    assert saved.analysis["root"] == root
    return [(problem.code, problem.pointer, problem.severity) for problem in saved.warnings]


def costs(store):
    totals = stats_view(store, Filters())["totals"]
    return totals["cost_usd"], totals["failed_cost_usd"], totals["costed"]


@pytest.mark.parametrize(
    ("cited", "code", "ends", "cost"),
    [
        (("start", "end"), None, [], 13),
        (("start", "start"), None, [], 13),
        (("a2", "end"), None, [], 8),
        (("start", "nope"), "segment.unknown-event", ["/1"], None),
        (("", "END"), "segment.unknown-event", ["/0", "/1"], None),
        (("end", "a1"), "segment.range-order", [""], None),
        (("ask", "end"), "segment.range-outside", [""], 13),
        (("a1", "done"), "segment.range-outside", [""], 14),
    ],
)
def test_a_range_is_held_to_the_nearest_one_above_it(sqlite_store, cited, code, ends, cost):
    add(sqlite_store, transcript=TRANSCRIPT)
    between = segment("S0.0", children=[citing("S0.0.0", *cited)])
    found = warnings_of(sqlite_store, citing("S0", "start", "end", children=[between]))
    pointer = "/root/children/0/children/0/meta/event_range"
    assert found == [(code, pointer + end, "warning") for end in ends]
    view = analysis_view(sqlite_store, "a")
    assert view["ungrounded"] == ({"S0.0.0": code} if code else {})
    assert {id: measured["cost_usd"] for id, measured in view["measured"].items()} == {
        "S0": 13,
        **({"S0.0.0": cost} if cost else {}),
    }


def test_an_id_that_occurs_twice_is_read_inside_the_parents_range(sqlite_store):
    ids = ["same", "first", "second", "same", "last"]
    said = [{"id": id_, "role": "user", "text": "", "cost_usd": 2**n} for n, id_ in enumerate(ids)]
    add(sqlite_store, transcript=said)
    root = citing("S0", "second", "last", children=[citing("S0.0", "same", "last")])
    assert warnings_of(sqlite_store, root) == []
    assert analysis_view(sqlite_store, "a")["measured"]["S0.0"]["cost_usd"] == 8 + 16


def test_an_invented_tree_is_marked_and_adds_no_cost(store):
    add(store, transcript=TRANSCRIPT)
    root = citing("S0", "made", "up", "Failure", children=[citing("S0.0", "ask", "done")])
    for each, _ in walk(root):
        each["meta"]["tokens_in"] = 987_654_321
    assert len(warnings_of(store, root)) == 2
    view = analysis_view(store, "a")
    assert (view["failed"], view["unmeasured_failures"]) == (None, 1)
    assert view["claimed"] == {"S0": ["tokens_in"], "S0.0": ["tokens_in"]}
    assert costs(store) == (15, None, 0)
    [row] = failures_view(store, Filters())["rows"]
    assert (row["measured"], row["event_range"]) == (None, None)
    assert row["ungrounded"] == "segment.unknown-event"


def test_failed_work_costs_nothing_only_when_all_is_known(sqlite_store):
    unpriced = {"id": "more", "role": "assistant", "text": "", "model": "homemade"}
    covered = citing("S0.0", "a1", "a2", "Failure", children=[segment("S0.0.0", "Failure")])
    for transcript, children, expected in [
        (TRANSCRIPT, [], (15, 0, 1)),
        (TRANSCRIPT, [covered], (15, 12, 1)),
        (TRANSCRIPT, [covered, segment("S0.1", "Failure")], (15, 12, 0)),
        ([*TRANSCRIPT, unpriced], [citing("S0.0", "more", "more", "Failure")], (15, None, 0)),
        (events(2), [], (None, None, 0)),
    ]:
        add(sqlite_store, transcript=transcript)
        save(sqlite_store, root=segment(children=children))
        assert costs(sqlite_store) == expected


def test_an_analysis_gains_measures_when_its_transcript_does(store):
    bare = [{key: event[key] for key in event if key != "cost_usd"} for event in TRANSCRIPT]
    add(store, transcript=bare)
    save(store, root=citing("S0", "a2", "done", "Failure"))
    assert costs(store) == (None, None, 0)
    for _ in range(2):
        add(store, transcript=bare)
        add(store, transcript=TRANSCRIPT)
    assert costs(store) == (15, 10, 1)
    [row] = failures_view(store, Filters())["rows"]
    assert (row["measured"]["cost_usd"], row["stale"]) == (10, False)


def by_hand(events):
    usage = [event["usage"] for event in events if "usage" in event]
    cost = sum(event.get("cost_usd", 0) for event in events)
    return {
        "events": len(events),
        "usage": {key: sum(each[key] for each in usage) for key in usage[0]} if usage else None,
        "cost_usd": pytest.approx(cost) if cost else None,
        "unpriced": sum("usage" in event and "cost_usd" not in event for event in events),
        "tool_calls": sum(event["role"] == "tool_call" for event in events),
        "tool_failures": sum(event["role"] == "tool_error" for event in events),
    }


def seconds_by_hand(events):
    """The time that leads up to each event but the first, unless the user was awaited."""
    times = [datetime.fromisoformat(event["at"]).timestamp() for event in events]
    return sum(
        now - before
        for event, now, before in zip(events[1:], times[1:], times, strict=False)
        if event["role"] != "user" and event.get("result") != "cancelled"
    )


def test_measures_equal_an_independent_computation(store):
    nested = delegated = 0
    total = failed_total = 0
    for number in range(1, 13):
        session, root = story(number)
        happened = session["transcript"]  # In the order of time, which the store is not told.
        apart = sorted(happened, key=lambda event: "agent" in event)
        upsert_session(store, session | {"transcript": apart})
        assert save_analysis(store, {"session_id": session["slug"], "root": root}).warnings == []
        view = analysis_view(store, session["slug"])
        assert shape_problems(view, "analysis-view") == []
        failed = []
        for each, _ in walk(root):
            first, last = (int(id[1:]) for id in each["meta"]["event_range"])
            inside, measured = happened[first : last + 1], view["measured"][each["id"]]
            assert measured == by_hand(inside) | {"agent_s": measured["agent_s"]}
            assert measured["agent_s"] == pytest.approx(seconds_by_hand(inside), abs=0.01)
            failed += range(first, last + 1) if each["outcome"]["kind"] == "Failure" else ()
        once = [happened[at] for at in sorted(set(failed))]
        assert view["failed"] == by_hand(once) | {"agent_s": view["failed"]["agent_s"]}
        nested += len(once) < len(failed)
        delegated += any("agent" in event for event in once)
        total += sum(event.get("cost_usd", 0) for event in happened)
        failed_total += sum(event.get("cost_usd", 0) for event in once)
    assert min(nested, delegated) > 1
    assert costs(store)[:2] == pytest.approx((total, failed_total))


def test_every_superseded_reading_can_be_opened(store):
    add(store, transcript=TRANSCRIPT)
    first = save(store, root=citing("S0", "done", "done", "Failure"))
    ids = [first["id"], *(save(store, root=tree(2))["id"] for _ in range(11))]
    listed = [row["id"] for row in analysis_view(store, "a")["previous_analyses"]]
    assert listed == ids[-2:0:-1]
    assert [row["id"] for row in analysis_view(store, "a", ids[1])["previous_analyses"]] == ids[:1]
    view = analysis_view(store, "a", first["id"])
    assert (view["analysis"]["root"], view["failed"]["cost_usd"]) == (first["root"], 2)
    assert view["analysis"]["superseded_at"] is not None
    assert failures_view(store, Filters())["rows"] == []
    add(store, "other")
    with pytest.raises(Refused, match="has none with that id"):
        analysis_view(store, "other", first["id"])
