"""Checking evidence against a team's schemas, beside Ajv and beside the bare engine."""

import json
import random
import tempfile
from itertools import cycle
from pathlib import Path

import jsonschema_rs
import orjson

from benchmarks import measure, peers
from benchmarks.command import LARGE, fill, schema_file
from benchmarks.measure import COMPARED, HERE, OUTCOMES, race, scaled, table, versus
from outcome_contract import Checker
from tests.support.documents import identifier, lines_of, operation, sentence, text_of

OPERATIONS = [f"service{n // 5}/action{n % 5}" for n in range(50)]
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


def team(rng):
    """A schema of three to seven keys for each operation, and records that fit them."""
    fields = {
        name: {f"{name[-7:]}Key{n}": rng.choice(FIELDS) for n in range(rng.randint(3, 7))}
        for name in OPERATIONS
    }
    schemas = {
        name: {
            "$schema": "http://json-schema.org/draft-07/schema#",
            "type": "object",
            "required": [*keys],
            "additionalProperties": False,
            "properties": {key: schema for key, (schema, _) in keys.items()},
            "definitions": {"Money": MONEY},
        }
        for name, keys in fields.items()
    }
    records = [
        operation(rng)
        | dict(zip(("capability", "operation"), name.split("/"), strict=True))
        | {"evidence": {key: make(rng) for key, (_, make) in fields[name].items()}}
        for name in rng.choices(OPERATIONS, k=5000)
    ]
    return schemas, records


def command(folder, schemas, records):
    for name, schema in schemas.items():
        path = folder / "evidence" / f"{name}.schema.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(schema))
    (config := folder / "outcomes.toml").write_text("[evidence]\nrequire = true\n")
    lines = fill(folder / "large.jsonl", cycle(map(text_of, records)), LARGE)
    measure.node_modules()
    envelope = schema_file(folder, "operation-outcome")
    ours, peer = measure.race_commands(
        [OUTCOMES, "validate", "--config", config, lines],
        ["node", HERE / "ajv_evidence.js", envelope, folder / "evidence", lines],
    )
    return versus("The command on 100 MB; Node + Ajv", ours.seconds, peer.seconds, 2)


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


def library(label, schemas, records, target):
    text, checker = lines_of(records), Checker(evidence_schemas=schemas)
    envelope = jsonschema_rs.Draft7Validator(peers.lean_schema("operation-outcome"))
    validators = {
        tuple(name.split("/")): jsonschema_rs.validator_for(each) for name, each in schemas.items()
    }

    def peer():
        invalid = 0
        for value in map(orjson.loads, text.splitlines()):
            validator = validators[value["capability"], value["operation"]]
            if not (envelope.is_valid(value) and validator.is_valid(value["evidence"])):
                invalid += bool(list(validator.iter_errors(value["evidence"])))
        return invalid

    assert peer() == checker.validate_text(text).invalid
    times = race(lambda: checker.validate_text(text), peer, rounds=5)
    return versus(f"{len(records):,} {label} records; orjson + jsonschema-rs", *times, target)


def rows(folder, rng):
    schemas, records = team(rng)
    yield command(folder, schemas, records)
    many = rng.choices(records, k=scaled(50_000))
    yield library("valid", schemas, many, 2)
    faulty = [spoiled(record, rng) for record in many]
    yield library("faulty", schemas, faulty, 0.5)
    # Every one of these is listed, with its wording and its place, which the peer never finds.
    yield library("faulty", schemas, faulty[:1000], 0.5)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        names = ["Node", "Ajv", "orjson", "jsonschema-rs"]
        found = rows(Path(scratch), random.Random(2027))
        table("Evidence under 50 schemas", COMPARED, found, peers=names)


if __name__ == "__main__":
    main()
