"""Codex: how calls ended, usage, teams and its oldest files."""

import json

import pytest

from tests.support.transcripts import LONG_AGO, codex, event_msg, item, message, uuid, write


def output(text):
    return item("function_call_output", call_id="c", output=text)


def command(code):
    done = {"type": "CommandExecution", "id": "x", "command": ["make"], "exit_code": code}
    return event_msg("item_completed", item=done)


@pytest.mark.parametrize(
    ("lines", "result", "code"),
    [
        ([output(json.dumps({"output": "", "metadata": {"exit_code": 2}}))], "failed", 2),
        ([output("Wall time: 1 seconds\nProcess exited with code 1\nOutput:\n")], "failed", 1),
        ([output("Exit code: 0\nOutput:\nProcess exited with code 1")], "succeeded", 0),
        ([output("failed in sandbox: denied")], "failed", None),
        ([output("apply_patch verification failed: no such file")], "failed", None),
        ([output("exec command rejected by user")], "cancelled", None),
        ([output("Wall time: 3 seconds\naborted by user")], "cancelled", None),
        ([output("Script failed\nOutput:\n")], "failed", None),
        ([command(1), command(0), output("Script completed\nOutput:\n")], "failed", 1),
        ([command(0), output("Script completed\nOutput:\n")], "succeeded", None),
        ([event_msg("patch_apply_end", call_id="c", success=False), output("x")], "failed", None),
        ([output("x"), event_msg("exec_command_end", call_id="c", exit_code=3)], "failed", 3),
        (
            [
                event_msg("mcp_tool_call_end", call_id="c", result={"Ok": {"isError": 1}}),
                output(""),
            ],
            "failed",
            None,
        ),
    ],
)
def test_how_a_call_ended(importer, tmp_path, lines, result, code):
    call = item("function_call", name="exec", arguments="{}", call_id="c")
    _, ended = importer.only(codex(tmp_path, 1, [call, *lines]))["events"]
    assert (ended["result"], ended.get("exit_code"), ended["tool"]) == (result, code, "exec")
    assert (ended["role"] == "tool_error") == (result == "failed")


def test_each_reply_is_counted_once_without_its_cached_input(importer, tmp_path):
    usage = {"input_tokens": 100, "cached_input_tokens": 70, "output_tokens": 5}

    def count(total):
        info = {"last_token_usage": usage, "total_token_usage": {"total_tokens": total}}
        return event_msg("token_count", info=info)

    lines = [message("assistant", "A"), count(105), count(105), event_msg("token_count")]
    lines += [
        message("assistant", "B"),
        {"type": "token_usage_record", "payload": {"usage": usage}},
    ]
    session = importer.only(codex(tmp_path, 1, [*lines, count(210)]))
    assert [list(event["usage"].values()) for event in session["events"]] == [[30, 5, 70, 0]] * 2


def test_only_the_words_of_a_person_are_a_prompt(importer, tmp_path):
    from_editor = "# Context from my IDE setup:\n\n## My request for Codex:\nAdd a route"
    lines = [
        message("user", "<recommended_plugins>none</recommended_plugins>"),
        message("user", "<user_shell_command>ls</user_shell_command>"),
        message("user", from_editor),
        event_msg("user_message", message=from_editor),
        event_msg("turn_aborted", reason="interrupted"),
    ]
    session = importer.only(codex(tmp_path, 1, lines))
    assert [event["role"] for event in session["events"]] == ["system", "system", "user", "system"]
    assert session["title"] == "Add a route"


def test_a_sub_agent_starts_at_its_own_lines_and_stands_at_its_call(importer, tmp_path):
    prompt = message("user", "Count")
    spawn = item("function_call", name="spawn_agent", arguments="{}", call_id="c")
    codex(tmp_path, 1, [prompt, spawn, output(json.dumps({"agent_id": uuid(2)}))])
    task = item("agent_message", author="/root", recipient="/root/a", content=[{"text": "Go"}])
    codex(tmp_path, 2, [prompt, task], parent=1, subagent_history_start_ordinal=2)
    events = importer.only(tmp_path)["events"]
    assert [event["role"] for event in events] == ["user", "tool_call", "system", "tool_result"]
    assert events[2]["text"] == "From /root to /root/a: Go"


def test_the_oldest_files_have_bare_items(importer, tmp_path):
    header = {"id": "old", "timestamp": LONG_AGO, "instructions": None}
    items = [message("user", "Slice")["payload"], message("assistant", "Sliced")["payload"]]
    path = write(tmp_path / "old.jsonl", [header, {"record_type": "state"}, *items])
    assert importer.said(path) == [("user", "Slice"), ("assistant", "Sliced")]
