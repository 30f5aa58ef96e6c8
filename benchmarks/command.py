"""`outcomes validate` beside its peers, and on input that is awkward for it."""

import json
import random
import subprocess
import tempfile
from itertools import cycle, islice
from pathlib import Path

from benchmarks import measure, peers
from benchmarks.measure import COMPARED, HERE, OUTCOMES, SCRIPTS, duration, table, versus
from tests.support.documents import MAKERS, journal, operation, text_of

LARGE = 100_000_000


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


def compared(folder, rng):
    measure.node_modules()
    for contract in [*MAKERS, "journal"]:
        path = fill(folder / "large.jsonl", varied(contract, rng), LARGE)
        ours, peer = measure.race_commands(
            [OUTCOMES, "validate", path],
            ["node", HERE / "ajv_lines.js", schema_file(folder, contract), path],
        )
        yield versus(f"100 MB of {contract} lines; Node + Ajv", ours.seconds, peer.seconds, 2)
    small = folder / "small.json"
    small.write_bytes(text_of(operation(rng), indent=2))
    schema = schema_file(folder, "operation-outcome")
    ours, peer = measure.race_commands(
        [OUTCOMES, "validate", small],
        [SCRIPTS / "check-jsonschema", "--schemafile", schema, small],
        rounds=20,
    )
    yield versus("One small file; check-jsonschema", ours.seconds, peer.seconds, 3)


def alone(folder, rng):
    def row(work, *arguments, **options):
        seconds, megabytes = measure.run(OUTCOMES, "validate", *arguments, **options)
        return [work, duration(seconds), f"{megabytes:.0f} MB"]

    lines = fill(folder / "large.jsonl", varied("operation-outcome", rng), LARGE)
    with subprocess.Popen(["cat", *[lines] * 10], stdout=subprocess.PIPE) as cat:
        yield row("1 GB through stdin (target: 100 MB)", stdin=cat.stdout)
    wrong = cycle([text_of(operation(rng) | {"result": "ok"}) for _ in range(2000)])
    yield row("100 MB in which every line is invalid", fill(lines, wrong, LARGE), expect=3)
    (many := folder / "many").mkdir()
    for index, make in enumerate(islice(cycle([MAKERS["action-outcome"], operation]), 10_000)):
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
        table("`outcomes validate` and its peers", COMPARED, compared(Path(scratch), rng))
        table("`outcomes validate` alone", ["Input", "Time", "Memory"], alone(Path(scratch), rng))


if __name__ == "__main__":
    main()
