"""Checking evidence against a team's schemas, beside Ajv and beside the bare engine."""

import random
import tempfile
from itertools import cycle
from pathlib import Path

import jsonschema_rs
import orjson

from benchmarks import measure, peers
from benchmarks.command import LARGE, fill, schema_file
from benchmarks.measure import COMPARED, HERE, OUTCOMES, race, scaled, table, versus
from benchmarks.teams import spoiled, team, write_schemas
from outcome_contract import Checker
from tests.support.documents import lines_of, text_of


def command(folder, schemas, records):
    write_schemas(folder / "evidence", schemas)
    (config := folder / "outcomes.toml").write_text("[evidence]\nrequire = true\n")
    lines = fill(folder / "large.jsonl", cycle(map(text_of, records)), LARGE)
    measure.node_modules()
    envelope = schema_file(folder, "operation-outcome")
    ours, peer = measure.race_commands(
        [OUTCOMES, "validate", "--config", config, lines],
        ["node", HERE / "ajv_evidence.js", envelope, folder / "evidence", lines],
        rounds=3,
    )
    return versus("The command on 100 MB; Node + Ajv", ours.seconds, peer.seconds, 2)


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
