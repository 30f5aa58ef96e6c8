"""A made-up team's evidence schemas: small ones with records that fit them, and large ones."""

import json
from random import Random

from outcome_contract.project.words import WORDS
from tests.support.documents import identifier, operation, sentence

#: The sorts of key that a schema is drawn from: a subschema, and a maker of values that fit it.
FIELDS = [
    ({"type": "string", "pattern": "^[0-9a-f-]{8,36}$"}, identifier),
    ({"type": "string", "minLength": 1, "maxLength": 200}, sentence),
    ({"type": "integer", "minimum": 0}, lambda rng: rng.randrange(10**5)),
    ({"type": "number", "maximum": 1}, lambda rng: rng.randrange(1000) / 1000),
    ({"type": "boolean"}, lambda rng: rng.random() < 0.5),
    ({"enum": ["eu", "us", "asia"]}, lambda rng: rng.choice(["eu", "us", "asia"])),
    ({"anyOf": [{"type": "string"}, {"type": "null"}]}, lambda rng: rng.choice([None, "retry"])),
    ({"type": "array", "items": {"type": "integer"}}, lambda rng: rng.sample(range(99), 3)),
    ({"$ref": "#/definitions/Money"}, lambda rng: {"cents": rng.randrange(9999), "unit": "EUR"}),
]
MONEY = {
    "type": "object",
    "required": ["cents", "unit"],
    "properties": {"cents": {"type": "integer"}, "unit": {"type": "string", "pattern": "^[A-Z]+$"}},
}
COMMON = {"$defs": {"id": {"type": "string", "pattern": "^[a-z]{2,8}_[0-9a-f]{12}$"}}}


def team(rng, operations=50, records=5000, keys=(3, 7)):
    """A schema for each operation, with a number of keys in that range, and records that fit."""
    names = [f"service{n // 5}/action{n % 5}" for n in range(operations)]
    fields = {
        name: {f"{name[-7:]}Key{n}": rng.choice(FIELDS) for n in range(rng.randint(*keys))}
        for name in names
    }
    schemas = {
        name: {
            "$schema": "http://json-schema.org/draft-07/schema#",
            "type": "object",
            "required": [*members],
            "additionalProperties": False,
            "properties": {key: schema for key, (schema, _) in members.items()},
            "definitions": {"Money": MONEY},
        }
        for name, members in fields.items()
    }
    return schemas, [
        operation(rng)
        | dict(zip(("capability", "operation"), name.split("/"), strict=True))
        | {"evidence": {key: make(rng) for key, (_, make) in fields[name].items()}}
        for name in rng.choices(names, k=records)
    ]


def spoiled(record, rng):
    """The record with one fault in its evidence: a wrong type, a missing key or an unknown one."""
    evidence, key = dict(record["evidence"]), rng.choice([*record["evidence"]])
    match rng.randrange(3):
        case 0:
            evidence[key] = [None] if not isinstance(evidence[key], list) else None
        case 1:
            del evidence[key]
        case 2:
            evidence["note"] = 1
    return record | {"evidence": evidence}


def large_schemas(count, changed=0):
    """Schemas that share a file. The first `changed` are a later version."""
    schemas = {f"team{n // 10}/step{n}": _schema(n, n < changed) for n in range(count)}
    return {"common": COMMON, **schemas}


def write_schemas(folder, schemas, indent=2):
    for name, schema in schemas.items():
        (path := folder / f"{name}.schema.json").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(schema, indent=indent))


def _member(rng, depth):
    kinds = [
        {"type": "string", "maxLength": rng.randint(8, 500)},
        {"type": "integer", "minimum": 0, "maximum": rng.randint(1, 10**6)},
        {"enum": rng.sample(WORDS, 5)},
        {"anyOf": [{"type": "number"}, {"type": "null"}]},
        {"$ref": "../common.schema.json#/$defs/id"},
    ]
    if depth and rng.random() < 0.2:
        return {"type": "array", "items": _object(rng, 5, depth - 1)}
    return rng.choice(kinds)


def _object(rng, size, depth):
    members = {key: _member(rng, depth) for key in rng.sample(WORDS, size)}
    closed = {"type": "object", "additionalProperties": False}
    return closed | {"required": [*members][: size // 3], "properties": members}


def _schema(number, changed):
    """About 30 keys. A changed one has a new key, an enum value less, and a narrower pattern."""
    schema = _object(Random(number), 15, 2)
    schema["properties"]["code"] = {"enum": ["bounced", "late", "lost"][changed:]}
    schema["properties"]["ref"] = {"type": "string", "pattern": f"^[A-Z]+-[{int(changed)}-9]+$"}
    schema["properties"] |= {"region": {"type": "string"}} if changed else {}
    return schema | {"$defs": {"whenFailed": {"required": ["code"]}}}
