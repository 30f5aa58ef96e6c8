"""Events that a caller gives: their measures, ranges of them, and their journal."""

import json

import pytest

from outcome_contract.analyses.sessions import check_record, show_session, transcript_page
from outcome_contract.analyses.sessions.threads import MAX_TEXT_BYTES
from outcome_contract.analyses.views import analysis_view
from outcome_contract.errors import Refused
from outcome_contract.store import open_store
from tests.support.analyses import add, save
from tests.support.programs import outcomes
from tests.support.surfaces import everywhere, serving


def at(second):
    return f"2026-03-01T09:00:{second:02}Z"


EVENTS = [
    {"id": "ask", "role": "user", "text": "PRIVATE", "at": at(0)},
    {"id": "call", "role": "tool_call", "text": "PRIVATE", "at": at(1), "call": "c", "tool": "Task"}
    | {"model": "m", "usage": {"input": 7, "output": 2}, "cost_usd": 0.5},
    {"id": "end", "role": "tool_result", "text": "PRIVATE", "at": at(9), "call": "c"}
    | {"result": "succeeded"},
    {"id": "sub", "role": "tool_call", "text": "PRIVATE", "at": at(2), "call": "d", "model": "m"}
    | {"tool": "3D/Print", "agent": "x", "parent_call": "c"},
    {"id": "fail", "role": "tool_result", "text": "PRIVATE", "at": at(4), "call": "d"}
    | {"result": "failed", "exit_code": 2, "agent": "x"},
    {"id": "open", "role": "tool_call", "text": "PRIVATE", "call": "e", "tool": "Bash"},
]


def test_a_session_is_measured(store):
    check_record({"slug": "a", "transcript": EVENTS})
    assert add(store, transcript=EVENTS)["measured"] == {
        "events": 6,
        "agent_s": 9,
        "cost_usd": 0.5,
        "unpriced": 1,
        "tool_calls": 3,
        "tool_failures": 1,
        "usage": {"input": 7, "output": 2, "cache_read": 0, "cache_write": 0},
    }
    add(store, transcript=EVENTS[:1])
    assert show_session(store, "a")["measured"]["cost_usd"] is None


def test_only_a_change_in_what_was_said_makes_an_analysis_stale(sqlite_store):
    bare = {"id": "e", "role": "user", "text": "abc"}
    add(sqlite_store, transcript=[bare])
    save(sqlite_store)
    for change, stale in (({"at": at(0)}, False), ({"text": "xyz"}, True)):
        add(sqlite_store, transcript=[bare | change])
        assert analysis_view(sqlite_store, "a")["analysis"]["stale"] == stale


def test_a_range_has_the_sub_agents_that_its_calls_started(store):
    add(store, transcript=EVENTS)

    def pages(first, last):
        total = transcript_page(store, "a", 1, first, last)["total_pages"]
        read = (transcript_page(store, "a", n + 1, first, last) for n in range(total))
        return [(page["agent"], [event["id"] for event in page["events"]]) for page in read]

    assert pages(None, "call") == [(None, ["ask", "call"]), ("x", ["sub", "fail"])]
    assert pages("fail", None) == [("x", ["fail"]), (None, ["end", "open"])]
    assert pages("ask", "ask") == [(None, ["ask"])]
    with pytest.raises(Refused, match="no event with that id"):
        pages("ask", "nothing")
    with pytest.raises(Refused, match="its first event comes after its last"):
        pages("end", "ask")


@pytest.mark.parametrize(
    ("more", "pointer"),
    [
        ({"tool": "a\0"}, "/transcript/0/tool"),
        ({"at": "0000-01-01T00:00:00Z"}, "/transcript/0/at"),
        ({"usage": {"input": -1}}, "/transcript/0/usage/input"),
        ({"text": "x" * (MAX_TEXT_BYTES + 1)}, "/transcript"),
    ],
    ids=["name", "time", "count", "size"],
)
def test_an_event_that_cannot_be_stored_is_refused(more, pointer):
    with pytest.raises(Refused) as refused:
        check_record({"slug": "a", "transcript": [EVENTS[0] | more]})
    assert [problem.pointer for problem in refused.value.problems] == [pointer]


def test_ended_calls_make_a_valid_journal_without_text(tmp_path):
    add(open_store(), transcript=EVENTS)
    done = outcomes("sessions", "journal", "a")
    assert done.stderr == "Left out, with no stated result: 1 call.\n"
    printed = done.stdout
    _, *entries = map(json.loads, printed.splitlines())
    assert [(e["operation"], e["result"], e["durationMs"]) for e in entries] == [
        ("tool_3d_print", "failed", 2000),
        ("task", "succeeded", 8000),
    ]
    assert entries[0]["evidence"]["exitCode"] == 2
    assert "PRIVATE" not in printed
    (tmp_path / "calls.jsonl").write_text(printed)
    assert outcomes("validate", "--strict", tmp_path / "calls.jsonl").returncode == 0


def test_a_range_is_the_same_on_every_surface():
    add(open_store(), transcript=EVENTS)
    with serving() as server:
        page = everywhere(
            server,
            cli=["sessions", "transcript", "a", "--from-event", "sub", "--to-event", "fail"],
            http=("GET", "sessions/a/transcript?from_event=sub&to_event=fail", None),
            mcp=(
                "get_session_transcript",
                {"session_id": "a", "from_event": "sub", "to_event": "fail"},
            ),
        )
    assert [event["role"] for event in page["events"]] == ["tool_call", "tool_error"]
