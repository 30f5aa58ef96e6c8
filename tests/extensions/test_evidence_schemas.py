"""Reading evidence schemas: files, references, and refusing what cannot work."""

import json
import socket
from codecs import BOM_UTF8

import pytest

from outcome_contract import validate
from outcome_contract.errors import Refused
from tests.support.evidence import record
from tests.support.programs import outcomes

DRAFT_4 = "http://json-schema.org/draft-04/schema#"


def fits(source, evidence):
    return validate(record(evidence), evidence_schemas={"mail/send": source}).ok


def refusal(source, key="mail/send"):
    with pytest.raises(Refused) as caught:
        validate(record(None, "other/work"), evidence_schemas={key: source})
    assert isinstance(caught.value, ValueError)
    return str(caught.value)


def save(path, schema):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(BOM_UTF8 + json.dumps(schema, indent=1).replace("\n", "\r\n").encode())
    return path


@pytest.mark.parametrize("key", ["mail", "Mail/Send", "a/b/c", "mail/", "mail/send\n", 5])
def test_a_bad_key_is_refused(key):
    assert "CAPABILITY/OPERATION" in refusal({}, key)


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ({"type": "text"}, 'at /type: found "text"; expected "array", '),
        ({"required": "a"}, "at /required"),
        ({"items": [{}]}, "set $schema"),
        ({"pattern": "("}, 'its pattern "(" cannot be used'),
        ({"pattern": "a{99999999999999}"}, "malformed"),
        ({"$schema": DRAFT_4, "patternProperties": {"(": {}}}, "cannot be used"),
        ({"$schema": "https://example.invalid/draft"}, "not a draft"),
        ({"$schema": []}, "not a draft"),
        ({"items": {"$schema": DRAFT_4, "not": True}}, "/not: true is not of type"),
        ({"$ref": "#/x", "x": {"items": {"$schema": DRAFT_4, "id": 5}}}, "/id: 5 is not"),
        ({"properties": {"": {"type": 5}}}, "at /properties//type"),
        ([], "found an array"),
        (None, "found null"),
        ({"const": {1}}, "not JSON"),
        ({"properties": {"a": {"$ref": "#/$defs/gone"}}}, "leads nowhere"),
        ({"$ref": "#nowhere"}, "leads nowhere"),
        ({"allOf": [{}], "$ref": "#/allOf/x"}, "leads nowhere"),
        ({"$schema": DRAFT_4, "$ref": 5}, "leads nowhere"),
        ({"$ref": "beside.json"}, "leads nowhere"),
        ({"$id": "http://["}, "$id"),
        ({"$ref": "#/title", "title": "x"}, "not a valid schema"),
        ({"$ref": "#/parts/a", "parts": {"a": {"$ref": "#/parts/b"}}}, "leads nowhere"),
        ({"$ref": "#"}, "circle"),
        ({"$schema": "http://json-schema.org/draft-03/schema#"}, "draft 3"),
        ({"$defs": {"whenFailure": {}}}, 'never applied (did you mean "whenFailed"?)'),
        ({"definitions": {"when_error": {}}}, "never applied"),
        ({"$defs": {"whenCanceled": {}}}, 'did you mean "whenCancelled"?'),
        ({"whenFailed": {}}, "inside $defs"),
        ({"items": {"requird": ["a"]}}, '"requird" is no keyword, and checks nothing (did you'),
        ({"$schema": DRAFT_4, "minimum": 0, "exclusiveMinimun": True}, '"exclusiveMinimum"?'),
        ({"itmes": [{}]}, 'did you mean "items"?'),
        ({"min_length": 1}, 'did you mean "minLength"?'),
        ({"tpye": "string"}, 'did you mean "type"?'),
        ({"$schema": DRAFT_4, "$defs": {"whenFailed": {"type": "text"}}}, "whenFailed"),
        ({"$schema": DRAFT_4, "$defs": 5}, "not an object"),
        ({"items": {"anyOf": [{"type": "null"}, {"$ref": "#/items"}]}}, "circle"),
    ],
)
def test_a_broken_schema_is_refused_though_no_record_needs_it(schema, words):
    assert words in refusal(schema)


def test_a_definition_that_is_referred_to_may_have_any_name():
    schema = {"$ref": "#/$defs/whenSent", "$defs": {"whenSent": {"type": "string"}, "Unused": {}}}
    schema |= {"note": "", "example": 1, "x-required": [], "properties": {"requird": {}}}
    assert (fits(schema, "now"), fits(schema, 1)) == (True, False)


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        ({"$ref": "#/$defs/Größe[a b]", "$defs": {"Größe[a b]": {"type": "null"}}}, None, 1),
        ({"$schema": DRAFT_4, "dependencies": {"a": {}, "b": ["c"]}}, {"a": 1}, {"b": 1}),
        ({"items": {"$schema": DRAFT_4, "additionalProperties": False}}, [{}], [{"a": 1}]),
        ({"$ref": "#/x", "x": {"$schema": 5, "type": "null"}}, None, 1),
        ({"pattern": r"^\p{L}{1,255}$"}, "Zoë", "é" * 256),
    ],
)
def test_what_the_libraries_stumble_on_works(schema, good, bad):
    assert (fits(schema, good), fits(schema, bad)) == (True, False)


def test_a_very_deep_schema_is_refused(tmp_path):
    (path := tmp_path / "deep.json").write_text('{"items":' * 400 + "{}" + "}" * 400)
    assert "nested too deeply" in refusal(path)


def test_a_file_that_is_not_json_is_refused_with_its_place(tmp_path):
    (path := tmp_path / "mail.json").write_text('{\n "type": "object",\n}')
    assert "it is not JSON (line " in refusal(path)
    path.write_text("{}", encoding="utf-16")
    assert "save it as UTF-8" in refusal(path)
    assert "cannot be read" in refusal(tmp_path)
    assert "No such file" in refusal(str(tmp_path / "gone.json"))


def test_recursion_anchors_and_metaschemas_resolve():
    tree = {"type": "array", "items": {"$ref": "#"}}
    assert (fits(tree, [[[]]]), fits(tree, [[1]])) == (True, False)
    anchored = {"$ref": "#text", "$defs": {"a": {"$anchor": "text", "type": "string"}}}
    assert (fits(anchored, "a"), fits(anchored, 1)) == (True, False)
    for draft in (DRAFT_4, "https://json-schema.org/draft/2020-12/schema"):
        assert (fits({"$ref": draft}, {}), fits({"$ref": draft}, {"type": 1})) == (True, False)


@pytest.mark.parametrize("identity", [{}, {"$id": "https://example.invalid/v1/mail/send.json"}])
def test_files_beside_the_schema_resolve_and_are_read_afresh(tmp_path, identity):
    schema = identity | {"items": {"$ref": "../shared/all%20ids.json#/$defs/id"}}
    path = save(tmp_path / "mail/send.json", schema)
    save(tmp_path / "shared/all ids.json", {"$defs": {"id": {"$ref": "id.json"}}})
    save(tmp_path / "shared/id.json", {"type": "string"})
    assert (fits(path, ["a"]), fits(path, [1])) == (True, False)
    save(tmp_path / "shared/id.json", {"type": "integer"})
    assert (fits(path, ["a"]), fits(path, [1])) == (False, True)
    save(tmp_path / "shared/id.json", {"type": "text"})
    assert "id.json, and it is not a valid schema at /type" in refusal(path)


def test_nothing_is_fetched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        for schema in ({"$ref": f"{url}/a.json"}, {"$id": f"{url}/a.json", "$ref": "b.json"}):
            assert "nothing is ever downloaded" in refusal(save(tmp_path / "a.json", schema))
        assert "not a draft" in refusal({"$schema": f"{url}/draft"})
        assert fits({"$id": f"{url}/a.json", "items": {"$schema": f"{url}/draft"}}, [1])
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_the_command_exits_2_for_a_broken_schema(tmp_path):
    path = save(tmp_path / "mail.json", {"type": "text"})
    done = outcomes("validate", f"--evidence-schema=mail/send={path}", "-", stdin="{}")
    assert done.returncode == 2
    assert "mail.json: it is not a valid schema at /type" in done.stderr


@pytest.mark.parametrize(
    "note",
    [
        {"whenToUse": "after a send", "when_added": 2026},
        {"requires": "an admin", "patterns": ["retry"], "propertyName": "kind", "Type": "AWS::S3"},
        {"_required": ["a"], "#pattern": "^a", "@properties": {}},
        {"max_length": 9, "maxLength": 9},
        {"nullable": True, "discriminator": {"propertyName": "kind"}, "example": "", "xml": {}},
        {"errorMessage": {"required": "x"}, "enumNames": [], "markdownDescription": "", "id": "a"},
    ],
)
def test_notes_that_resemble_keywords_are_left_alone(note):
    schema = {"type": "string", **note}
    assert (fits(schema, "now"), fits(schema, 1)) == (True, False)


@pytest.mark.parametrize("step", [r"^\d+~1.$", "%5E%5Cd+~1.$"])
def test_a_ref_may_point_inside_pattern_properties(step):
    schema = {
        "patternProperties": {r"^\d+/.$": {"items": {"type": "string"}}},
        "properties": {"last": {"$ref": f"#/patternProperties/{step}/items"}},
    }
    assert (fits(schema, {"last": "a"}), fits(schema, {"last": 1})) == (True, False)


def test_allowed_keys_are_listed_in_the_schemas_order():
    schema = {"properties": {"to": {}, "cc": {}}, "patternProperties": {r"^z\d": {}, "^b": {}}}
    schemas = {"mail/send": schema | {"additionalProperties": False}}
    [problem] = validate(record({"subject": 1}), evidence_schemas=schemas).problems
    assert problem.message.endswith(r'only "to", "cc", a match of ^z\d or a match of ^b')
