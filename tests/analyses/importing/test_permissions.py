"""A wait for a permission that was granted is not work, where the file says when the tool ran."""

import json

import pytest

from outcome_contract.analyses.events import Timeline, tool_calls
from tests.support.transcripts import called, claude_code, codex, item, returned, said


def at(second):
    return {"timestamp": f"2026-03-01T09:{second // 60:02}:{second % 60:02}.000Z"}


def times(importer, path):
    """The agent's seconds, and the seconds of each call."""
    session = importer.only(path)
    calls = tool_calls(Timeline(session["events"]))
    return session["measured"]["agent_s"], [call.duration_ms / 1000 for call in calls]


def progress(call, second, elapsed):
    data = {"type": "bash_progress", "elapsedTimeSeconds": elapsed}
    return {"type": "progress", "data": data, "parentToolUseID": call, **at(second)}


@pytest.mark.parametrize(
    ("mode", "expected"), [("default", (21, [20])), ("bypassPermissions", (621, [620]))]
)
def test_claude_code_says_how_long_a_command_has_run(importer, tmp_path, mode, expected):
    lines = [said("user", "Go", permissionMode=mode), called("t") | at(1)]
    lines += [progress("t", 604, 3), progress("t", 605, 4), returned("t", "Built") | at(621)]
    assert times(importer, claude_code(tmp_path, 1, lines)) == expected


def test_a_call_that_waits_for_its_sibling_hides_none_of_that_ones_work(importer, tmp_path):
    lines = [said("user", "Go"), called("a", "Edit") | at(1), called("b", "WebFetch") | at(2)]
    fetched = returned("b", "Page", toolUseResult={"durationMs": 5000})
    lines += [returned("a", "Edited") | at(30), fetched | at(100)]
    assert times(importer, claude_code(tmp_path, 1, lines)) == (35, [29, 5])


HEADED = "Chunk ID: 1\nWall time: 4.0000 seconds\nProcess exited with code 0\nOutput:\n"
WRAPPED = json.dumps({"output": "", "metadata": {"exit_code": 0, "duration_seconds": 4.0}})


@pytest.mark.parametrize(
    ("policy", "output", "calls", "seconds"),
    [
        ("on-request", HEADED, "a", 4),
        ("untrusted", WRAPPED, "a", 4),
        ("never", HEADED, "a", 300),
        ("on-request", "Output:\nWall time: 4 seconds", "a", 300),
        ("on-request", HEADED, "ab", 300),
    ],
)
def test_codex_says_how_long_a_command_ran(importer, tmp_path, policy, output, calls, seconds):
    lines = [{"type": "turn_context", "payload": {"approval_policy": policy}}]
    lines += [item("function_call", name="shell", call_id=call) for call in calls]
    lines += [item("function_call_output", call_id=call, output=output) | at(300) for call in calls]
    assert times(importer, codex(tmp_path, 1, lines)) == (seconds, [seconds] * len(calls))
