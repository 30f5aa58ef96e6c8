"""`outcomes validate` beside its peers, and on input that is awkward for it."""

import json
import random
import subprocess
import tempfile
from itertools import cycle, islice
from pathlib import Path

from benchmarks import measure, peers
from benchmarks.measure import COMPARED, HERE, OUTCOMES, SCRIPTS, duration, table, versus, within
from tests.support.documents import MAKERS, journal, operation, text_of

LARGE = measure.scaled(100_000_000)
FILES = measure.scaled(10_000)
MOST_SLOWDOWN = 5
CONTRACTS = [*MAKERS, "journal"]


def fill(path, documents, size):
    """Write documents as JSON Lines until the file has `size` bytes."""
    with path.open("wb") as stream:
        for document in documents:
            stream.write((document if isinstance(document, bytes) else text_of(document)) + b"\n")
            if stream.tell() >= size:
                return path
    raise ValueError("too few documents")


def varied(contract, rng):
    if contract == "journal":
        return journal(rng, entries=10**9)
    return cycle([text_of(MAKERS[contract](rng)) for _ in range(2000)])


def schema_file(folder, contract):
    path = folder / "schema.json"
    path.write_text(json.dumps(peers.lean_schema(contract)))
    return path


def compared(folder):
    measure.node_modules()
    for contract in CONTRACTS:
        path = folder / f"{contract}.jsonl"
        ours, peer = measure.race_commands(
            [OUTCOMES, "validate", path],
            ["node", HERE / "ajv_lines.js", schema_file(folder, contract), path],
            rounds=3,
        )
        yield versus(f"100 MB of {contract} lines; Node + Ajv", ours.seconds, peer.seconds, 2)
    small = folder / "small.json"
    small.write_bytes(text_of(operation(random.Random(1)), indent=2))
    schema = schema_file(folder, "operation-outcome")
    ours, peer = measure.race_commands(
        [OUTCOMES, "validate", small],
        [SCRIPTS / "check-jsonschema", "--schemafile", schema, small],
        rounds=10,
    )
    yield versus("One small file; check-jsonschema", ours.seconds, peer.seconds, 3)


def with_one_fault(document, number):
    """The text of a document with one fault. Six kinds of fault take turns."""
    top = document.get("root", document)
    if "ax" in top:
        holder, key = top, "state"
        text_fault, rule_fault = {"summary": " "}, {"state": "needs-human"}
    elif "goal" in top:
        holder, key = top["goal"], "kind"
        text_fault, rule_fault = {"goal": top["goal"] | {"text": " "}}, {"id": f"x{number}"}
    elif "result" in top:
        holder, key = top, "result"
        text_fault, rule_fault = {f"key{number}": 1}, {"operationId": str(number).ljust(300, "x")}
    else:  # another entry of a journal
        holder, key = top, "timestamp"
        text_fault, rule_fault = {key: " "}, {"parentId": number}
    match number % 6:
        case 0:
            holder[key] = number
        case 1:
            holder[key] = f"x{number}"
        case 2:
            del holder[key]
        case 3:
            top |= text_fault
        case 4:
            top |= rule_fault
            top.pop("human", None)
        case 5:
            return text_of(document)[:-2]
    return text_of(document)


def faulty(folder):
    for contract in CONTRACTS:
        clean = folder / f"{contract}.jsonl"
        spoiled, lines = folder / "faulty.jsonl", 0
        with clean.open("rb") as source, spoiled.open("wb") as target:
            if contract == "journal":
                target.write(next(source))
            for line in source:
                target.write(with_one_fault(json.loads(line), lines) + b"\n")
                lines += 1
        verdict = json.loads(
            subprocess.run([OUTCOMES, "validate", "--json", spoiled], stdout=subprocess.PIPE).stdout
        )
        problems = len(verdict["problems"]) + verdict["omitted"]
        if verdict["invalid"] != (1 if contract == "journal" else lines) or problems < lines:
            raise RuntimeError(f"{verdict['invalid']} invalid, {problems} problems, {lines} lines")
        rounds = [
            [
                measure.run(OUTCOMES, "validate", path, expect=code).seconds
                for path, code in ((spoiled, 3), (clean, 0))
            ]
            for _ in range(2)
        ]
        slow, quick = map(min, zip(*rounds, strict=True))
        yield within(f"100 MB of {contract} lines", slow, quick, MOST_SLOWDOWN)


def alone(folder, rng):
    def row(work, *arguments, **options):
        seconds, megabytes = measure.run(OUTCOMES, "validate", *arguments, **options)
        return [work, duration(seconds), f"{megabytes:.0f} MB"]

    lines = folder / "operation-outcome.jsonl"
    with subprocess.Popen(["cat", *[lines] * 10], stdout=subprocess.PIPE) as cat:
        yield row("1 GB through stdin (target: 100 MB)", stdin=cat.stdout)
    (many := folder / "many").mkdir()
    for index, make in enumerate(islice(cycle([MAKERS["action-outcome"], operation]), FILES)):
        (many / f"{index}.json").write_bytes(text_of(make(rng), indent=2))
    yield row("A folder of 10,000 small files", many)
    refused = {
        "A 64 MiB document": b'"' + b"x" * (64 << 20) + b'"',
        "200,000 open brackets": b"[" * 200_000,
        "100,000 empty children": text_of({"goal": {}, "children": [{}] * 100_000}),
    }
    for work, data in refused.items():
        (folder / "refused.json").write_bytes(data)
        yield row(f"{work}, refused", folder / "refused.json", expect=3)


def main():
    rng = random.Random(2027)
    with tempfile.TemporaryDirectory() as scratch:
        folder, names = Path(scratch), ["Node", "Ajv", "check-jsonschema"]
        for contract in CONTRACTS:
            fill(folder / f"{contract}.jsonl", varied(contract, rng), LARGE)
        table("`outcomes validate` and its peers", COMPARED, compared(folder), peers=names)
        columns = ["Input", "With faults", "Without", "Ratio", "Limit"]
        table("`outcomes validate` with a fault on every line", columns, faulty(folder))
        table("`outcomes validate` alone", ["Input", "Time", "Memory"], alone(folder, rng))


if __name__ == "__main__":
    main()
