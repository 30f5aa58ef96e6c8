"""Generated code as a team uses it: on pydantic's and zod's schemas, and on awkward text."""

import json
import shutil
import sys
import tempfile
from datetime import datetime
from decimal import Decimal
from enum import Enum
from pathlib import Path
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from outcome_contract import InvalidDocument, catalogue
from outcome_contract.checking.evidence.names import zi_operations
from tests.generate.fuzz import record
from tests.generate.projects import TARGETS, compile_typescript, generated, imported, in_typescript
from tests.support.programs import ROOT
from tests.typescript.package import PACKAGE, run

HOSTILE = '*/ """ \'\'\' ` ${x} \\ \\N \0 \n\u2028 # type: ignore @ts-nocheck </script> \ud83d"'
AWKWARD = ["__proto__", "constructor", "class", "str", "Any", "a-b", "a_b", "", "1", HOSTILE[:-2]]
ZOD = """
import { z } from "zod";
const Tree = z.object({ name: z.string().min(1), get children() { return z.array(Tree); } });
const schema = z.object({
  id: z.uuid(), to: z.email(), at: z.iso.datetime(), blob: z.base64().optional(), tree: Tree,
  pair: z.tuple([z.string(), z.int()]), sizes: z.record(z.string(), z.number().positive()),
  note: z.string().nullable().default(null), raw: z.json().optional(),
  via: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("smtp"), port: z.int() }), z.object({ kind: z.literal("api") }),
  ]),
});
const drafts = ["draft-2020-12", "draft-7"];
console.log(JSON.stringify(drafts.map((t) => z.toJSONSchema(schema, { target: t }))));
"""
FROM_ZOD = {
    "id": "123e4567-e89b-42d3-a456-426614174000",
    "to": "a@example.org",
    "note": None,
    "at": "2026-08-12T12:00:00Z",
    "tree": {"name": "a", "children": []},
    "pair": ["a", 1],
    "sizes": {"a": 1.5},
    "via": {"kind": "api"},
    "raw": [{"a": [None]}],
    "blob": "YQ==",
}


class Level(Enum):
    LOW, HIGH = 1, 2


class Leaf(BaseModel):
    kind: Literal["leaf"]
    price: Decimal


class Branch(BaseModel):
    """Two halves."""

    kind: Literal["branch"]
    left: Annotated["Branch | Leaf", Field(discriminator="kind")]


class Build(BaseModel, extra="forbid"):
    count: int = Field(ge=0)
    root: Branch | None = None
    level: Level = Level.LOW
    at: datetime | None = None
    tags: set[str] = set()
    span: tuple[int, int] = (0, 0)
    sizes: dict[str, list[float]] = {}


def _files():
    new, old = json.loads(run("node", "--input-type=module", "--eval", ZOD, cwd=PACKAGE))
    text = HOSTILE[:-2]
    member = {"description": HOSTILE, "enum": [text, "b"], "pattern": "\\*/|[b\"'`]"}
    odd = {"type": "object", "description": HOSTILE[:-2] + '"', "additionalProperties": False}
    odd |= {"properties": dict.fromkeys(AWKWARD, member | {"description": text})}
    clashing = {name: {"type": "object", "required": [name]} for name in ("Outcome", "9", text)}
    shared = {name: {"type": "string"} for name in ("Outcome", "Record", "None", "a-b", "a_b")}
    return {
        "zod/new.schema.json": new,
        "zod/old.schema.json": old,
        "build/run.schema.json": Build.model_json_schema(),
        "odd/keys.schema.json": odd | {"$defs": {"whenFailed": {"required": AWKWARD}}},
        "odd/a-b.schema.json": {"anyOf": [{"$ref": "#/$defs/Outcome"}, {"$ref": "#/$defs/9"}]}
        | {"$defs": clashing},
        "odd/a_b.schema.json": {"anyOf": [{"$ref": f"../_c.json#/$defs/{n}"} for n in shared]},
        "_c.json": {"$defs": shared},
        **{f"{key}.schema.json": catalogue.schema(name) for key, name in zi_operations().items()},
        **{
            path.relative_to(ROOT / "examples/team/evidence").as_posix(): json.loads(
                path.read_text()
            )
            for path in (ROOT / "examples/team/evidence").rglob("*.json")
        },
    }


@pytest.fixture(scope="module")
def folder(project):
    made = Path(tempfile.mkdtemp(dir=project.folder))
    generated(made, _files())
    compile_typescript(made, shutil.copy(Path(__file__).with_name("usage.mts"), made))
    return made


def test_python_passes_mypy_and_narrows(folder):
    usage = shutil.copy(Path(__file__).with_name("usage.py"), folder)
    run(sys.executable, "-m", "mypy", "--strict", usage, folder / TARGETS["python"], cwd=ROOT)


def nested(depth, price):
    tree = {"kind": "leaf", "price": price}
    for _ in range(depth):
        tree = {"kind": "branch", "left": tree}
    return tree


CASES = [
    ("zod/new", FROM_ZOD, []),
    ("zod/old", FROM_ZOD, []),
    ("zod/new", FROM_ZOD | {"to": "a..b@example.org", "sizes": {"k": 0}}, ["/sizes", "/to"]),
    ("zod/old", FROM_ZOD | {"via": {"kind": "smtp"}, "pair": [1, 1]}, ["/pair/0", "/via/port"]),
    ("build/run", {"count": 1, "root": nested(28, "1.50"), "span": [1, 2], "level": 2}, []),
    ("build/run", {"count": 1, "root": nested(2, True)}, ["/root/left/left/price"]),
    ("build/run", {"count": -1, "tags": ["a", "a"], "other": 1}, ["", "/count", "/tags"]),
    ("odd/keys", dict.fromkeys(AWKWARD, HOSTILE[:-2]), []),
    ("odd/keys", {"__proto__": "c", "constructor": 1}, ["/__proto__", "/constructor"]),
    ("odd/a-b", {"9": 1}, []),
    ("odd/a_b", 1, [""]),
    ("not/listed", {"any": "thing"}, []),
]


def test_both_languages_give_the_expected_pointers_in_the_same_words(folder, project):
    team, texts = imported(folder), [json.dumps(record(*case[:2])) for case in CASES]
    in_python = [
        sorted([each.pointer, each.message] for each in team.validate_json(text).problems)
        for text in texts
    ]
    pointers = [[pointer.removeprefix("/evidence") for pointer, _ in each] for each in in_python]
    assert pointers == [expected for *_, expected in CASES]
    body = """return input.map((text) =>
        team.validate(JSON.parse(text)).problems.map((p) => [p.pointer, p.message]).sort());"""
    assert in_typescript(project, folder, body, texts) == in_python


def test_python_parses_into_the_class_of_the_operation(folder):
    team = imported(folder)
    parsed = team.parse_json(json.dumps(record("build/run", {"count": 3.0})))
    assert (type(parsed), type(parsed.evidence["count"])) == (team.BuildRunOutcome, int)
    assert team.validate(parsed).ok
    assert type(team.parse(record("not/listed", None))) is team.OtherOutcome
    parsed.evidence["count"] = -1
    with pytest.raises(InvalidDocument, match="/evidence/count"):
        team.parse(parsed)


def test_typescript_throws_for_bad_evidence_in_a_record_or_a_journal(folder, project):
    header = {"type": "session", "version": 2, "id": "j", "timestamp": "2026-08-12T12:00:00Z"}
    body = """const [header, good, bad] = input;
        const lines = (entry) => `${JSON.stringify(header)}\\n${JSON.stringify(entry)}\\n`;
        assert.deepEqual(team.parseJournal(lines(good)), [team.parse(good)]);
        assert.throws(() => team.parseJournal(lines(bad)), /line 2, .evidence.count/);
        assert.throws(() => team.parseJson(JSON.stringify(bad)), InvalidDocument);
        assert.throws(() => team.assertValid(bad), /the key "count" is missing/);
        return validate(bad).ok;"""
    given = [header | {"cwd": "/"}, record("build/run", {"count": 1}), record("build/run", {})]
    assert in_typescript(project, folder, body, given) is True  # the package's own is unchanged


def test_typescript_takes_linear_time_where_every_alternative_recurses(project):
    folder = Path(tempfile.mkdtemp(dir=project.folder))
    parts = [{"properties": {"left": {"$ref": "#"}}, "required": [key]} for key in "abc"]
    generated(folder, {"deep/tree.schema.json": {"anyOf": parts}})
    compile_typescript(folder)
    tree = {"c": 1}
    for _ in range(29):
        tree = {"left": tree, "c": 1}
    body = """const before = team.validate(input).ok;
        delete input.evidence.left.left.c;
        return [before, team.validate(input).ok];"""
    assert in_typescript(project, folder, body, record("deep/tree", tree)) == [True, False]


def test_a_project_with_no_schemas_yet_compiles(project):
    folder = Path(tempfile.mkdtemp(dir=project.folder))
    generated(folder, {}, require=True)
    compile_typescript(folder)
    [problem] = imported(folder).validate(record("mail/send", None)).problems
    assert problem.code == "operation.no-evidence-schema"
