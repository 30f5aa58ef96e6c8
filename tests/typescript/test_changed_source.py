"""Limits, messages and contracts stand once, in schemas/, and both languages follow them."""

import json
import random
import shutil
import sys
from contextlib import contextmanager

import pytest

from outcome_contract import validate
from tests.support import documents
from tests.support.programs import ROOT, need
from tests.typescript.package import install, run

PYTHON = """
import json, sys
sys.path.insert(0, "generated/python")
from outcome_contract import validate
verdicts = map(validate, json.load(sys.stdin))
print(json.dumps([[[p.code, p.pointer, p.message] for p in v.problems] for v in verdicts]))
"""
TYPESCRIPT = """
return input.map((value) => validate(value).problems.map((p) => [p.code, p.pointer, p.message]));
"""
#: Text that must stay text in generated code.
HOSTILE = '`$x` */ "\\ \u2028'
SIGN = {"type": "string", "pattern": "^.$"}
BALLOT = {
    "$schema": "http://json-schema.org/draft-07/schema#",
    "$id": "https://outcome-contract.invalid/v1/ballot-box.schema.json",
    "title": "BallotBox",
    "description": "A count of votes.",
    "type": "object",
    "required": ["votes", "constructor"],
    "additionalProperties": False,
    "properties": {
        "votes": {"description": "How many.", "type": "integer", "minimum": 0, "maximum": 20},
        "constructor": {"description": "Who built it.", "type": "string", "minLength": 2},
        "sign": {"description": "One character.", **SIGN},
        "marks": {
            "description": "What was written.",
            "type": "array",
            "minItems": 1,
            "items": {"type": "string", "enum": ["yes", "no"]},
        },
    },
}


@contextmanager
def editing(path):
    document = json.loads(path.read_bytes())
    yield document
    path.write_text(json.dumps(document))


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    """A function that gives values' problems after a change to schemas/ and to nothing else."""
    need("node"), need("npm")
    root = tmp_path_factory.mktemp("changed")
    schemas = shutil.copytree(ROOT / "schemas", root / "schemas")
    with editing(schemas / "rules.json") as catalogue:
        catalogue["limits"]["max_segments"] = 3
        (rule,) = (rule for rule in catalogue["rules"] if rule["code"] == "segment.id")
        rule["message"] = HOSTILE + "{found:value} is not {position:value}"
    with editing(schemas / "segment.schema.json") as segment:
        segment["definitions"]["Goal"]["properties"]["text"]["maxLength"] = 200
    with editing(schemas / "common.schema.json") as common:
        common["definitions"]["Sign"] = SIGN
    (schemas / "ballot-box.schema.json").write_text(json.dumps(BALLOT))
    with editing(schemas / "contracts.json") as listed:
        entry = {"name": "ballot-box", "schema": "ballot-box.schema.json"}
        listed["contracts"].append(entry | {"marks": [{"/votes": {}}]})
    emitters = (path.stem.removeprefix("emit_") for path in ROOT.glob("codegen/emit_*.py"))
    targets = sorted(set(emitters) - {"openapi", "pydantic", "rule_page"})
    run(sys.executable, "-m", "codegen", "--root", root, *targets, cwd=ROOT)
    project = install(root, root / "generated")
    assert project.evaluate("return [CONTRACTS.at(-1), typeof ballotBoxSchema];") == [
        "ballot-box",
        "object",
    ]

    def in_both(values):
        in_python = run(sys.executable, "-c", PYTHON, cwd=root, stdin=json.dumps(values))
        assert project.evaluate(TYPESCRIPT, values) == json.loads(in_python)
        return json.loads(in_python)

    return in_both


def test_a_changed_limit_is_followed(problems):
    rng = random.Random(1)
    trees = [documents.segment(rng, size) for size in (3, 4, 1, 1)]
    trees[2]["goal"]["text"], trees[3]["goal"]["text"] = "😀" * 200, "😀" * 201
    assert all(validate(tree).ok for tree in trees)
    codes = [[code for code, *_ in found] for found in problems(trees)]
    assert codes == [[], ["segment.too-many"], [], ["schema.length"]]


def test_a_changed_message_is_followed(problems):
    tree = documents.segment(random.Random(1), 1) | {"id": "S1"}
    assert problems([tree]) == [[["segment.id", "/id", f'{HOSTILE}"S1" is not "S0"']]]


def test_a_new_contract_is_detected_and_checked(problems):
    boxes = [
        {"votes": 12, "constructor": "Ada", "sign": "😀", "marks": ["yes"]},
        {"votes": 21, "marks": []},
        {"votes": "1", "constructor": "😀", "marks": ["no", "yess"], "extra": 1},
    ]
    assert [[" ".join(problem[:2]) for problem in found] for found in problems(boxes)] == [
        [],
        ["schema.required /constructor", "schema.range /votes", "schema.items /marks"],
        [
            *("schema.type /votes", "schema.length /constructor"),
            *("schema.enum /marks/1", "schema.unknown-key /extra"),
        ],
    ]
