"""Claude Code: who said what, how calls ended, what replies cost, and sub-agents."""

from datetime import datetime

import pytest
from genai_prices import Usage, calc_price

from tests.support.transcripts import LONG_AGO, called, claude_code, returned, said, uuid


def queue(operation, content=None):
    return {"type": "queue-operation", "operation": operation, "content": content}


def attached(prompt, mode="prompt"):
    command = {"type": "queued_command", "prompt": prompt, "commandMode": mode}
    return {"type": "attachment", "attachment": command}


def reply(name, content, model="claude-sonnet-4-5", **usage):
    return {
        "type": "assistant",
        "message": {"id": name, "model": model, "content": content, "usage": usage},
    }


NOTICE = "<task-notification>done</task-notification>"


@pytest.mark.parametrize(
    ("lines", "prompts"),
    [
        ([queue("enqueue", "A")], ["A"]),
        ([queue("enqueue", "A"), queue("remove")], ["A"]),
        ([queue("enqueue", "A"), queue("remove", "A"), attached("A")], ["A"]),
        ([queue("enqueue", "A"), attached("A"), queue("remove")], ["A"]),
        ([attached("A")], ["A"]),
        ([queue("enqueue", "A"), queue("dequeue"), said("user", "A")], ["A"]),
        ([queue("enqueue", "A"), queue("popAll", "A"), said("user", "AB")], ["AB"]),
        ([queue("enqueue", "A"), queue("remove"), said("user", "A")], ["A", "A"]),
        ([queue("enqueue", "A"), queue("remove"), attached("A")] * 2, ["A", "A"]),
        (
            [*(queue("enqueue", x) for x in "AB"), *[queue("dequeue")] * 2, said("user", "A\nB")],
            ["A\nB"],
        ),
        ([queue("enqueue", NOTICE), queue("remove"), attached(NOTICE, "task-notification")], []),
        ([said("user", NOTICE), said("user", "[Request interrupted by user]")], []),
        ([said("user", "<ide_selection>x</ide_selection>\nWhy?")], ["Why?"]),
        ([said("user", "<bash-input>ls</bash-input>"), said("user", "<bash-stdout>a")], ["!ls"]),
        ([said("user", "<div> is not closed")], ["<div> is not closed"]),
    ],
)
def test_what_a_person_said_is_kept_once(importer, tmp_path, lines, prompts):
    events = importer.said(claude_code(tmp_path, 1, [said("assistant", "Hi"), *lines]))
    assert [text for role, text in events if role == "user"] == prompts


def test_a_slash_command_is_a_title_unless_it_changes_a_setting(importer, tmp_path):
    lines = [
        said("user", "<command-name>/model</command-name><command-args>opus</command-args>"),
        said("user", "<command-name>/audit</command-name>\n<command-args>the till</command-args>"),
        said("user", "yes"),
    ]
    assert importer.only(claude_code(tmp_path, 1, lines))["title"] == "/audit the till"


def test_results_are_tied_to_their_calls_and_a_refusal_is_no_failure(importer, tmp_path):
    outputs = {
        "Read": "The user doesn't want to proceed with this tool use.",
        "Edit": "<tool_use_error>Sibling tool call errored</tool_use_error>",
        "Bash": "Exit code 2\nlog: The user doesn't want to proceed",
    }
    lines = [called(tool, tool) for tool in sorted(outputs)]
    lines += [returned(tool, output, error=True) for tool, output in outputs.items()]
    events = importer.only(claude_code(tmp_path, 1, lines))["events"][3:]
    assert [(e["tool"], e["role"], e["result"], e.get("exit_code")) for e in events] == [
        ("Read", "tool_result", "cancelled", None),
        ("Edit", "tool_result", "cancelled", None),
        ("Bash", "tool_error", "failed", 2),
    ]


def test_errors_of_the_api_and_of_hooks_are_system_events(importer, tmp_path):
    retry = {"error": {"status": 529, "headers": {"cookie": "x"}}, "retryAttempt": 1}
    lines = [
        {"type": "system", "subtype": "api_error", "maxRetries": 9, **retry},
        said("assistant", "API Error: busy", isApiErrorMessage=True),
        {"type": "system", "subtype": "stop_hook_summary", "hookErrors": ["lint"]},
    ]
    assert importer.said(claude_code(tmp_path, 1, lines)) == [
        ("system", "API error: 529 (retry 1 of 9)"),
        ("system", "API Error: busy"),
        ("system", "A stop hook failed: lint"),
    ]


@pytest.mark.parametrize("cached", [0, 198_990, 198_991, 900_000])
def test_a_reply_counts_once_at_the_price_that_the_library_gives(importer, tmp_path, cached):
    usage = {"input_tokens": 10, "cache_read_input_tokens": cached}
    usage |= {"cache_creation_input_tokens": 1000}
    usage |= {"cache_creation": {"ephemeral_1h_input_tokens": 400}}
    lines = [
        reply("a", [{"type": "thinking"}], output_tokens=1, **usage),
        reply("a", "Done", output_tokens=80, **usage),
        reply("b", [{"type": "thinking"}], "unknown-model", output_tokens=5),
    ]
    session = importer.only(claude_code(tmp_path, 1, lines))
    counts = {"cache_read_tokens": cached, "cache_write_tokens": 1000, "cache_write_1h_tokens": 400}
    price = calc_price(
        Usage(input_tokens=1010 + cached, output_tokens=80, **counts),
        "claude-sonnet-4-5",
        genai_request_timestamp=datetime.fromisoformat(LONG_AGO),
    )
    measured = session["measured"]
    assert measured["cost_usd"] == pytest.approx(float(price.total_price))
    assert (list(measured["usage"].values()), measured["unpriced"]) == ([10, 85, cached, 1000], 1)


def test_the_model_is_the_one_that_replied_most(importer, tmp_path):
    lines = [reply(f"r{n}", "Step", model) for n, model in enumerate(["old", "old", "new"])]
    assert importer.only(claude_code(tmp_path, 1, lines))["model"] == "old"


@pytest.mark.parametrize("cwd", ["/code/shop/.worktrees/2", "C:\\shop\\.claude\\worktrees\\2\\api"])
def test_a_worktree_belongs_to_its_repository(importer, tmp_path, cwd):
    assert importer.only(claude_code(tmp_path, cwd=cwd))["agent_root"] == "shop"


def test_a_summary_is_kept_whole(importer, tmp_path):
    summary = "Notes. " * 1500 + "End"
    path = claude_code(tmp_path, 1, [said("user", summary, isCompactSummary=True)])
    assert importer.said(path) == [("system", summary)]


def progress(agent, call, line):
    data = {"type": "agent_progress", "agentId": agent, "message": line}
    return {"type": "progress", "parentToolUseID": call, "data": data}


def test_sub_agents_stand_at_their_calls_with_a_file_or_without(importer, tmp_path):
    mirrored = reply("m", "Mirrored", output_tokens=3) | {"uuid": "m1"}
    lines = [
        *(called(f"t{n}", "Agent", prompt=f"Task {n}") for n in range(3)),
        progress("b", "t1", mirrored),
        progress("b", "t1", mirrored),
        progress("c", "t0", said("assistant", "Named", uuid="c0")),
        returned("t0", "Back", toolUseResult={"agentId": "c"}),
    ]
    named = claude_code(tmp_path, 1, [said("assistant", "Named"), said("user", "More")], agent="c")
    claude_code(tmp_path, 1, [said("user", "Task 2")], agent="a")
    main = claude_code(tmp_path, 1, lines)
    session = importer.only(main)
    assert [(event["text"][:8], event.get("agent")) for event in session["events"]] == [
        *(('Agent {"', None), ("Named", "c"), ("More", "c")),
        *(('Agent {"', None), ("Mirrored", "b")),
        *(('Agent {"', None), ("Task 2", "a"), ("Back", None)),
    ]
    assert session["measured"]["usage"]["output"] == 3
    named.unlink()
    claude_code(tmp_path, 1, [*lines, said("user", "Thanks")])
    assert importer.only(main)["events"][:-1] == session["events"]


def test_records_of_an_unknown_type_are_counted_and_named(importer, tmp_path):
    lines = [said("user", "Hi"), {"type": "hologram"}, {"type": "hologram"}, {"type": "mode"}]
    path = claude_code(tmp_path, 1, lines)
    for imported in (importer(path), importer(path)):
        assert imported.unknown_records == 2
        assert imported.warnings[0].reason == "left out 2 records of an unknown type: hologram (2)"


def test_two_records_on_one_line_are_both_read(importer, tmp_path):
    path = claude_code(tmp_path, 1, [said("user", "One"), said("assistant", "Two")])
    path.write_text(path.read_text().replace("\n", "", 1))
    assert (importer(path).warnings, len(importer.said(path))) == ([], 2)


def test_a_resumed_session_leaves_its_history_to_the_original(importer, tmp_path):
    history = [said("user", "Old"), reply("r", "Answer", output_tokens=9)]
    copied = [line | {"sessionId": uuid(2)} for line in history]
    resumed = claude_code(tmp_path, 1, [*copied, said("user", "New")])
    claude_code(tmp_path, 2, history)
    importer(tmp_path)
    session = importer.only(resumed)
    assert (session["title"], session["measured"]["usage"]) == ("New", None)
