"""What real MCP hosts need of every tool in the registry: plain types, nulls and short results."""

import json

import pytest
from jsonschema import Draft7Validator

from outcome_contract._json.schemas import rewrite
from outcome_contract.actions import validate_outcome
from outcome_contract.analyses.trees.segments import walk
from outcome_contract.operations import TOOL_GROUPS, Caller
from outcome_contract.surfaces.mcp.tools import list_tools
from tests.support.surfaces import stable
from tests.support.trees import tree

TOOLS = {tool.name: tool for tool in list_tools(Caller("mcp", tool_groups=TOOL_GROUPS))}
LONGEST = 50_000
OUTCOME = {"capability": "shell", "operation": "run", "result": "failed", "durationMs": 1}
#: The least that a tool needs besides its required arguments, and those.
GIVEN = {
    "validate_document": {"text": "{}"},
    "append_operation_outcome": {"journal": "full", "operationId": "0", **OUTCOME},
    "get_operation_outcomes": {"journal": "full"},
    "get_operation_report": {"journals": ["full"]},
    "get_session_transcript": {"session_id": "hosted"},
    "save_outcome_analysis": {"session_id": "nobody", "root": tree()},
    "action_outcome_analysis": {"action": "cancel_batch", "batch_id": 999},
}


@pytest.fixture(scope="module")
def client(server):
    for number in range(100):
        outcome = OUTCOME | {"operationId": str(number), "evidence": {"log": "é" * 2000}}
        server.http.post("/api/v1/journals/full/outcomes", json=outcome).raise_for_status()
    events = [{"id": f"e{n}", "role": "user", "text": "word " * 400} for n in range(100)]
    session = {"slug": "hosted", "status": "archived", "transcript": events}
    server.http.post("/api/v1/sessions", json=session).raise_for_status()
    with server.mcp(f"tool_groups={','.join(TOOL_GROUPS)}") as client:
        yield client


def length(result):
    return max(len(result.content[0].text), len(json.dumps(result.structured_content)))


@pytest.mark.parametrize("name", TOOLS)
def test_every_argument_has_one_type_or_a_choice_of_them(name):
    def check(shape):
        assert isinstance(shape.get("type", ""), str), shape
        assert shape.get("type") != "array" or "items" in shape, shape
        return shape

    schema = TOOLS[name].input_schema
    rewrite(schema, check)
    for argument, shape in schema["properties"].items():
        assert all("type" in branch for branch in shape.get("anyOf", [shape])), argument
        assert shape["description"], argument
    Draft7Validator(schema).validate(GIVEN.get(name, {}))


@pytest.mark.parametrize("evidence", [{"a": [1]}, [[1]], "{}", 1.5, True, None])
def test_evidence_of_any_type_fits_the_tool_and_is_kept_as_sent(client, evidence):
    given = {"journal": "typed", "operationId": repr(evidence), "evidence": evidence, **OUTCOME}
    Draft7Validator(TOOLS["append_operation_outcome"].input_schema).validate(given)
    answer = client.call("append_operation_outcome", given).structured_content
    assert answer["outcome"]["evidence"] == evidence


@pytest.mark.parametrize("name", TOOLS)
def test_null_is_an_unset_option_and_a_default_result_is_short(client, name):
    given = GIVEN.get(name, {})
    plain = client.call(name, given)
    nulls = client.call(name, dict.fromkeys(TOOLS[name].input_schema["properties"]) | given)
    assert plain.structured_content.get("error", {}).get("code") != "invalid-input"
    assert stable(nulls.structured_content, ["/generatedAt"]) == stable(
        plain.structured_content, ["/generatedAt"]
    )
    assert length(plain) < LONGEST


def test_null_alone_is_a_document(client):
    verdict = client.call("validate_document", {"document": None, "text": None}).structured_content
    assert (verdict["ok"], verdict["documents"]) == (False, 1)


def test_shortened_pages_still_give_every_outcome_once(client):
    ids, start = [], 0
    while start is not None:
        result = client.call("get_operation_outcomes", {"journal": "full", "start": start})
        assert length(result) < LONGEST
        ids += (outcome["operationId"] for outcome in result.structured_content["outcomes"])
        start = result.structured_content["nextStart"]
    assert ids == [str(number) for number in range(100)]


def test_a_shortened_report_says_so_and_a_chosen_size_is_kept(client):
    short = client.call("get_operation_report", {"journals": ["full"]}).structured_content
    whole = client.call("get_operation_report", {"journals": ["full"], "recent": 100})
    [(pointer, note)] = short["cut"].items()
    assert pointer == "/recent"
    assert f"only the first {len(short['recent'])} of 100" in note
    assert short["recent"] == whole.structured_content["recent"][: len(short["recent"])]
    assert len(whole.structured_content["recent"]) == 100
    assert "cut" not in whole.structured_content


def test_a_long_verdict_counts_the_problems_that_it_leaves_out(client, server):
    arguments = {"text": "{}\n" * 500, "contract": "segment"}
    whole = server.http.post("/api/v1/validate", json=arguments).json()
    result = client.call("validate_document", arguments)
    kept = len(result.structured_content["problems"])
    assert length(result) < LONGEST
    assert result.structured_content == whole | {
        "problems": whole["problems"][:kept],
        "omitted": 2000 - kept,
    }
    assert f"{2000 - kept:,}. whole: true" in result.content[1].text
    assert client.call("validate_document", arguments | {"whole": True}).structured_content == whole


def test_a_large_tree_is_saved_whole_and_shown_from_its_top(client, server):
    root = tree(900, failures=700)
    saved = client.call("save_outcome_analysis", {"session_id": "hosted", "root": root})
    assert length(saved) < LONGEST
    assert validate_outcome(saved.structured_content).errors == []
    assert saved.structured_content["state"] == "done"

    result = client.call("get_outcome_analysis", {"session_id": "hosted"})
    view = result.structured_content
    assert length(result) < LONGEST
    assert {"/analysis/root/children", "/failed_segments"} <= view["cut"].keys()
    counts = {segment["id"]: len(segment["children"]) for segment, _ in walk(root)}
    shown = [segment for segment, _ in walk(view["analysis"]["root"])]
    assert len(view["analysis"]["root"]["children"]) == 6
    assert f"the highest {len(shown)} of the tree's 900" in view["cut"]["/analysis/root/children"]
    for segment in shown:
        assert len(segment["children"]) + segment.get("children_cut", 0) == counts[segment["id"]]

    whole = client.call("get_outcome_analysis", {"session_id": "hosted", "whole": True})
    assert whole.structured_content["analysis"]["root"] == root
    assert "cut" not in whole.structured_content


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("save_outcome_analysis", {"session_id": "hosted", "root": {"children": [{}] * 900}}),
        ("get_operation_report", {"é" * 500 + str(number): 1 for number in range(60)}),
        ("explain_rule", {"x" * 90_000: 1}),
        ("explain_rule", {"whole": "x" * 90_000}),
    ],
)
def test_a_refusal_is_short_and_still_an_outcome(client, name, arguments):
    result = client.call(name, arguments)
    assert result.is_error
    assert length(result) < LONGEST
    assert validate_outcome(result.structured_content).errors == []


@pytest.mark.parametrize("character", ["é", "😀", "\n"])
def test_a_page_of_a_transcript_never_needs_shortening(client, server, character):
    events = [{"id": f"e{n}", "role": "user", "text": character * 30_000} for n in range(2)]
    server.http.post("/api/v1/sessions", json={"slug": "wide", "transcript": events})
    result = client.call("get_session_transcript", {"session_id": "wide"})
    assert result.structured_content == server.http.get("/api/v1/sessions/wide/transcript").json()
    assert result.structured_content["events"]


def test_no_schema_needs_shortening(client):
    listed = client.call("get_schema").structured_content["schemas"]
    results = {each["name"]: client.call("get_schema", {"name": each["name"]}) for each in listed}
    assert [name for name, result in results.items() if "cut" in result.structured_content] == []
