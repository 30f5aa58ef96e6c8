"""Random schemas of every draft: the verdict is jsonschema's, and no problem shows evidence."""

import random

import jsonschema
import pytest

from outcome_contract import validate
from tests.support.evidence import record

SECRET = "hunter2"
DRAFTS = [getattr(jsonschema, f"Draft{n}Validator") for n in (4, 6, 7, 201909, 202012)]
STATED = {
    "type": ["string", "integer", "object", "array", ["null", "number"]],
    "enum": [[1, "a"], [True, None], [[], {}]],
    "const": [0, "a", False],
    "required": [["a"], ["a", "b"], True],
    "pattern": ["^a", "[0-9]$"],
    "uniqueItems": [True],
    "dependentRequired": [{"a": ["b"]}],
    "dependencies": [{"a": ["b"]}, {"a": "b"}, {"a": {"required": ["b"]}}],
} | {
    keyword: [1, 2]
    for keyword in ("minimum", "exclusiveMaximum", "multipleOf", "maxLength", "minItems")
}
ONE = ["items", "additionalProperties", "propertyNames", "contains", "not", "if", "then", "else"]
ONE += ["additionalItems", "unevaluatedProperties", "unevaluatedItems", "extends"]
MANY = ["allOf", "anyOf", "oneOf", "prefixItems", "items", "type"]
NAMED = ["properties", "patternProperties", "dependentSchemas"]


def schema(rng, depth):
    def part():
        return rng.random() < 0.5 if rng.random() < 0.1 else schema(rng, depth - 1)

    made = {keyword: rng.choice(STATED[keyword]) for keyword in rng.sample(list(STATED), 1)}
    for keyword in rng.sample(ONE + MANY + NAMED, rng.randint(0, 2) if depth else 0):
        if keyword in NAMED:
            made[keyword] = {"a": part(), "b": part()}
        else:
            made[keyword] = [part(), part()] if keyword in MANY else part()
    return made


def value(rng, depth):
    kind = rng.randrange(3 if depth else 1)
    if kind == 0:
        return rng.choice([None, True, False, 0, 1, 2.5, "a", SECRET])
    keys = rng.sample(["a", "b", SECRET], rng.randint(0, 3))
    members = {key: value(rng, depth - 1) for key in keys}
    return members if kind == 1 else list(members.values())


@pytest.mark.parametrize("draft", DRAFTS)
def test_the_verdict_is_jsonschemas(draft):
    rng, verdicts = random.Random(draft.__name__), set()
    for _ in range(80):
        made = schema(rng, 2) | {"$schema": draft.META_SCHEMA["$schema"]}
        if not draft(draft.META_SCHEMA).is_valid(made):
            continue
        for evidence in (value(rng, 2) for _ in range(10)):
            validation = validate(record(evidence), evidence_schemas={"mail/send": made})
            assert validation.ok == draft(made).is_valid(evidence), (made, evidence)
            assert SECRET not in repr(validation), (made, evidence)
            verdicts.add(validation.ok)
    assert verdicts == {True, False}
