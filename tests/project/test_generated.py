import shutil
import subprocess
import sys
from types import SimpleNamespace

import jsonschema
import pytest

from codegen import __main__ as codegen
from codegen import emit_strings
from codegen.errors import Unsupported
from codegen.source import Source
from codegen.walking import rewrite
from outcome_contract import catalogue
from tests.support.programs import ROOT

SOURCE = Source(ROOT)


@pytest.mark.parametrize("name", SOURCE.schemas)
def test_a_schema_is_draft_07_described_and_self_contained(name):
    jsonschema.Draft7Validator.check_schema(SOURCE.schemas[name])
    assert SOURCE.schemas[name]["$id"].endswith(f"/{name}.schema.json")
    references = []
    rewrite(catalogue.schema(name), lambda node: references.append(node.get("$ref", "#")) or node)
    assert [reference for reference in references if not reference.startswith("#")] == []


@pytest.mark.parametrize(
    "name", [n for n in SOURCE.schemas if (ROOT / f"schemas/{n}.schema.json").exists()]
)
def test_every_field_of_a_contract_has_a_description(name):
    fields = {}
    rewrite(SOURCE.schemas[name], lambda node: fields.update(node.get("properties", {})) or node)
    assert [key for key, field in fields.items() if not field.get("description")] == []


def test_the_drift_check_sees_changed_missing_and_orphaned_files(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "schemas", tmp_path / "schemas")
    monkeypatch.setattr(codegen, "TARGETS", targets := ["constants", "strings"])
    codegen.synchronize(tmp_path, targets, write=True)
    assert codegen.synchronize(tmp_path, targets, write=False) == []

    package = tmp_path / "generated/python/outcome_contract_generated"
    (package / "limits.py").write_text("MAX_SEGMENTS = 1\n")
    (package / "codes.py").unlink()
    (package / "stray.py").touch()
    drift = codegen.synchronize(tmp_path, targets, write=False)
    assert [(state, path.name) for state, path in drift] == [
        *(("changed", "limits.py"), ("missing", "codes.py"), ("orphaned", "stray.py"))
    ]
    command = [sys.executable, "-m", "codegen", "--check", "--root", tmp_path, *targets]
    assert subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 1

    codegen.synchronize(tmp_path, targets, write=True)
    assert codegen.synchronize(tmp_path, targets, write=False) == []


def with_field(field):
    """The source, with one more field in a Segment's goal."""
    source = Source(ROOT)
    source.schemas["segment"]["definitions"]["Goal"]["properties"]["added"] = field
    return source


def test_the_string_checks_reach_into_arrays():
    names = {"type": "array", "items": {"$ref": "common.schema.json#/definitions/Name"}}
    [code] = emit_strings.emit(with_field(names)).values()
    exec(code, checks := {})
    tree = SimpleNamespace(children=[], outcome=SimpleNamespace(explanation="x"))
    for added, passes in ((["ok"], True), (["ok", "Not ok"], False)):
        tree.goal = SimpleNamespace(text="x", added=added)
        assert checks["segment"](tree) is passes


@pytest.mark.parametrize(
    "field",
    [
        {"type": "array", "uniqueItems": True},
        {"type": "number", "maximum": 1},
        {"type": "string", "not": {"const": "a"}},
        {"type": "object", "additionalProperties": {"type": "string"}},
        {"$ref": "common.schema.json#/definitions/NotBlank"},
    ],
)
def test_a_keyword_that_the_quick_path_would_miss_is_refused(field):
    with pytest.raises(Unsupported, match="Goal"):
        emit_strings.emit(with_field(field))
