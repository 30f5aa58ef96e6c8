"""A wide schema with a tenth of its parts edited: each edit is named, at little cost."""

import sys

import pytest
from jsonschema_rs import validator_for

from outcome_contract.project.diff import compare_schemas


def count(least):
    return {"type": "integer", "minimum": least}


def keys(numbers, least=lambda number: 0, required=False):
    members = {f"key{number}": count(least(number)) for number in numbers}
    closed = {"type": "object", "additionalProperties": False}
    return closed | {"properties": members, "required": [*members] if required else []}


def nested(schema):
    items = {"anyOf": [{"$ref": "#/$defs/wide"}, {"type": "null"}]}
    return {"properties": {"rows": {"type": "array", "items": items}}, "$defs": {"wide": schema}}


def tagged(keyword, numbers, least=lambda number: 0, required=("kind", "n")):
    members = ({"kind": {"const": number}, "n": count(least(number))} for number in numbers)
    return {keyword: [{"type": "object", "required": required, "properties": m} for m in members]}


def kept(size):
    return [number for number in range(size) if number % 10]


def raised(number):
    return 0 if number % 10 else 5


#: For a size, two versions that differ by one narrowing edit in every ten parts.
SHAPES = {
    "keys removed": lambda n: (keys(range(n)), keys(kept(n))),
    "keys edited": lambda n: (keys(range(n)), keys(range(n), raised)),
    "nested keys": lambda n: (nested(keys(range(n))), nested(keys(range(n), raised))),
    "anyOf, removed": lambda n: (tagged("anyOf", range(n)), tagged("anyOf", kept(n))),
    "oneOf, edited": lambda n: (tagged("oneOf", range(n)), tagged("oneOf", range(n), raised)),
    "optional tags": lambda n: [
        tagged("anyOf", range(n), *edit, required=["n"]) for edit in ([], [raised])
    ],
    "closed, each with its key": lambda n: [
        {"oneOf": [keys([number], *edit, required=True) for number in range(n)]}
        for edit in ([], [raised])
    ],
    "constants": lambda n: [
        {"oneOf": [{"const": c} for c in each]} for each in (range(n), kept(n))
    ],
}


def calls_and_changes(old, new):
    """Python's calls stand in for time, since they are the same on any machine."""
    calls = 0

    def counted(frame, event, arg):
        nonlocal calls
        calls += 1

    tracer = sys.gettrace()
    sys.settrace(counted)
    try:
        changes = compare_schemas("a/b", old, new)
    finally:
        sys.settrace(tracer)
    return calls, changes


def assert_each_narrows(old, new, changes, edits):
    before, after = validator_for(old), validator_for(new)
    assert [change.kind for change in changes] == ["narrows"] * edits
    assert len({change.pointer for change in changes}) == edits
    assert all(before.is_valid(c.witness) and not after.is_valid(c.witness) for c in changes)


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_the_work_grows_with_the_schema(shape):
    few, _ = calls_and_changes(*SHAPES[shape](130))
    many, changes = calls_and_changes(*(versions := SHAPES[shape](520)))
    assert_each_narrows(*versions, changes, 52)
    assert many < 7 * few  # four times as large, so a pass over it for each edit gives sixteen


def test_among_many_required_keys_the_edited_one_is_shown_and_explained_first():
    old, new = keys(range(600), required=True), keys(range(600), raised, required=True)
    changes = compare_schemas("a/b", old, new)
    assert_each_narrows(old, new, changes, 60)
    for change in changes:
        key = next(iter(change.witness))
        assert change.pointer == f"/properties/{key}/minimum"
        assert change.explain().startswith(f"/{key}: found a smaller number")


def test_a_tag_can_be_left_out_of_an_object_with_many_rules():
    needs = {f"key{number}": ["other"] for number in range(100)}
    optional = {"properties": {"kind": {"const": "a"}}, "dependentRequired": needs}
    [change] = compare_schemas("a/b", optional, optional | {"required": ["kind"]})
    assert (change.kind, change.witness) == ("narrows", {})
