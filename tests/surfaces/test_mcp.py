import json
import signal
import subprocess
from contextlib import contextmanager

import pytest
from jsonschema import Draft7Validator

from outcome_contract.actions import validate_outcome
from outcome_contract_generated.limits import MAX_REQUEST_BYTES
from tests.support.programs import OUTCOMES, outcomes
from tests.support.surfaces import PATIENCE, mcp_client
from tests.support.trees import tree

CONTRACT = {"validate_document", "explain_rule", "get_schema"}
JOURNAL = {"append_operation_outcome", "get_operation_outcomes", "get_operation_report"}
READING = {"get_outcome_analysis", "get_session_transcript"}
SESSIONS = READING | {"save_outcome_analysis"}
ANALYZING = {"action_outcome_analysis"}


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("", CONTRACT | JOURNAL | SESSIONS),
        ("tool_groups=contract", CONTRACT),
        ("tool_groups=journal,+sessions", JOURNAL | SESSIONS),
        ("tool_groups=sessions_readonly&tool_groups=outcome_analyses", READING | ANALYZING),
        ("tool_groups=sesions", set()),
        ("tool_groups=", set()),
    ],
)
def test_tool_groups(server, query, names):
    with server.mcp(query) as client:
        assert client.tools().keys() == names


def test_a_tool_that_is_not_listed_cannot_be_called(server):
    with server.mcp() as client:
        hidden = client.call("action_outcome_analysis", {"action": "cancel_batch", "batch_id": 1})
        misspelt = client.call("get_shema")
    for result, hint in ((hidden, "outcome_analyses"), (misspelt, "get_schema")):
        assert result.is_error
        assert validate_outcome(result.structured_content).errors == []
        assert result.structured_content["error"]["code"] == "unknown-tool"
        assert hint in result.content[0].text


def test_stdio_takes_groups_and_a_run_narrows_them():
    with mcp_client("--tool-groups", "journal,outcome_analyses") as client:
        assert client.tools().keys() == JOURNAL | ANALYZING
    groups = "journal,sessions,outcome_analyses"
    with mcp_client("--tool-groups", groups, env={"OUTCOMES_RUN_TARGET": "1"}) as client:
        assert client.tools().keys() == SESSIONS


def test_a_misspelt_group_is_refused():
    done = outcomes("mcp", "--tool-groups", "sesions")
    assert (done.returncode, done.stdout) == (2, "")
    assert "not a tool group" in done.stderr


def test_tools_are_flat_and_annotated(server):
    with server.mcp("tool_groups=contract,journal,sessions,outcome_analyses") as client:
        tools = client.tools()
    for name, tool in tools.items():
        Draft7Validator.check_schema(tool.input_schema)
        assert tool.input_schema.keys() <= {
            "type",
            "properties",
            "required",
            "additionalProperties",
        }
        assert '"$' not in json.dumps(tool.input_schema)
        assert tool.output_schema is None
        assert tool.annotations.read_only_hint == name.startswith(("get_", "explain_", "validate_"))
    segment = tools["save_outcome_analysis"].input_schema["properties"]["root"]["properties"]
    assert "goal" in segment
    assert "properties" not in segment["children"]["anyOf"][0]["items"]


def test_the_text_alone_carries_the_answer(server):
    with server.mcp() as client:
        verdict = client.call("validate_document", {"document": {}, "contract": "segment"})
        refused = client.call("validate_document", {"text": 1, "strct": True})
    assert json.loads(verdict.content[0].text) == verdict.structured_content
    assert len(refused.structured_content["problems"]) == 2
    for problem in refused.structured_content["problems"]:
        assert f"{problem['pointer']}: {problem['message']}" in refused.content[0].text


def test_a_large_tree_is_not_repeated_in_the_text(server):
    server.http.post("/api/v1/sessions", json={"slug": "large", "status": "archived"})
    with server.mcp() as client:
        saved = client.call("save_outcome_analysis", {"session_id": "large", "root": tree(500)})
    assert saved.structured_content["outcome_analysis"]["root"]["id"] == "S0"
    assert '"segment_count":500' in saved.content[0].text
    assert len(saved.content[0].text) < 2000


@contextmanager
def raw_session():
    """An initialized stdio server, and a function that sends bytes and awaits an id's answer."""
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([OUTCOMES, "mcp"], stderr=subprocess.DEVNULL, **pipes) as process:

        def exchange(line, awaited):
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            return next(m for m in map(json.loads, process.stdout) if m.get("id") == awaited)

        hello = {
            "protocolVersion": "2025-06-18",
            "capabilities": {},
            "clientInfo": {"name": "test", "version": "0"},
        }
        exchange(request("hello", "initialize", json.dumps(hello).encode()), "hello")
        yield process, exchange


def request(id, method, params):
    return b'{"jsonrpc":"2.0","id":"%s","method":"%s","params":%s}' % (
        id.encode(),
        method.encode(),
        params,
    )


def call(id, arguments, name=b"validate_document"):
    return request(id, "tools/call", b'{"name":"%s","arguments":%s}' % (name, arguments))


def test_nothing_that_a_client_sends_ends_the_stdio_server():
    junk = [b"", b"\xff\xfe\x00", b"{", b"[]", b"null", b"[" * 200_000, b'{"id":"\\ud800"}']
    unreadable = [
        b'{"document":"\\ud800"}',
        b'{"document":' + b"[" * 300 + b"]" * 300 + b"}",
        b'{"document":' + b"9" * 5000 + b"}",
        b"[]",
    ]
    with raw_session() as (process, exchange):
        for line in junk:
            assert "result" in exchange(line + b"\n" + request("up", "ping", b"{}"), "up")
        for arguments in unreadable:
            exchange(call("bad", arguments) + b"\n" + request("up", "ping", b"{}"), "up")
        assert exchange(call("nan", b'{"document":NaN}'), "nan")["result"]["isError"]
        assert exchange(call("name", b"{}", name=b"\\u0000"), "name")["result"]["isError"]
        lone = json.dumps({"text": '{"type":"operation_outcome","\\ud800":1}'}).encode()
        problems = exchange(call("lone", lone), "lone")["result"]["structuredContent"]["problems"]
        assert "/\ufffd" in [problem["pointer"] for problem in problems]
        latin = exchange(call("latin", b'{"text":"caf\xe9"}'), "latin")
        assert latin["error"]["data"]["error"]["code"] == "malformed-json"
        process.stdin.close()
        assert process.wait(PATIENCE) == 0


def test_requests_are_answered_even_if_stdin_ends_first():
    with raw_session() as (process, _):
        cancel = b'{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"a"}}'
        lines = [call("a", b'{"text":"1"}'), cancel, call("b", b'{"text":"2"}'), b""]
        output, _ = process.communicate(b"\n".join(lines), PATIENCE)
    assert "b" in [json.loads(line)["id"] for line in output.splitlines()]
    assert process.returncode == 0


def test_ctrl_c_ends_it_while_stdin_is_open():
    with raw_session() as (process, _):
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == -signal.SIGINT


def test_a_line_past_the_limit_is_refused_by_its_id_and_the_next_is_served():
    params = b'{"name":"validate_document","arguments":{"id":"inner","text":"%s"}}'
    params %= b"x" * (MAX_REQUEST_BYTES + 2**21)
    id_last = b'{"method":"tools/call","params":%s,"jsonrpc":"2.0","id":7}' % params
    with raw_session() as (_, exchange):
        for line, id in ((request("first", "tools/call", params), "first"), (id_last, 7)):
            refusal = exchange(line, id)["error"]["data"]
            assert validate_outcome(refusal).ok
            assert refusal["error"]["code"] == "too-large"
        assert "result" in exchange(request("up", "ping", b"{}"), "up")
