"""`Checker.validate_json` and `validate` beside their peers, for each document."""

import json
import random

import fastjsonschema

from benchmarks import peers
from benchmarks.measure import COMPARED, race, scaled, table, versus
from outcome_contract import Checker, validate
from tests.support.documents import MAKERS, identifier, operation, sentence, text_of

#: The target for `validate_json`, and how many different documents each round checks.
PLAN = {"operation-outcome": (1.3, 1000), "action-outcome": (1.6, 600), "segment": (2.2, 40)}
#: Makers of about 5 KB of evidence, in the forms that it tends to take.
EVIDENCE = {
    "a log": lambda rng: {"exitCode": 1, "output": "\n".join(sentence(rng) for _ in range(125))},
    "rows": lambda rng: [
        {"name": sentence(rng, 2, 4), "ok": True, "ms": rng.randrange(999), "load": 0.5}
        for _ in range(85)
    ],
    "numbers": lambda rng: {"samples": [rng.randrange(10**6) / 100 for _ in range(650)]},
}


def from_bytes(label, contract, documents, target):
    texts = [text_of(document) for document in documents]
    check, peer = Checker(contract).validate_json, peers.checker(contract)
    assert all(peer(text) and check(text).ok for text in texts)

    def ours():
        for text in texts:
            check(text)

    def theirs():
        for text in texts:
            peer(text)

    size = sum(map(len, texts)) // len(texts)
    times = [seconds / len(texts) for seconds in race(ours, theirs, rounds=75)]
    return versus(f"{label}, {size:,} B", *times, target)


def with_extra_keys(rng, document):
    """The document with keys that its contract does not know; in a tree, on every Segment."""
    extra = {"trace": identifier(rng), "rows": [{"id": n, "title": sentence(rng)} for n in (1, 2)]}
    if children := document.get("children"):
        extra["children"] = [with_extra_keys(rng, child) for child in children]
    return document | extra


def byte_rows(rng, made):
    for name, (target, _) in PLAN.items():
        yield from_bytes(name, name, made[name], target)
    for name in ("action-outcome", "segment"):
        documents = [with_extra_keys(rng, document) for document in made[name]]
        yield from_bytes(f"{name} with extra keys", name, documents, 1)
    for kind, make in EVIDENCE.items():
        documents = [operation(rng) | {"evidence": make(rng)} for _ in range(scaled(50))]
        yield from_bytes(f"evidence of {kind}", "operation-outcome", documents, 1)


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
    made = {
        name: [MAKERS[name](rng) for _ in range(scaled(count))] for name, (_, count) in PLAN.items()
    }
    table(
        "`Checker.validate_json` and orjson + jsonschema-rs + the same rules",
        COMPARED,
        byte_rows(rng, made),
        peers=["orjson", "jsonschema-rs"],
    )
    table(
        "`validate` and fastjsonschema",
        COMPARED,
        (from_value(name, made[name]) for name in PLAN),
        peers=["fastjsonschema"],
    )


if __name__ == "__main__":
    main()
