"""`outcomes diff` on a large evidence folder, and `outcomes sample`."""

import json
import subprocess
import tempfile
from pathlib import Path
from random import Random

from benchmarks.measure import OUTCOMES, duration, race_commands, scaled, table
from outcome_contract.project.words import WORDS

GIT = ["git", "-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid"]
COMMON = {"$defs": {"id": {"type": "string", "pattern": "^[a-z]{2,8}_[0-9a-f]{12}$"}}}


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


def _write(folder, count, changed, indent=2):
    schemas = {f"team{n // 10}/step{n}": _schema(n, n < changed) for n in range(count)}
    for name, schema in {"common": COMMON, **schemas}.items():
        (path := folder / f"{name}.schema.json").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(schema, indent=indent))


def _rows(root):
    count, changed, samples = scaled(200, least=10), scaled(10), scaled(10_000)
    (root / "outcomes.toml").write_text("[evidence]\n")
    _write(root / "evidence", count, 0)
    for step in (["init"], ["add", "."], ["commit", "--message=Schemas"]):
        subprocess.run([*GIT, *step], cwd=root, check=True, capture_output=True)
    _write(root / "old", count, 0)
    _write(root / "reformatted", count, 0, indent=4)
    _write(root / "evidence", count, changed)
    schemas = f"{count:,} schemas, {changed} changed"
    for work, target, expect, *arguments in (
        (f"`diff OLD NEW`: {schemas}", 2, 3, "diff", "old", "evidence"),
        (f"`diff --against`: {schemas}", 2, 3, "diff", "--against=HEAD"),
        ("The same, with every file reformatted", None, 3, "diff", "reformatted", "evidence"),
        (f"`sample`: {samples:,} actions", None, 0, "sample", "action-outcome", "--count", samples),
        (
            f"`sample`: {samples // 10:,} records under those schemas",
            *(None, 0, "sample", "operation-outcome", "--count", samples // 10),
        ),
    ):
        [done] = race_commands([OUTCOMES, *arguments], rounds=2, expect=expect, cwd=root)
        verdict = target and f"{target} s, {'met' if done.seconds <= target else '**missed**'}"
        yield work, duration(done.seconds), f"{done.megabytes:.0f} MB", verdict or ""


def main():
    with tempfile.TemporaryDirectory() as folder:
        table("Diff and sample", ["Work", "Time", "Memory", "Target"], _rows(Path(folder)))


if __name__ == "__main__":
    main()
