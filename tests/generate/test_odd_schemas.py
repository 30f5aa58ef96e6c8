"""Schemas that people write and the fuzzer does not: each target compiles, and all agree."""

import json
import re
import sys
import tempfile
from pathlib import Path

import pytest

from outcome_contract import Checker
from tests.generate.fuzz import DRAFT_7, record
from tests.generate.projects import (
    TARGETS,
    compile_typescript,
    generated,
    imported,
    in_go,
    in_typescript,
    places,
)
from tests.support.programs import ROOT
from tests.typescript.package import run

EVERY_TARGET = TARGETS | {"go": "outcomes"}
TEXT, WHOLE = {"type": "string"}, {"type": "integer"}


def having(**properties):
    return {"type": "object", "properties": properties}


def ref(target):
    return {"$ref": target}


#: Its `#` is itself, and not the file that it has been bundled into.
BUNDLED = {"$id": "inner.json", "$defs": {"B": TEXT}} | having(x=ref("#/$defs/B"))
#: Draft 7 reads nothing beside a `$ref`.
OLDER = {"$id": "old.json", "$schema": DRAFT_7, "definitions": {"B": TEXT}} | having(
    x=ref("#/definitions/B") | {"maxLength": 1}
)
KEYS = [f"k{number}" for number in range(1000)]
PAIR = {"type": "array", "prefixItems": [WHOLE, ref("#")], "items": False, "minItems": 2}
#: By operation: its schema, a valid value, a faulty one, and the pointer of that one's fault.
CASES = {
    "bundled": (
        having(a=ref("inner.json")) | {"$defs": {"B": WHOLE, "Inner": BUNDLED}},
        *({"a": {"x": "s"}}, {"a": {"x": 1}}, "/a/x"),
    ),
    "bundled-beside-a-file": (
        having(a=ref("#/$defs/Inner"), b=ref("../_names.json"))
        | {"$defs": {"B": WHOLE, "Inner": BUNDLED}},
        *({"a": {"x": "s"}}, {"a": {"x": 1}}, "/a/x"),
    ),
    "bundled-older-draft": (
        having(a=ref("old.json")) | {"$defs": {"Old": OLDER}},
        *({"a": {"x": "long"}}, {"a": {"x": 1}}, "/a/x"),
    ),
    "anchors": (
        having(a=ref("#it"), b=ref("#/properties/a"), c=ref("#/$defs/a~1b%20c"))
        | {"$defs": {"x": WHOLE | {"$anchor": "it"}, "a/b c": TEXT}},
        *({"a": 1, "b": 2, "c": "s"}, {"b": "s"}, "/b"),
    ),
    "metaschema": (having(s=ref(DRAFT_7)), {"s": TEXT}, {"s": {"title": 7}}, "/s/title"),
    "list-of-itself": ({"type": "array", "items": ref("#")}, [[], [[]]], [[1]], "/0/0"),
    "linked-pairs": ({"anyOf": [{"type": "null"}, PAIR]}, [1, [2, None]], [1, [2]], "/1"),
    "others-like-itself": (
        having(n=WHOLE) | {"additionalProperties": ref("#")},
        *({"n": 1, "z": {"n": 2}}, {"z": {"n": "s"}}, ""),
    ),
    "impossible-parts": (
        having(a=False, b={"enum": []}, c={"allOf": [TEXT, WHOLE]}, d={"items": False}),
        *({"d": []}, {"b": 1}, "/b"),
    ),
    "mixed-enums": (
        having(
            a={"enum": ["a", "A", "a ", "1", "", "名"]},
            b={"enum": [1, 1.5, True, None, "x", [1], {"k": 1}]},
            c={"enum": [-1, 1e21, 12345678901234567890]},
        ),
        *({"a": "名", "b": [1], "c": -1}, {"b": False}, "/b"),
    ),
    "a-thousand-keys": (
        having(**dict.fromkeys(KEYS, WHOLE))
        | {"required": KEYS[:500], "additionalProperties": False},
        *(dict.fromkeys(KEYS[:500], 1), dict.fromkeys(KEYS[:500], 1) | {"k999": "s"}, "/k999"),
    ),
    "empty-keys": (having(**{"": having(**{"": WHOLE})}), {"": {"": 1}}, {"": {"": "s"}}, "//"),
    "keywords-as-keys": (
        having(**dict.fromkeys(["type", "$ref", "items", "func", "None", "keys", "`"], WHOLE)),
        *({"type": 1, "`": 2}, {"$ref": "#"}, "/$ref"),
    ),
}
TEXTS = [json.dumps(record(f"odd/{name}", each)) for name in CASES for each in CASES[name][1:3]]
EXPECTED = [
    problems
    for *_, pointer in CASES.values()
    for problems in ([], [("operation.evidence-schema", f"/evidence{pointer}")])
]


@pytest.fixture(scope="module")
def folder(project):
    """Beside the cases, it has a type named after each name that their generated code uses."""
    made = Path(tempfile.mkdtemp(dir=project.folder))
    files = {f"odd/{name}.schema.json": case[0] for name, case in CASES.items()}
    generated(made, files | {"_names.json": {}}, targets=EVERY_TARGET)
    code = "".join(path.read_text("utf-8") for path in made.rglob("*outcomes*.[pmg]*"))
    names = sorted(set(re.findall(r"\b(?!Odd|K[0-9])[A-Z]\w*", code)))
    files["_names.json"] = {"$defs": {name: having(v=WHOLE) for name in names}}
    files["odd/names.schema.json"] = having(**{n: ref(f"../_names.json#/$defs/{n}") for n in names})
    generated(made, files, targets=EVERY_TARGET)
    return made


def test_the_checker_and_generated_python(folder):
    for checker in (Checker.from_config(folder / "outcomes.toml"), imported(folder)):
        assert [places(checker.validate_json(text).problems) for text in TEXTS] == EXPECTED
    run(sys.executable, "-m", "mypy", "--strict", folder / TARGETS["python"], cwd=ROOT)


def test_generated_typescript(folder, project):
    compile_typescript(folder)
    body = "return input.map((text) => team.validateJson(text).problems);"
    assert [*map(places, in_typescript(project, folder, body, TEXTS))] == EXPECTED


def test_generated_go(folder):
    answers = in_go(folder, TEXTS)
    assert [places(each["validation"]["problems"]) for each in answers] == EXPECTED
    assert [each["outcome"] for each in answers[::2]] == [*map(json.loads, TEXTS[::2])]
