"""A team's project: its evidence folder, init, generate, diff, sample, and the generated code."""

import json
import shutil
import subprocess
from functools import partial

from benchmarks.measure import OUTCOMES, run
from benchmarks.teams import large_schemas, spoiled, team, write_schemas
from benchmarks.wide.checking import everywhere
from benchmarks.wide.feature import Feature, Input, lines
from outcome_contract import Checker, validate_file
from outcome_contract.project.diff import compare_paths
from outcome_contract.testing import sample
from tests.generate.projects import TARGETS, imported, write_project
from tests.support import documents

ALL_TARGETS = TARGETS | {"go": "team"}


def _project(given, schemas):
    write_project(given.home, {}, require=True, targets=ALL_TARGETS)
    write_schemas(given.home / "evidence", schemas)


def _team(given, rng):
    """Records of 20 operations. The inputs of this home have the same schemas."""
    rng.seed(str(given.home))
    schemas, records = team(rng, operations=20, records=500)
    if not given.config.exists():
        _project(given, schemas)
        run(OUTCOMES, "generate", cwd=given.home, stderr=subprocess.DEVNULL)
    return rng.choices(records, k=given.size)


def _faulty(given, rng):
    return lines(spoiled(record, rng) for record in _team(given, rng))


def _journal(given, rng):
    header, *entries = documents.journal(rng, given.size, messages=0)
    works = (
        {key: record[key] for key in ("capability", "operation", "evidence")}
        for record in _team(given, rng)
    )
    return lines([header, *(entry | work for entry, work in zip(entries, works, strict=True))])


def _operations(given, rng):
    schemas, records = team(rng, operations=given.size, records=3 * given.size)
    _project(given, schemas)
    return lines(records)


def _keys(given, rng):
    """One schema, in which no key is required, and an older version that lacks a tenth of them."""
    schemas, records = team(rng, operations=1, records=40, keys=(given.size, given.size))
    [(name, schema)] = schemas.items()
    del schema["required"]
    _project(given, schemas)
    kept = dict(list(schema["properties"].items())[given.size // 10 + 1 :])
    write_schemas(given.home / "old", {name: schema | {"properties": kept}})
    some = (rng.sample([*each["evidence"].items()], min(given.size, 60)) for each in records)
    return lines(each | {"evidence": dict(keys)} for each, keys in zip(records, some, strict=True))


def _required(given, rng):
    """One schema that requires all its keys, inside a list, where a tenth of them changed type."""
    [row] = team(rng, operations=1, records=0, keys=(given.size, given.size))[0].values()
    changed = {key: {"type": "null"} for key in [*row["properties"]][::10]}
    for folder, members in (("old", {}), ("evidence", changed)):
        shared = row["definitions"] | {"Row": row | {"properties": row["properties"] | members}}
        schema = {"items": {"$ref": "#/definitions/Row"}, "definitions": shared}
        write_schemas(given.home / folder, {"a/b": schema})
    _project(given, {})
    return ""


def _union(given, _):
    """Tagged alternatives, of which a tenth have a bound raised."""

    def alternative(tag, least):
        members = {"kind": {"const": f"kind-{tag}"}, "count": {"type": "integer", "minimum": least}}
        return {"type": "object", "required": [*members], "properties": members}

    for folder, least in (("old", 0), ("evidence", 5)):
        each = [alternative(tag, 0 if tag % 10 else least) for tag in range(given.size)]
        write_schemas(given.home / folder, {"a/b": {"oneOf": each}})
    _project(given, {})
    return ""


def _enum(given, _):
    """An enum that has lost a tenth of its values."""
    values = [f"value-{number}" for number in range(given.size)]
    for folder, kept in (("old", values), ("evidence", values[given.size // 10 + 1 :])):
        write_schemas(given.home / folder, {"a/b": {"properties": {"code": {"enum": kept}}}})
    _project(given, {})
    return ""


def _versions(given, _):
    write_schemas(given.home / "old", large_schemas(given.size))
    _project(given, large_schemas(given.size, changed=given.size // 4 + 1))
    return ""


def _zi_records(given, rng):
    work = {"capability": "shell", "operation": "background_task"}
    return lines(documents.operation(rng) | work for _ in range(given.size))


RECORDS = Input("records.jsonl", "records", 10, 2000, lambda *given: lines(_team(*given)), "team")
FAULTY = Input("faulty.jsonl", "bad records", 10, 500, _faulty, "team")
JOURNAL = Input("journal.jsonl", "records", 10, 2000, _journal, "team")
OPERATIONS = Input("records.jsonl", "operations", 2, 100, _operations, "operations")
KEYS = Input("records.jsonl", "keys", 5, 100, _keys, "keys")
REQUIRED = Input("required", "keys", 5, 100, _required, "required")
UNION = Input("union", "alternatives", 5, 100, _union, "union")
ENUM = Input("enum", "enum values", 5, 500, _enum, "enum")
VERSIONS = Input("versions", "schemas", 2, 10, _versions, "versions")
ZI_RECORDS = Input("zi.jsonl", "bad records", 10, 500, _zi_records)
COUNT = Input("count", "documents", 1, 500, lambda *_: "")
TEAM_COUNT = Input("count", "records", 1, 50, lambda *given: json.dumps(_team(*given)), "team")


def _checked(given):
    return partial(Checker.from_config(given.config).validate_file, given.path)


def _init(given):
    given.config.unlink()
    shutil.rmtree(given.home / "evidence")
    return ["init", given.path]


def _generate(given):
    (given.home / TARGETS["python"]).unlink(missing_ok=True)
    return ["generate"]


def _compared(given):
    return partial(compare_paths, given.home / "old", given.home / "evidence", require=False)


def _diff(_):
    return ["diff", "old", "evidence"]


def _sample(name, input, contract, **more):
    return Feature(name, input, CLI=lambda g: ["sample", contract, "--count", g.size], **more)


FEATURES = [
    everywhere("evidence folder", RECORDS, _checked, "text"),
    everywhere("faulty evidence", FAULTY, _checked, "text", exit=3),
    Feature(
        "Zi's evidence",
        ZI_RECORDS,
        Python=lambda g: partial(validate_file, g.path, zi_evidence=True),
    ),
    Feature("many schemas", OPERATIONS, CLI=lambda g: ["validate", g.path]),
    Feature(
        "generated code",
        JOURNAL,
        Python=lambda g: partial(imported(g.home).parse_journal, g.text),
        TypeScript="team.parseJournal(text)",
        Go="parsed(team.ParseJournal(text))",
    ),
    Feature("generate", OPERATIONS, CLI=_generate),
    Feature("generate, one wide schema", KEYS, CLI=_generate),
    Feature("diff", VERSIONS, exit=3, Python=_compared, CLI=_diff),
    Feature("diff, one wide schema", KEYS, Python=_compared, CLI=_diff),
    Feature("diff, many required keys", REQUIRED, exit=3, Python=_compared, CLI=_diff),
    Feature("diff, one long union", UNION, exit=3, Python=_compared, CLI=_diff),
    Feature("diff, one long enum", ENUM, Python=_compared),
    _sample(
        "sample",
        COUNT,
        "action-outcome",
        Python=lambda g: lambda: [sample("action-outcome", seed) for seed in range(g.size)],
    ),
    _sample("sample a journal", COUNT, "journal"),
    _sample("sample evidence", TEAM_COUNT, "operation-outcome"),
    Feature(
        "sample, one wide schema",
        KEYS,
        Python=lambda g: partial(sample, "operation-outcome", config=g.config),
    ),
    # These replace their project's schemas, so they come last.
    Feature("init", OPERATIONS, CLI=_init),
    Feature("init, one wide schema", KEYS, CLI=_init),
]
