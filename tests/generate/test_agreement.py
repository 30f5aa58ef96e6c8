"""Python, generated Python and generated TypeScript agree, over generated schemas and values."""

import json
import os
import random
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from outcome_contract import Checker
from outcome_contract.checking import read_project
from outcome_contract.project.generate.building import build
from outcome_contract_codegen import types
from tests.generate import fuzz
from tests.generate.projects import compile_typescript, generated, imported, in_typescript, places

SEED = int(os.environ.get("GENERATE_SEED", "1"))
PROBLEMS = "return input.map((text) => team.validateJson(text).problems);"


@pytest.fixture(scope="module")
def team(project):
    folder = Path(tempfile.mkdtemp(dir=project.folder))
    files, texts = fuzz.corpus(random.Random(SEED), operations=150, each=40)
    config = generated(folder, files, require=True)
    checker = Checker.from_config(config)
    expected = [places(checker.validate_json(text).problems) for text in texts]
    return SimpleNamespace(folder=folder, config=config, texts=texts, expected=expected)


def differences(team, found):
    rows = zip(team.texts, team.expected, found, strict=True)
    differing = [(text, expected, got) for text, expected, got in rows if got != expected]
    return differing[:3]


def test_the_values_are_of_every_kind(team):
    valid, found = team.expected.count([]), [each for listed in team.expected for each in listed]
    assert 0.1 < valid / len(team.texts) < 0.6
    assert {"operation.no-evidence-schema", "schema.enum"} < {code for code, _ in found}
    assert max(pointer.count("/") for _, pointer in found) > 3


def test_generated_python_agrees(team):
    module = imported(team.folder)
    found = [places(module.validate_json(text).problems) for text in team.texts]
    assert differences(team, found) == []


def test_generated_typescript_compiles_agrees_and_shows_no_evidence(team, project):
    compile_typescript(team.folder)
    listed = in_typescript(project, team.folder, PROBLEMS, team.texts)
    assert differences(team, map(places, listed)) == []
    assert "SECRET" not in json.dumps(listed)


def test_every_valid_value_has_its_type(team):
    model = build(read_project(team.config).evidence_files(), require=True)
    by_name = {(each.capability, each.operation): each for each in model.operations}
    rows = zip(team.texts, team.expected, strict=True)
    for record in (json.loads(text) for text, problems in rows if not problems):
        if operation := by_name.get((record["capability"], record["operation"])):
            evidence = record["evidence"]
            assert has_type(evidence, types.Named(operation.evidence), model.types), record
            assert all(key in evidence for key in operation.required_when.get(record["result"], ()))


def has_type(value, type_, declared):
    def fits(part, inner):
        return has_type(part, inner, declared)

    match type_, value:
        case types.Named(name), _:
            return fits(value, declared[name])
        case types.Alias(inner), _:
            return fits(value, inner)
        case types.Union(members), _:
            return any(fits(value, member) for member in members)
        case types.Constant(text), _:
            constant = json.loads(text)
            return value == constant and isinstance(value, bool) == isinstance(constant, bool)
        case types.Primitive(kind), int() | float() if not isinstance(value, bool):
            return kind in ("any", "number") or (kind == "integer" and value % 1 == 0)
        case types.Primitive(kind), _:
            return kind in (
                "any",
                {str: "string", bool: "boolean", type(None): "null"}.get(type(value)),
            )
        case types.Array(inner), list():
            return all(fits(item, inner) for item in value)
        case types.Tuple(each), list():
            return len(value) == len(each) and all(map(fits, value, each))
        case types.Map(inner), dict():
            return all(fits(part, inner) for part in value.values())
        case types.Record(fields, others, closed), dict():
            known = {field.key: field.type for field in fields}
            rest = types.NEVER if closed else others or types.ANY
            complete = all(field.key in value for field in fields if field.required)
            return complete and all(fits(part, known.get(key, rest)) for key, part in value.items())
    return False
