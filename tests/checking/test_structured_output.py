"""`outcomes schema NAME --for llm`, held to both providers' limits and their SDKs' converters."""

import copy
import json

import pytest
from anthropic import transform_schema
from hypothesis import HealthCheck, given, settings
from hypothesis_jsonschema import from_schema
from jsonschema import Draft202012Validator
from openai.lib._pydantic import _ensure_strict_json_schema

from outcome_contract import validate
from outcome_contract.structured_output import DEFAULT_DEPTH, SCHEMAS, for_llm
from tests.support.programs import outcomes

#: The keywords that both providers document.
SHARED = {
    *("title", "description", "type", "enum", "pattern", "anyOf"),
    *("items", "properties", "required", "additionalProperties"),
}
EVERY = [(name, depth) for name in SCHEMAS for depth in (1, DEFAULT_DEPTH, 8)]


def nodes(schema, objects=0, arrays=0):
    """Each subschema, with the objects and the arrays that it is or is inside."""
    objects, arrays = objects + ("properties" in schema), arrays + ("items" in schema)
    yield schema, objects, arrays
    parts = [*schema.get("properties", {}).values(), *schema.get("anyOf", ())]
    for part in parts + ([schema["items"]] if "items" in schema else []):
        yield from nodes(part, objects, arrays)


@pytest.mark.parametrize(("name", "depth"), EVERY)
def test_it_is_within_the_documented_limits(name, depth):
    found = list(nodes(for_llm(name, depth)))
    assert {keyword for node, _, _ in found for keyword in node} <= SHARED
    assert sum("anyOf" in node for node, _, _ in found) <= 16
    assert sum("trigger" in node.get("properties", ()) for node, _, _ in found) == depth
    counts_arrays = depth <= DEFAULT_DEPTH
    assert max(objects + arrays * counts_arrays for _, objects, arrays in found) <= 10


@pytest.mark.parametrize(("name", "depth"), EVERY)
def test_both_converters_keep_its_structure(name, depth):
    schema = for_llm(name, depth)
    strict = copy.deepcopy(schema)
    assert _ensure_strict_json_schema(strict, path=(), root=strict) == schema
    pairs = zip(nodes(schema), nodes(transform_schema(schema)), strict=True)
    for (ours, *_), (theirs, *_) in pairs:
        for keyword in ("enum", "required", "additionalProperties"):
            assert theirs.get(keyword) == ours.get(keyword)


def obeying(schema):
    """The schema with the bounds that its descriptions state, as a model would read them."""
    schema = copy.deepcopy(schema)
    for node, _, _ in nodes(schema):
        if "Exactly 2 items." in node.get("description", ""):
            node["anyOf"][0] |= {"minItems": 2, "maxItems": 2}
        elif "items" in node:
            node.setdefault("maxItems", 2)
    return schema


@pytest.mark.slow
@pytest.mark.parametrize("name", SCHEMAS)
def test_documents_made_from_it_have_the_right_shape(name):
    @settings(max_examples=25, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
    @given(from_schema(obeying(for_llm(name, 2))))
    def check(document):
        codes = {problem.code for problem in validate(document, name).problems}
        assert {code for code in codes if not code.startswith("segment.")} == set()

    check()


def test_it_admits_a_valid_tree_and_states_the_bounds_in_words():
    schema = for_llm("segment", 1)
    tree = {
        "id": "S0",
        "trigger": {"kind": "New", "source": "user"},
        "goal": {"text": "修复构建", "kind": "Action"},
        "outcome": {"kind": "Success", "explanation": "It is green."},
        "meta": {"event_range": ["e1", "e9"]},
    }
    assert Draft202012Validator(schema).is_valid(tree)
    assert validate(tree).problems == []
    explanation = schema["properties"]["outcome"]["properties"]["explanation"]
    assert explanation["description"].endswith("At most 140 characters.")


@pytest.mark.parametrize("name", SCHEMAS)
def test_no_description_offers_what_the_form_forbids(name):
    text = json.dumps(for_llm(name))
    assert [said for said in ("Other keys", "Missing", "a number") if said in text] == []


def test_the_command():
    done = outcomes("schema", "analysis", "--for", "llm", "--depth", "2")
    assert json.loads(done.stdout) == for_llm("analysis", 2)
    for wrong, said in (
        (["journal", "--for", "llm"], "name segment or analysis"),
        (["segment", "--depth", "2"], "only for llm"),
        (["segment", "--for", "llm", "--depth", "9"], "at most 8"),
    ):
        done = outcomes("schema", *wrong)
        assert (done.returncode, said in done.stderr) == (2, True), done.stderr
