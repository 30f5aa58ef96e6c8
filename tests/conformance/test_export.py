"""`outcomes conformance export` leaves files that need nothing of ours to be used."""

import json
import shutil

import jsonschema
import pytest

from outcome_contract import validate_json
from outcome_contract.conformance import load_cases, suite_version
from tests.support.programs import outcomes


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export") / "new" / "suite"
    done = outcomes("conformance", "export", folder, "--json")
    assert (done.returncode, validate_json(done.stdout, strict=True).ok) == (0, True)
    yield folder, json.loads((folder / "manifest.json").read_bytes())
    shutil.rmtree(folder)


def test_the_manifest_lists_every_case_with_its_exact_bytes(exported):
    folder, manifest = exported
    assert manifest["version"] == suite_version()
    for entry, case in zip(manifest["cases"], load_cases(), strict=True):
        assert (entry["id"], entry["contract"], entry["ok"]) == (case.id, case.contract, case.ok)
        assert [(p["code"], p["pointer"]) for p in entry["problems"]] == list(case.problems)
        assert len(entry.get("or_problems", ())) == len(case.or_problems)
        assert hash((folder / entry["file"]).read_bytes()) == hash(case.data())


def test_the_schemas_alone_accept_what_is_valid_and_reject_every_shape_fault(exported):
    folder, manifest = exported
    checked = 0
    for contract in ("action-outcome", "operation-outcome", "analysis", "segment"):
        schema = json.loads((folder / "schemas" / f"{contract}.schema.json").read_bytes())
        validator = jsonschema.Draft7Validator(schema)
        for entry in manifest["cases"]:
            misshapen = any(problem["code"].startswith("schema.") for problem in entry["problems"])
            if entry["contract"] == contract and (entry["ok"] or misshapen):
                value = json.loads((folder / entry["file"]).read_bytes(), parse_int=float)
                assert validator.is_valid(value) == entry["ok"], entry["id"]
                checked += 1
    assert checked > 400


@pytest.mark.parametrize("name", [".", "mine.txt"])
def test_nothing_is_overwritten(name, tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    done = outcomes("conformance", "export", tmp_path / name)
    assert done.returncode == 2
    assert "not an empty folder" in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_folder_that_cannot_be_made_gives_the_cause(tmp_path):
    (tmp_path / "file").touch()
    done = outcomes("conformance", "export", tmp_path / "file" / "suite")
    assert done.returncode == 1
    assert "cannot be written (Not a directory)" in done.stderr
