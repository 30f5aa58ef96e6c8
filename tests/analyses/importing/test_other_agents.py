"""Gemini CLI, ATIF, the results and sub-agents of pi and Zi, and formats that are only named."""

import json

import pytest

from tests.support.transcripts import LONG_AGO, entry, pi, uuid, write, zi

HEADER = {"sessionId": "g", "projectHash": "h", "startTime": LONG_AGO}
ASK = {"id": "u", "type": "user", "content": [{"text": "Build"}]}
TOKENS = {"input": 100, "cached": 60, "output": 5, "thoughts": 7}
REPLY = {"id": "r", "type": "gemini", "content": "Running", "tokens": TOKENS, "model": "m"}


def shell(name, status, output):
    result = [{"functionResponse": {"response": {"output": output}}}]
    return {"id": name, "name": "run_shell_command", "args": {}, "status": status, "result": result}


CALLS = [
    shell("a", "success", "Output: no rule\nExit Code: 2\nProcess Group PGID: 7"),
    shell("b", "success", "Output: Exit Code: 1\nis only text\nProcess Group PGID: 8"),
    shell("c", "cancelled", ""),
]


def document(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value, indent=2))
    return path


def test_gemini_gives_the_same_session_in_both_forms(importer, tmp_path):
    whole = REPLY | {"toolCalls": CALLS}
    old = document(tmp_path / "old/session-1.json", HEADER | {"messages": [ASK, whole]})
    session = importer.only(old.parent)
    assert [(e["role"], e.get("result"), e.get("exit_code")) for e in session["events"][5:]] == [
        ("tool_error", "failed", 2),
        ("tool_result", "succeeded", None),
        ("tool_result", "cancelled", None),
    ]
    assert list(session["measured"]["usage"].values()) == [40, 12, 60, 0]
    lines = [HEADER, ASK, REPLY | {"content": "Run"}, whole, {"$set": {"messages": [ASK, REPLY]}}]
    assert importer(write(tmp_path / "new.jsonl", lines)).sessions[0].change == "unchanged"


def test_gemini_keeps_what_a_rewind_or_a_summary_replaced_once(importer, tmp_path):
    again = [
        {"id": "s", "type": "user", "content": "So far: a build."},
        {"id": "t", "type": "gemini", "content": "Got it. Thanks for the additional context!"},
        ASK | {"id": "copy"},
    ]
    lines = [HEADER, ASK, REPLY, {"$rewindTo": "r"}, {"$set": {"messages": again}}]
    roles = [role for role, _ in importer.said(write(tmp_path / "g.jsonl", lines))]
    assert roles == ["user", "assistant", "system", "system"]


def trajectory(path, *steps, **more):
    head = {"schema_version": "ATIF-v1.7", "session_id": "s", "agent": {"name": "Open Hands"}}
    return document(path, head | {"steps": steps} | more)


def test_atif_is_one_session_with_its_continuation_and_sub_agents(importer, tmp_path):
    ask = {"source": "user", "message": "Build"}
    copied = ask | {"is_copied_context": True}
    references = [{"trajectory_path": name} for name in ("helper.json", "../outside.json")]
    delegate = {
        "source": "agent",
        "tool_calls": [{"tool_call_id": "c", "function_name": "delegate", "arguments": {}}],
        "observation": {"results": [{"content": "Back", "subagent_trajectory_ref": references}]},
        "metrics": {"prompt_tokens": 10, "cached_tokens": 4, "cost_usd": 0.5},
    }
    folder = tmp_path / "run"
    trajectory(tmp_path / "outside.json", {"source": "agent", "message": "Outside"})
    trajectory(folder / "helper.json", copied, {"source": "agent", "message": "Helped"})
    trajectory(folder / "trajectory.cont-1.json", copied, {"source": "agent", "message": "Done"})
    main = trajectory(
        folder / "trajectory.json", ask, delegate, continued_trajectory_ref="trajectory.cont-1.json"
    )
    document(folder / "config.json", {"other": True})
    session = importer.only(main)
    assert (session["slug"], session["agent_runtime"]) == ("atif-open-hands-s", "open-hands")
    texts = [event["text"] for event in session["events"]]
    assert texts == ["Build", "delegate {}", "Helped", "Back", "Done"]
    assert (session["measured"]["cost_usd"], session["measured"]["tool_failures"]) == (0.5, None)
    again = importer(folder)
    assert ([each.change for each in again.sessions], again.skipped) == (["unchanged"], [])


def test_pi_states_its_own_cost_and_an_abort_is_no_failure(importer, tmp_path):
    calls = [{"type": "toolCall", "id": name, "name": "bash"} for name in "ab"]
    usage = {"input": 5, "cost": {"total": 0.125}}
    entries = [
        entry("assistant", calls, model="claude-sonnet-4-5", usage=usage),
        entry("toolResult", "so far\n\nCommand aborted", toolCallId="b", isError=True),
        entry("toolResult", "no\n\nCommand exited with code 3", toolCallId="a", isError=True),
    ]
    session = importer.only(pi(tmp_path, 1, entries))
    ended = [(e["call"], e["result"], e.get("exit_code")) for e in session["events"][2:]]
    assert ended == [("b", "cancelled", None), ("a", "failed", 3)]
    assert session["measured"]["cost_usd"] == 0.125


def test_a_zi_sub_agent_joins_its_parent_without_the_turns_that_it_inherited(importer, tmp_path):
    spawn = entry("assistant", [{"type": "toolCall", "id": "c", "name": "spawn_agent"}])
    zi(tmp_path, 1, [entry("user", "Audit"), spawn, entry("toolResult", "Started", toolCallId="c")])
    agent = {"parentSessionId": uuid(1), "parentEntryId": "e1"}
    zi(tmp_path, 2, [entry("user", "Audit"), entry("custom", "Count the jars")], agent=agent)
    assert [(e["text"], e.get("agent")) for e in importer.only(tmp_path)["events"][1:]] == [
        ("spawn_agent null", None),
        ("Count the jars", uuid(2)),
        ("Started", None),
    ]


@pytest.mark.parametrize(
    ("name", "content", "called"),
    [
        ("a.jsonl", '{"role":"user","message":{"content":[]}}\n', "Cursor"),
        ("a.jsonl", '{"resourceSpans":[]}\n', "OpenTelemetry"),
        ("a.traj", '{\n"trajectory": [],\n"info": {}\n}', "SWE-agent"),
        ("opencode.db", "SQLite format 3\0", "OpenCode"),
    ],
)
def test_a_format_that_is_not_read_is_named(importer, tmp_path, name, content, called):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / name).write_text(content)
    [skipped] = importer(tmp_path / "in").skipped
    assert called in skipped.reason
