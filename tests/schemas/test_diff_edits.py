"""Each kind of edit gets its own words, direction, severity and pointer."""

import pytest

from outcome_contract.project.diff import compare_schemas, versions
from tests.schemas.generating import DRAFTS

TEXT, COUNT, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}


def keys(*required, **members):
    return {"type": "object", "properties": members, "required": [*required]}


def closed(*required, **members):
    return keys(*required, **members) | {"additionalProperties": False}


def tagged(kind, *required, **members):
    return keys("kind", *required, kind={"const": kind}, **members)


def tree(name):
    return keys("name", name=name, children={"type": "array", "items": {"$ref": "#"}})


def text(pattern):
    return TEXT | {"pattern": pattern}


def said(old, new):
    return [
        f"{c.severity} {c.kind} {c.pointer}: {c.message}" for c in compare_schemas("a/b", old, new)
    ]


EDITS = {
    "optional key, open": (
        keys(a=TEXT),
        keys(a=TEXT, b=COUNT | {"minimum": 1}),
        'warning narrows /properties/b: the new optional key "b" could hold any value before',
    ),
    "optional keys, closed": (
        closed(),
        closed(a=TEXT, b=TEXT),
        'warning widens /properties/a: the key "a" was added',
        'warning widens /properties/b: the key "b" was added',
    ),
    "key removed, closed": (
        closed(a=TEXT),
        closed(),
        'error narrows /properties/a: the key "a" was removed',
    ),
    "new required key": (
        keys(),
        keys("a", a=TEXT),
        'error narrows /required/0: the new key "a" is required',
    ),
    "no longer required": (
        keys("a", a=TEXT),
        keys(a=TEXT),
        'warning widens /required/0: the key "a" is no longer required',
    ),
    "a known key gets a type": (
        keys(a={}),
        keys(a=TEXT),
        "error narrows /properties/a/type: /a: must now be a string",
    ),
    "a key that a pattern covered": (
        {"patternProperties": {"^a": TEXT}},
        {"patternProperties": {"^a": TEXT}, "properties": {"a": {"minLength": 1}}},
        "error narrows /properties/a/minLength: /a: minLength 1 was added",
    ),
    "a key that one alternative had": (
        {"anyOf": [tagged("x"), tagged("y", a=COUNT)]},
        {"anyOf": [tagged("x"), tagged("y", a=COUNT)], "properties": {"a": TEXT}},
        "error narrows /properties/a/type: /a: must now be a string",
    ),
    "a key that a constant had": (
        {"const": {"a": 1}},
        {"const": {"a": 1}, "properties": {"a": {"maximum": 0}}},
        "error narrows /properties/a/maximum: /a: maximum 0 was added",
    ),
    "closed": (
        keys(a=TEXT),
        closed(a=TEXT),
        "error narrows /additionalProperties: no longer accepts keys that it does not name",
    ),
    "type": (
        TEXT,
        COUNT,
        "error narrows /type: no longer accepts a string; it must be an integer",
        "warning widens /type: now accepts an integer, in place of a string",
    ),
    "nullable": (TEXT, {"anyOf": [TEXT, NULL]}, "warning widens /type: now accepts null"),
    "enum": (
        {"enum": ["x", "y", 1]},
        {"enum": ["x", "z", True]},
        'error narrows /enum: no longer accepts "y" or 1',
        'warning widens /enum: now accepts "z" or true',
    ),
    "bound by one": (
        {"items": keys(n={"maximum": 2**53})},
        {"items": keys(n={"maximum": 2**53 - 1})},
        f"error narrows /items/properties/n/maximum: /*/n:"
        f" maximum lowered from {2**53} to {2**53 - 1}",
    ),
    "long string": (
        {"maxLength": 65536},
        {"maxLength": 65535},
        "error narrows /maxLength: maxLength lowered from 65536 to 65535",
    ),
    "pattern narrowed": (
        text("^[a-z0-9]+$"),
        text("^[a-z]+$"),
        'error narrows /pattern: pattern changed from "^[a-z0-9]+$" to "^[a-z]+$"',
    ),
    "lookbehind": (
        text("(?<![ab])c"),
        text("(?<!a)c"),
        'warning widens /pattern: pattern changed from "(?<![ab])c" to "(?<!a)c"',
    ),
    "alternatives": (
        {"oneOf": [tagged("a", n=COUNT), tagged("b"), tagged("c")]},
        {"oneOf": [tagged("b"), tagged("a", "n", n=COUNT)]},
        'error narrows /oneOf/1/required/1: the key "n" is now required, where "kind" is "a"',
        'error narrows /oneOf/2: the alternative for an object where "kind" is "c" was removed',
    ),
    "alternatives of one type": (
        {"anyOf": [text(f"^{n}$") for n in range(8)]},
        {"anyOf": [text(f"^{n}$") for n in range(6)]},
        'error narrows /anyOf/6: the alternative for a string that matches "^6$" was removed',
        'error narrows /anyOf/7: the alternative for a string that matches "^7$" was removed',
    ),
    "a definition that many keys use": (
        keys(**{key: {"$ref": "#/$defs/n"} for key in "abcdefg"}) | {"$defs": {"n": TEXT}},
        keys(**{key: {"$ref": "#/$defs/n"} for key in "abcdefg"}) | {"$defs": {"n": text("a")}},
        'error narrows /$defs/n/pattern: /a: pattern "a" was added (also at /b, /c, /d, …)',
    ),
    "closed alternatives come to overlap": (
        {"oneOf": [closed("a", a=TEXT), closed("b", b=TEXT), closed("a", "b", a=TEXT, b=TEXT)]},
        {"oneOf": [closed("a", a=TEXT), closed("b", b=TEXT), closed("a", a=TEXT, b=TEXT)]},
        "error narrows /oneOf: a value can now fit several alternatives, which oneOf refuses",
    ),
    "overlap": (
        {"anyOf": [COUNT, {"type": "number"}]},
        {"oneOf": [COUNT, {"type": "number"}]},
        "error narrows /oneOf: a value can now fit several alternatives, which oneOf refuses",
    ),
    "recursive": (
        tree(TEXT),
        tree(TEXT | {"minLength": 1}),
        "error narrows /properties/name/minLength: /name: minLength 1 was added",
    ),
    "a shared definition, once": (
        keys(a={"$ref": "#/$defs/n"}, b={"$ref": "#/$defs/n"}) | {"$defs": {"n": {"minimum": 1}}},
        keys(a={"$ref": "#/$defs/n"}, b={"$ref": "#/$defs/n"}) | {"$defs": {"n": {"minimum": 2}}},
        "error narrows /$defs/n/minimum: /a: minimum raised from 1 to 2 (also at /b)",
    ),
    "a part that had no schema": (
        {"type": "array"},
        {"type": "array", "items": closed("a", a=TEXT)},
        "error narrows /items: /*: could be anything before, and now has a schema",
    ),
    "one result": (
        keys(a=TEXT),
        keys(a=TEXT) | {"$defs": {"whenCancelled": {"required": ["a"]}}},
        "error narrows /$defs/whenCancelled/required/0:"
        ' when the result is "cancelled", the key "a" is now required',
    ),
    "a dependency": (
        keys(a=TEXT, b=TEXT),
        keys(a=TEXT, b=TEXT) | {"dependentRequired": {"a": ["b"]}},
        'error narrows /dependentRequired/a: the key "b" is now required, where "a" is present',
    ),
    "a part in another draft": (
        {"$schema": DRAFTS[4], "items": {"$schema": DRAFTS[2020]}},
        {"$schema": DRAFTS[4], "items": {"$schema": DRAFTS[2020], "const": 1}},
        "error narrows /items/const: /*: must now be 1",
    ),
    "unevaluated": (
        {"allOf": [keys(a=TEXT)], "unevaluatedProperties": False},
        {"allOf": [keys(a=TEXT), keys(b=TEXT)], "unevaluatedProperties": False},
        'warning widens /allOf/1/properties/b: the key "b" was added',
    ),
}


@pytest.mark.parametrize("name", EDITS)
def test_edit(name):
    old, new, *expected = EDITS[name]
    assert said(old, new) == expected


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (COUNT | {"minimum": 1}, COUNT | {"exclusiveMinimum": 0}),
        (text(r"^\d{3}$"), text("^[0-9][0-9][0-9]$") | {"maxLength": 3}),
        (text(r"^\p{Lu}$"), text(r"^(?=\p{L})\p{Lu}$")),
        (text(r"^[\p{Script=Greek}a]\P{L}$"), text(r"^(?:a|\p{Script=Greek})[^\p{Letter}]$")),
        ({"enum": ["a", "b"]}, {"oneOf": [{"const": "b"}, {"const": "a"}], "maxLength": 1}),
        ({"type": ["string", "null"]}, {"anyOf": [NULL, TEXT | {"format": "email"}]}),
        (keys(a=TEXT), keys(a={"$ref": "#/$defs/a"}) | {"$defs": {"a": TEXT, "unused": NULL}}),
        (tree(TEXT), keys("name", name=TEXT, children={"type": "array", "items": tree(TEXT)})),
        (
            {"$schema": DRAFTS[4], "items": [{"minimum": 0, "exclusiveMinimum": True}]},
            {"prefixItems": [{"exclusiveMinimum": 0}]},
        ),
        (
            {"$schema": DRAFTS[7], "$ref": "#/definitions/a", "definitions": {"a": {}}, **TEXT},
            True,
        ),
        (
            {"$dynamicAnchor": "node", "type": "array", "items": {"$dynamicRef": "#node"}},
            {"type": "array", "items": {"$ref": "#"}},
        ),
        (
            {"items": {"type": "boolean"}, "uniqueItems": True},
            {"items": {"type": "boolean"}, "uniqueItems": True, "maxItems": 2},
        ),
    ],
)
def test_another_way_to_say_the_same_is_no_change(old, new):
    assert said(old, new) == said(new, old) == []


@pytest.mark.parametrize(
    ("keyword", "rest"),
    [
        ("maxItems", {"uniqueItems": True, "items": TEXT}),
        ("maxItems", {"uniqueItems": True, "items": keys("id", id=COUNT)}),
        ("maxProperties", {"propertyNames": {"pattern": "^[a-z]{1,63}$"}}),
    ],
)
def test_a_bound_on_thousands_of_different_parts(keyword, rest):
    [change] = compare_schemas("a/b", rest | {keyword: 10_000}, rest | {keyword: 5000})
    assert (change.kind, len(change.witness)) == ("narrows", 5001)


JAVA = 2**31 - 1


@pytest.mark.parametrize(
    ("rest", "keyword", "lowered"),
    [
        (TEXT, "maxLength", 255),
        (TEXT, "maxLength", 2**24 - 1),
        (text("^[A-Z]+$"), "maxLength", 65535),
        ({"type": "array", "items": TEXT | {"maxLength": JAVA}}, "maxItems", 250_000),
    ],
)
def test_a_huge_bound_can_be_lowered_or_left_alone(rest, keyword, lowered):
    huge = rest | {keyword: JAVA}
    [change] = compare_schemas("a/b", huge, rest | {keyword: lowered})
    assert (change.kind, len(change.witness)) == ("narrows", lowered + 1)
    assert said(keys("a", a=huge), keys("a", a={"oneOf": [huge, NULL]})) == [
        "warning widens /properties/a/type: /a: now accepts null"
    ]


def test_a_huge_count_in_a_pattern_can_be_lowered_or_left_alone():
    [change] = compare_schemas("a/b", text("^[A-Z]{0,65535}$"), text("^[A-Z]{0,32767}$"))
    assert (change.kind, len(change.witness)) == ("narrows", 32768)
    code = text(r"^\p{L}{1,255}-[A-Z]{1,32767}$")
    [change] = compare_schemas("a/b", keys("a", a=code), keys("a", "b", a=code))
    assert change.kind == "narrows"


def test_long_patterns_are_shown_where_they_part():
    start = "^" + "[a-z]" * 20
    [change] = compare_schemas("a/b", text(f"{start}x*$"), text(f"{start}x+$"))
    lead_in = "…a-z][a-z][a-z][a-z]x"
    assert change.message == f'pattern changed from "{lead_in}*$" to "{lead_in}+$"'


def test_among_several_edits_each_witness_shows_only_its_own():
    old = keys("unit", "size", unit=TEXT, size=COUNT)
    new = keys("unit", "size", unit={"enum": ["kg"]}, size=COUNT | {"minimum": 5}, note=TEXT)
    refusals = [change.explain() for change in compare_schemas("a/b", old, new)]
    assert sorted(each.partition(":")[0] for each in refusals) == ["/note", "/size", "/unit"]
    assert not any("; /" in each for each in refusals)


def test_a_witness_has_the_tag_of_its_alternative_though_that_is_optional():
    old, new = (
        {"oneOf": [keys("n", kind={"const": "a"}, n={"maximum": most}), tagged("b")]}
        for most in (9, 5)
    )
    [change] = compare_schemas("a/b", old, new)
    assert change.witness == {"kind": "a", "n": 6}
    assert change.explain() == "/n: found a larger number; expected at most 5"


def test_an_edit_as_deep_as_evidence_goes():
    old, new = {"maximum": 2}, {"maximum": 1}
    for _ in range(30):
        old, new = keys(a=old), keys(a=new)
    [change] = compare_schemas("a/b", old, new)
    assert change.message == f"{'/a' * 30}: maximum lowered from 2 to 1"


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (text(r"^(a|b)\1$"), text(r"^(b|a)\1$"), "has"),
        (TEXT, TEXT | {"maxLength": 2**31}, "a string of 2,147,483,649 characters"),
        ({}, {"maxProperties": 2**31}, "leave the bound as it was"),
        (
            {"type": "array", "minItems": 10**6, "items": TEXT | {"minLength": 10**6}},
            {"maxItems": 5},
            "a value of over 25,000,000 characters",
        ),
    ],
)
def test_what_cannot_be_decided_is_an_error_without_a_witness(old, new, why):
    change, *_ = compare_schemas("a/b", old, new)
    assert (change.kind, change.severity) == ("unknown", "error")
    assert why in change.message
    assert "witness" not in change.as_json()


def test_a_witness_that_the_engine_does_not_confirm_is_not_shown(monkeypatch):
    monkeypatch.setattr(versions.Version, "accepts", lambda *_: True)
    [change] = compare_schemas("a/b", {"maximum": 2}, {"maximum": 1})
    assert (change.kind, "witness" in change.as_json()) == ("unknown", False)
