"""`validate_json` and `validate` beside their peers, for each document."""

import json
import random

import fastjsonschema

from benchmarks import peers
from benchmarks.measure import COMPARED, race, table, versus
from outcome_contract import validate, validate_json
from tests.support.documents import MAKERS, text_of

#: The target for `validate_json`, and how many different documents each round checks.
PLAN = {"operation-outcome": (1.0, 3000), "action-outcome": (1.25, 2000), "segment": (1.5, 150)}


def from_bytes(contract, documents, target):
    texts, peer = [text_of(document) for document in documents], peers.checker(contract)
    assert all(peer(text) and validate_json(text, contract).ok for text in texts)

    def ours():
        for text in texts:
            validate_json(text, contract)

    def theirs():
        for text in texts:
            peer(text)

    size = sum(map(len, texts)) // len(texts)
    times = [seconds / len(texts) for seconds in race(ours, theirs, rounds=25)]
    return versus(f"{contract}, {size:,} B", *times, target)


def from_value(contract, documents):
    values, peer = (
        json.loads(text_of(documents)),
        fastjsonschema.compile(peers.lean_schema(contract)),
    )

    def ours():
        for value in values:
            validate(value, contract)

    def theirs():
        for value in values:
            peer(value)

    return versus(
        contract, *(seconds / len(values) for seconds in race(ours, theirs, rounds=25)), 1
    )


def main():
    rng = random.Random(2027)
    made = {name: [MAKERS[name](rng) for _ in range(count)] for name, (_, count) in PLAN.items()}
    table(
        "`validate_json` and orjson + jsonschema-rs + the same rules",
        COMPARED,
        (from_bytes(name, made[name], PLAN[name][0]) for name in PLAN),
    )
    table(
        "`validate` and fastjsonschema", COMPARED, (from_value(name, made[name]) for name in PLAN)
    )


if __name__ == "__main__":
    main()
