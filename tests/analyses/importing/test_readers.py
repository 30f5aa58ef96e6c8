"""What is kept from each runtime's files."""

import json
import random

import pytest

from outcome_contract.analyses.importing.files import zstd
from tests.support.transcripts import (
    LONG_AGO,
    claude_code,
    codex,
    entry,
    item,
    message,
    pi,
    said,
    uuid,
    write,
    zi,
)

CLAUDE_CODE = [
    {"type": "file-history-snapshot", "snapshot": {}},
    said("user", "Caveat: local commands follow", isMeta=True),
    said("user", "<command-name>/clear</command-name>"),
    said("user", [{"type": "text", "text": "Fix the\n  build"}, {"type": "image", "source": {}}]),
    said(
        "assistant",
        [
            {"type": "thinking", "thinking": "private"},
            {"type": "text", "text": "Running it."},
            {"type": "tool_use", "name": "Bash", "input": {"command": "make"}},
        ],
    ),
    said("user", [{"type": "tool_result", "content": "no rule", "is_error": True}]),
    said("user", [{"type": "tool_result", "content": []}]),
    {"type": "assistant", "message": {"model": "<synthetic>", "content": "Stopped."}},
]
CODEX = [
    message("developer", "You are an agent."),
    message("user", "<environment_context>…</environment_context>"),
    message("user", "Add a route"),
    {"type": "event_msg", "payload": {"type": "user_message", "message": "Add a route"}},
    {"type": "turn_context", "payload": {"model": "model-b"}},
    item("reasoning", summary=[{"type": "summary_text", "text": "private"}]),
    item("function_call", name="shell", arguments='{"command":["ls"]}'),
    item("function_call_output", output="app.py"),
    item("custom_tool_call", name="apply_patch", input="*** Begin Patch"),
    item("custom_tool_call_output", output=[{"type": "input_text", "text": "Done"}]),
    {"type": "event_msg", "payload": {"type": "agent_message", "message": "Added."}},
    message("assistant", "Added."),
    {"type": "compacted", "payload": {"message": "So far: a route."}},
]
PI = [
    {"type": "model_change", "modelId": "model-a"},
    entry("user", "Speed up search"),
    entry("assistant", [{"type": "toolCall", "name": "read", "arguments": {}}], model="model-c"),
    entry("toolResult", [{"type": "text", "text": "no such file"}], isError=True),
    entry("bashExecution", command="make", output="ok", exitCode=0),
    entry("bashExecution", command="cat .env", output="SECRET", excludeFromContext=True),
    entry("assistant", [], errorMessage="Overloaded"),
    {"type": "custom", "data": "SECRET"},
]


def spoken(session):
    return [(event["id"], event["role"], event["text"]) for event in session["events"]]


def facts(session):
    keys = ("slug", "title", "status", "agent_root", "agent_runtime", "model", "created_at")
    return [session[key] for key in keys]


def test_claude_code(importer, tmp_path):
    session = importer.only(claude_code(tmp_path, 1, CLAUDE_CODE))
    assert facts(session) == [
        f"claude_code-{uuid(1)}",
        *("Fix the build", "archived", "shop", "claude_code", "model-a", "2026-03-01T09:00:00Z"),
    ]
    assert spoken(session) == [
        ("u1", "system", "Caveat: local commands follow"),
        ("u2", "user", "/clear"),
        ("u3", "user", "Fix the\n  build"),
        ("u3.1", "user", "[image]"),
        ("u4", "assistant", "Running it."),
        ("u4.1", "tool_call", 'Bash {"command":"make"}'),
        ("u5", "tool_error", "no rule"),
        ("u6", "tool_result", "[no output]"),
        ("u7", "assistant", "Stopped."),
    ]


@pytest.mark.parametrize(
    ("titles", "expected"),
    [
        ([{"aiTitle": "First"}, {"aiTitle": "Last"}], "Last"),
        ([{"customTitle": "Typed"}, {"aiTitle": "Generated"}], "Typed"),
        ([{"customTitle": "x" * 20_000}], "x" * 2000),
        ([], "word " * 23 + "word…"),
    ],
    ids=["generated", "typed", "overlong", "prompt"],
)
def test_claude_code_titles(importer, tmp_path, titles, expected):
    path = claude_code(tmp_path, 1, [said("user", "word " * 100), *titles])
    assert importer.only(path)["title"] == expected


def test_a_resumed_claude_code_session_is_named_by_its_file(importer, tmp_path):
    lines = [said("user", "Hello", sessionId=uuid(9), uuid="same")] * 2
    session = importer.only(claude_code(tmp_path, 1, lines))
    assert (session["slug"], len(session["events"])) == (f"claude_code-{uuid(1)}", 1)


def test_a_renamed_claude_code_file_keeps_its_id(importer, tmp_path):
    renamed = claude_code(tmp_path).rename(tmp_path / "run.txt")
    assert importer.only(renamed)["slug"] == f"claude_code-{uuid(1)}"


def test_naming_a_claude_code_file_brings_its_sub_agents(importer, tmp_path):
    claude_code(tmp_path, 1, [said("user", "Search the docs")], agent="a1")
    session = importer.only(claude_code(tmp_path, 1))
    assert session["title"] == "Fix bug 1"
    assert spoken(session)[2:] == [("a10", "system", "Search the docs")]
    assert session["events"][2]["agent"] == "a1"


def test_an_older_sub_agent_file_beside_its_session_is_attached(importer, tmp_path):
    main = claude_code(tmp_path, 1)
    claude_code(tmp_path, 1, agent="a1").rename(main.with_name("agent-a1.jsonl"))
    agents = [event.get("agent") for event in importer.only(tmp_path)["events"]]
    assert agents == [None, None, "a1", "a1"]


def test_codex(importer, tmp_path):
    session = importer.only(codex(tmp_path, 2, CODEX))
    assert facts(session) == [
        f"codex-{uuid(2)}",
        *("Add a route", "archived", "api", "codex", "model-b", "2026-03-01T09:00:00Z"),
    ]
    assert spoken(session) == [
        ("line-3", "system", "<environment_context>…</environment_context>"),
        ("line-4", "user", "Add a route"),
        ("line-8", "tool_call", 'shell {"command":["ls"]}'),
        ("line-9", "tool_result", "app.py"),
        ("line-10", "tool_call", "apply_patch *** Begin Patch"),
        ("line-11", "tool_result", "Done"),
        ("line-12", "assistant", "Added."),
        ("line-14", "system", "So far: a route."),
    ]


def test_a_prompt_typed_twice_in_codex_is_kept_twice(importer, tmp_path):
    echo = {"type": "event_msg", "payload": {"type": "user_message", "message": "Go on"}}
    path = codex(tmp_path, 2, [message("user", "Go on"), echo] * 2)
    assert importer.said(path) == [("user", "Go on")] * 2


def test_an_empty_codex_message_is_not_taken_for_the_next_one(importer, tmp_path):
    empty = {"type": "event_msg", "payload": {"type": "agent_message", "message": ""}}
    path = codex(tmp_path, 2, [empty, message("assistant", "Done.")])
    assert importer.said(path) == [("assistant", "Done.")]


def test_codex_compressed_and_named_in_its_index(importer, tmp_path):
    plain = codex(tmp_path, 2, CODEX)
    plain.with_suffix(".jsonl.zst").write_bytes(zstd.compress(plain.read_bytes()))
    plain.unlink()
    names = [{"id": uuid(2), "thread_name": name} for name in ("Old name", "New name")]
    write(tmp_path / "session_index.jsonl", names)
    session = importer.only(tmp_path / "sessions")
    assert (session["title"], len(session["events"])) == ("New name", 8)
    assert importer(tmp_path).skipped == []


def test_codex_sub_agents_and_theirs_are_attached(importer, tmp_path):
    for number, parent in ((2, None), (3, 2), (1, 3)):
        codex(tmp_path, number, [message("user", f"Task {number}")], parent=parent)
    events = importer.only(tmp_path)["events"]
    assert {event["text"]: event.get("agent") for event in events} == {
        "Task 2": None,
        "Task 3": uuid(3),
        "Task 1": uuid(1),
    }
    assert len({event["id"] for event in events}) == 3


def test_pi(importer, tmp_path):
    path = pi(tmp_path, 3, [*PI, {"type": "session_info", "name": "Search"}])
    assert facts(importer.only(path)) == [
        f"pi-{uuid(3)}",
        *("Search", "archived", "search", "pi", "model-c", "2026-03-01T09:00:00Z"),
    ]
    assert importer.said(path) == [
        ("user", "Speed up search"),
        ("tool_call", "read {}"),
        ("tool_error", "no such file"),
        ("tool_call", "bash make"),
        ("tool_result", "ok"),
        ("system", "Overloaded"),
    ]


def test_every_pi_branch_is_kept_and_marked(importer, tmp_path):
    retry = entry("assistant", "Plan B") | {"parentId": "e0"}
    path = pi(tmp_path, 3, [entry("user", "Go"), entry("assistant", "Plan A"), retry])
    assert [text for _, text in importer.said(path)] == [
        *("Go", "Plan A", "The conversation went back to e0.", "Plan B")
    ]


def test_an_older_pi_file_is_not_taken_for_zi(importer, tmp_path):
    assert importer.only(pi(tmp_path, 3, PI, version=2))["agent_runtime"] == "pi"


def test_zi_operation_outcomes_never_reach_the_transcript(importer, tmp_path):
    private = {"evidence": {"preview": "SECRET"}, "content": "SECRET", "summary": "SECRET"}
    kinds = ("operation_outcome", "subagent_work_result", "background_task_result")
    session = importer.only(
        zi(tmp_path, 4, [entry("user", "Build it"), *({"type": kind} | private for kind in kinds)])
    )
    assert session["slug"] == f"zi-{uuid(4)}"
    assert spoken(session) == [("e0", "user", "Build it")]


@pytest.mark.parametrize("length", [100_000, 1_000_000])
def test_long_output_keeps_both_ends_and_says_what_was_cut(importer, tmp_path, length):
    output = "start" + "x" * length + "end"
    [(_, text)] = importer.said(pi(tmp_path, 3, [entry("toolResult", output)]))
    assert text == f"{output[:1000]}\n[… {len(output) - 2000:,} characters cut …]\n{output[-1000:]}"


def test_awkward_text_is_kept_whole(importer, tmp_path):
    text = "<script> \0 \x1b[2J \ud83d \u2028 end"
    session = importer.only(claude_code(tmp_path, 1, [said("user", text)], cwd="/a/b\0\ud83d"))
    assert session["events"][0]["text"] == text
    assert session["agent_root"] == "b\ufffd\ufffd"


def test_an_odd_id_still_makes_a_slug(importer, tmp_path):
    header = {"type": "session", "version": 3, "id": "a/b c\0", "timestamp": LONG_AGO}
    path = write(tmp_path / "odd.jsonl", [header, entry("user", "Hello")])
    assert importer.only(path)["slug"] == "pi-a%2Fb%20c%00"


def test_no_value_of_the_wrong_type_stops_an_import(importer, tmp_path):
    chance = random.Random(1)
    junk = [None, 7, True, "", "\ud800", [], [[None]], {}, {"type": []}, "9999-12-31T23:59-05:00"]

    def spoil(value):
        if chance.random() < 0.06:
            return chance.choice(junk)
        if isinstance(value, dict):
            return {key: spoil(inner) for key, inner in value.items()}
        return [spoil(inner) for inner in value] if isinstance(value, list) else value

    for number in range(150):
        for writer, lines in ((claude_code, CLAUDE_CODE), (codex, CODEX), (pi, PI)):
            path = writer(tmp_path, number, lines)
            write(path, [spoil(json.loads(line)) for line in path.read_text().splitlines()])
    imported = importer(tmp_path)
    assert len(imported.sessions) > 300
    assert len({found.path for found in (*imported.sessions, *imported.skipped)}) >= 440
