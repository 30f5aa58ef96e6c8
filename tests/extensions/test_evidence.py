"""A team's schema for its evidence: what is found, and what is never shown."""

import json
import pickle

import pytest

from outcome_contract import validate, validate_file
from outcome_contract.checking.evidence.loading import load_schemas
from tests.support.evidence import record
from tests.support.programs import outcomes

SECRET = "hunter2"
MAIL = {
    "type": "object",
    "required": ["messageId"],
    "properties": {"messageId": {"type": "string"}, "tries": {"type": "integer"}},
    "additionalProperties": False,
}
DRAFTS = [
    "http://json-schema.org/draft-04/schema#",
    "http://json-schema.org/draft-06/schema#",
    "http://json-schema.org/draft-07/schema#",
    "https://json-schema.org/draft-07/schema",
    "https://json-schema.org/draft/2019-09/schema",
    "https://json-schema.org/draft/2020-12/schema",
]


def found(schema, evidence, **changes):
    validation = validate(record(evidence, **changes), evidence_schemas={"mail/send": schema})
    return [(problem.code, problem.pointer, problem.message) for problem in validation.problems]


def tagged(tag, **properties):
    return {"properties": {"kind": {"const": tag}, **properties}}


def test_fitting_evidence_and_other_operations_pass():
    assert found(MAIL, {"messageId": "m1"}) == []
    assert found(MAIL, 5, key="mail/receive") == []


@pytest.mark.parametrize(
    ("schema", "evidence", "pointer", "words"),
    [
        (MAIL, {}, "/messageId", 'the key "messageId" is missing'),
        (MAIL, SECRET, "", "found a string; expected an object"),
        (MAIL, {"messageId": "m", "tries": SECRET}, "/tries", "expected an integer"),
        (MAIL, {"messageId": "m", SECRET: 1}, "", '1 unknown key; expected only "messageId" or'),
        (MAIL, {"messageId": "m", "trys": 1}, "", 'did you mean "tries"?'),
        (False, SECRET, "", "allows nothing here"),
        ({"properties": {"a/b": False}}, {"a/b": SECRET}, "/a~1b", "allows nothing here"),
        ({"prefixItems": [False]}, [SECRET], "/0", "allows nothing here"),
        ({"enum": ["a", "b"]}, SECRET, "", 'expected "a" or "b"'),
        ({"enum": list(range(40))}, SECRET, "", "11 or one of 28 more"),
        ({"const": 1}, True, "", "expected 1"),
        ({"type": "integer", "enum": [1]}, SECRET, "", "expected an integer"),
        ({"pattern": "^[0-9]+$"}, SECRET, "", "a match of ^[0-9]+$"),
        ({"maxLength": 3}, SECRET, "", "at most 3 characters"),
        ({"maxLength": 1}, "\ud800\ud800", "", "at most 1 character"),
        ({"exclusiveMinimum": 5}, 5, "", "more than 5"),
        ({"$schema": DRAFTS[0], "minimum": 5, "exclusiveMinimum": True}, 5, "", "more than 5"),
        ({"multipleOf": 2}, 10**40 + 1, "", "a multiple of 2"),
        ({"items": {"type": "null"}}, [None, SECRET], "/1", "expected null"),
        ({"uniqueItems": True}, [SECRET, SECRET], "", "two equal items"),
        ({"contains": {"const": 1}}, [SECRET], "", '"contains"'),
        ({"additionalProperties": {"type": "null"}}, {SECRET: 1}, "", "schema does not name"),
        ({"patternProperties": {"^h": {"required": ["a"]}}}, {SECRET: {}}, "", '"a" is missing'),
        ({"propertyNames": {"maxLength": 2}}, {SECRET: 1}, "", "among its keys"),
        ({"unevaluatedProperties": False}, {SECRET: 1}, "", "a key that is not allowed"),
        ({"dependentRequired": {"a": ["b"]}}, {"a": SECRET}, "/b", '"b" is missing; "a" needs it'),
        ({"not": {"required": ["a"]}}, {"a": SECRET}, "", '"not"'),
        ({"not": {"type": "string"}}, SECRET, "", '"not"'),
        ({"anyOf": [MAIL, {"type": "null"}]}, {}, "/messageId", "is missing"),
        ({"anyOf": [MAIL, False]}, {}, "/messageId", "is missing"),
        ({"anyOf": [MAIL, {"type": "null"}]}, SECRET, "", "expected an object or null"),
        ({"oneOf": [{}, {}]}, SECRET, "", "exactly one"),
        ({"oneOf": [tagged("a"), tagged("b")]}, {"kind": SECRET}, "", 'marked by "a" or "b"'),
        (
            {"oneOf": [tagged("a"), tagged("b", size={"type": "integer"})]},
            {"kind": "b", "size": SECRET},
            "/size",
            "expected an integer",
        ),
    ],
)
def test_one_fault_is_one_problem_that_shows_no_evidence(schema, evidence, pointer, words):
    [(code, at, message)] = found(schema, evidence)
    assert (code, at) == ("operation.evidence-schema", f"/evidence{pointer}")
    assert words in message
    assert SECRET not in message


@pytest.mark.parametrize("draft", DRAFTS)
def test_every_draft_works_and_takes_one_point_zero_for_an_integer(draft):
    schema = {"$schema": draft, "properties": {"tries": {"type": "integer"}}}
    assert found(schema, {"tries": 1.0}) == []
    assert [pointer for _, pointer, _ in found(schema, {"tries": 1.5})] == ["/evidence/tries"]


def test_a_format_is_only_a_note():
    assert found({"$schema": DRAFTS[2], "format": "email"}, "none") == []


def test_a_lone_surrogate_that_fits_passes():
    assert found({"additionalProperties": {"maxLength": 1}}, {"\udc00": "\ud800"}) == []


def test_faults_are_reported_beside_the_envelopes():
    assert [pointer for _, pointer, _ in found(MAIL, {"tries": "1"}, durationMs=-1)] == [
        "/durationMs",
        "/evidence/messageId",
        "/evidence/tries",
    ]


def test_evidence_past_a_bound_or_missing_gets_only_that_problem():
    assert [code for code, _, _ in found(MAIL, "x" * 9000)] == ["operation.evidence-bytes"]
    document = record(None)
    del document["evidence"]
    validation = validate(document, evidence_schemas={"mail/send": MAIL})
    assert [problem.code for problem in validation.problems] == ["schema.required"]


def test_a_definition_for_a_result_applies_to_that_result_alone():
    schema = {"type": "object", "$defs": {"whenFailed": {"required": ["errorCode"]}}}
    assert found(schema, {}) == []
    [(_, pointer, message)] = found(schema, {}, result="failed")
    assert pointer == "/evidence/errorCode"
    assert message == 'when the result is "failed": the key "errorCode" is missing'
    assert [pointer for _, pointer, _ in found(schema, {}, result="lost")] == ["/result"]


def test_a_journals_outcomes_are_checked(tmp_path):
    header = {"type": "session", "version": 2, "id": "s", "cwd": "/"}
    lines = [header | {"timestamp": record(0)["timestamp"]}, record({})]
    (path := tmp_path / "session.jsonl").write_text("\n".join(map(json.dumps, lines)))
    [problem] = validate_file(path, evidence_schemas={"mail/send": MAIL}).problems
    assert (problem.line, problem.pointer) == (2, "/evidence/messageId")


def test_loaded_schemas_can_be_hashed_and_sent_to_a_worker():
    loaded = load_schemas({"mail/send": MAIL}, zi=True)
    assert hash(pickle.loads(pickle.dumps(loaded))) == hash(loaded)


def test_the_command_checks_a_large_file_and_prints_no_evidence(tmp_path):
    (tmp_path / "mail.json").write_text(json.dumps(MAIL))
    good, bad = record({"messageId": "m" * 400}), record({"messageId": [SECRET], SECRET: 1})
    (tmp_path / "log.jsonl").write_text(f"{json.dumps(good)}\n" * 40_000 + json.dumps(bad))
    flag = "--evidence-schema=mail/send=mail.json"
    done = outcomes("validate", flag, "log.jsonl", cwd=tmp_path)
    assert done.returncode == 3
    assert "log.jsonl:40001" in done.stdout
    assert "found an array; expected a string" in done.stdout
    assert SECRET not in done.stdout + done.stderr


def test_a_key_of_digits_is_not_shown_as_an_index():
    schema = {"additionalProperties": {"type": "null"}, "properties": {"007": {"type": "null"}}}
    assert [pointer for _, pointer, _ in found(schema, {"4111111111": 1})] == ["/evidence"]
    assert [pointer for _, pointer, _ in found(schema, {"007": 1})] == ["/evidence/007"]


@pytest.mark.parametrize("choice", [False, True])
@pytest.mark.parametrize(
    ("twin", "key", "pointer"), [("a", "", "//a"), ("7", "07", "/07/a"), ("7", "+7", "/+7/a")]
)
def test_a_fault_is_not_placed_at_an_equal_value_under_a_like_key(twin, key, pointer, choice):
    schema = {"properties": {twin: {}, key: {"properties": {"a": {"type": "null"}}}}}
    evidence = {twin: 1 if key == "" else {"a": 1}, key: {"a": 1}}
    schema = {"properties": {"": {"anyOf": [schema, {"type": "null"}]} if choice else schema}}
    assert [at for _, at, _ in found(schema, {"": evidence})] == [f"/evidence/{pointer}"]


def test_keys_that_differ_in_a_lone_surrogate_are_both_checked():
    assert found({"additionalProperties": {"type": "null"}}, {chr(0xD800): 1, chr(0xD801): None})


@pytest.mark.timeout(20)
def test_a_fault_deep_in_a_recursive_choice_is_found_at_once():
    operations = [tagged(name, left={"$ref": "#"}) | {"type": "object"} for name in "abc"]
    evidence = SECRET
    for _ in range(30):
        evidence = {"kind": "b", "left": evidence}
    schema = {"oneOf": [*operations, {"type": "number"}], "$defs": {"whenSucceeded": {}}}
    [(_, pointer, message)] = found(schema, evidence)
    assert pointer == "/evidence" + "/left" * 30
    assert message == "found a string; expected an object or a number"


def test_a_lone_surrogate_inside_a_recursive_choice_moves_no_fault():
    node = {"type": "object", "properties": {"next": {"$ref": "#"}, "name": {"maxLength": 1}}}
    schema = {"anyOf": [node, {"type": "null"}]}
    assert found(schema, {"next": {"name": "\ud83d"}}) == []
    [(_, pointer, _)] = found(schema, {"next": {"name": "\ud83d\ud83d"}})
    assert pointer == "/evidence/next/name"


def test_a_faulty_result_does_not_spare_the_evidence():
    pointers = [pointer for _, pointer, _ in found(MAIL, {}, result="lost")]
    assert pointers == ["/result", "/evidence/messageId"]


def test_required_schemas_spare_zi_and_tools():
    def problems(key, **changes):
        settings = {"evidence_schemas": {"mail/send": True}, "require_evidence_schemas": True}
        return validate(record(1, key, **changes), **settings).problems

    assert problems("mail/send") == problems("tool/bash") == problems("subagent/spawn") == []
    [problem] = problems("mail/sned")
    assert (problem.code, problem.pointer) == ("operation.no-evidence-schema", "/operation")
    assert problem.message.endswith('(did you mean "mail/send"?)')
    assert [each.pointer for each in problems("mail/send", capability=5)] == ["/capability"]
    assert [each.pointer for each in problems("mail/send", result="lost")] == ["/result"]
