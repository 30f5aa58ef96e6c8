"""The order of a session's events, and the measures of any run of them."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from outcome_contract.analyses.events import Span, Timeline, tally_calls

START = datetime(2026, 3, 1, 9, tzinfo=UTC)


def event(name, role, second=None, **more):
    at = {} if second is None else {"at": (START + timedelta(seconds=second)).isoformat()}
    return {"id": name, "role": role, "text": "", **at, **more}


def seconds(*events):
    timeline = Timeline(events)
    return timeline.measure(timeline.whole)["agent_s"]


TEAM = Timeline(
    [
        event("ask", "user", 0),
        event("first", "tool_call", 1, call="a", tool="Agent"),
        event("second", "tool_call", 2, call="b", tool="Agent"),
        event("done", "tool_result", 30, call="a", result="succeeded"),
        event("lost", "assistant", 3, agent="a-lost", parent_call="nowhere"),
        event("x1", "tool_call", 2, agent="x", parent_call="a", call="c", tool="Agent"),
        event("x2", "tool_error", 22, agent="x", call="c", cost_usd=0.25),
        event("deep", "assistant", 3, agent="d", parent_call="c", cost_usd=0.5),
        event("y1", "system", 3, agent="y", parent_call="b"),
        event("y2", "assistant", 18, agent="y", model="m"),
    ]
)


def test_a_sub_agent_stands_at_its_call_or_else_last():
    assert [
        (event["id"], depth) for event, depth in zip(TEAM.events, TEAM.depths, strict=True)
    ] == [
        *(("ask", 0), ("first", 0), ("x1", 1), ("deep", 2), ("x2", 1)),
        *(("second", 0), ("y1", 1), ("y2", 1), ("done", 0), ("lost", 1)),
    ]


def test_a_call_is_measured_with_the_sub_agents_that_it_started():
    assert TEAM.measure(TEAM.span("first", "first")) == {
        "events": 4,
        "agent_s": 20,
        "usage": None,
        "cost_usd": 0.75,
        "unpriced": 0,
        "tool_calls": 2,
        "tool_failures": 1,
    }
    assert TEAM.measure(TEAM.span("y1", "y2"))["agent_s"] == 15
    assert TEAM.measure(TEAM.whole)["agent_s"] == 30
    assert (TEAM.span("done", "ask"), TEAM.span("ask", "nothing")) == (None, None)


def test_sub_agents_may_nest_deeply_or_name_each_other():
    chain = [
        event(f"e{n}", "tool_call", agent=f"a{n}", call=f"c{n}", parent_call=f"c{(n - 1) % 3000}")
        for n in range(3000)
    ]
    assert max(Timeline(chain).depths) == 3000


def test_waiting_for_the_user_is_not_work():
    turn = [event("a", "user", 0), event("b", "assistant", 5)]
    context = event("c", "system", 900)
    assert seconds(*turn, context, event("d", "user", 900), event("e", "assistant", 902)) == 7
    call = event("c", "tool_call", 6, call="t")
    assert seconds(*turn, call, event("d", "tool_result", 900, call="t", result="cancelled")) == 6
    typed = event("d", "user", 20)
    assert (
        seconds(*turn, call, typed, event("e", "tool_result", 60, call="t", result="failed")) == 60
    )
    assert seconds(*turn, call, event("d", "user", 86_400)) == 6
    assert seconds(*turn, event("c", "assistant", 2), event("d", "assistant", 8)) == 8


def test_a_sub_agents_wait_is_its_parents_unless_other_work_goes_on():
    def delegating(call, began, ended, **more):
        return [
            event(f"{call}1", "tool_call", began, call=call, tool="Agent", **more),
            event(f"{call}2", "tool_result", ended, call=call, result="succeeded", **more),
        ]

    def refused(call, began, ended):
        return [
            event("ask", "tool_call", began, agent=f"of {call}", call="q", parent_call=call),
            event("no", "tool_result", ended, agent=f"of {call}", call="q", result="cancelled"),
        ]

    a, b = delegating("a", 0, 1000), delegating("b", 0, 1000)
    assert seconds(*a, *refused("a", 10, 910)) == 100
    nested = delegating("c", 5, 990, agent="child", parent_call="a")
    assert seconds(*a, *nested, *refused("c", 10, 910)) == 100
    both = [a[0], b[0], a[1], b[1], *refused("a", 10, 910)]
    assert seconds(*both) == 1000
    assert seconds(*both, *refused("b", 510, 950)) == 600


def test_what_is_not_stated_is_null():
    timeline = Timeline([event("a", "tool_call"), event("b", "tool_result")])
    assert timeline.measure(timeline.whole) == {
        **dict.fromkeys(("agent_s", "usage", "cost_usd", "tool_failures")),
        "events": 2,
        "unpriced": 0,
        "tool_calls": 1,
    }


def test_any_spans_agree_with_counting_their_events_one_by_one():
    chance = random.Random(5)
    events = [
        event(
            f"e{n}", "assistant", n, usage={"output": n}, **({"cost_usd": n / 8} if n % 3 else {})
        )
        for n in range(400)
    ]
    timeline = Timeline(events)
    for _ in range(200):
        spans = [Span(*sorted(chance.sample(range(401), 2))) for _ in range(chance.randint(1, 3))]
        inside = {n for span in spans for n in range(*span)}
        gaps = {n for span in spans for n in range(span.start + 1, span.stop)}
        measured = timeline.measure(*spans)
        assert (measured["events"], measured["agent_s"]) == (len(inside), len(gaps))
        assert measured["usage"]["output"] == sum(inside)
        assert measured["unpriced"] == sum(n % 3 == 0 for n in inside)
        assert (measured["cost_usd"] or 0) == pytest.approx(sum(n / 8 for n in inside if n % 3))


def test_calls_are_tallied_by_tool_model_and_week():
    timeline = Timeline(
        [
            event("a", "tool_call", 0, call="1", tool="Bash", model="m"),
            event("b", "tool_call", 1, call="2", tool="Bash"),
            event("c", "tool_call", 1, call="3", tool="Bash"),
            event("d", "tool_error", 3, call="2"),
            event("e", "tool_result", 500, call="1", result="cancelled"),
        ]
    )
    failed_at = START + timedelta(seconds=1)
    assert list(tally_calls(timeline)) == [
        {"tool": "Bash", "model": "m", "week": "2026-02-23", "total": 3, "succeeded": 0}
        | {"failed": 1, "cancelled": 1, "timed": 1, "total_ms": 2000, "longest_ms": 2000}
        | {"first_failed_at": failed_at, "last_failed_at": failed_at}
    ]
