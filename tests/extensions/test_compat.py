"""Comparing today's checker with a ref of a scratch repository."""

import json
import os
import subprocess
import sys

import pytest

from outcome_contract import catalogue
from outcome_contract.checking import CONTRACTS
from tests.support.evidence import record
from tests.support.programs import ROOT, need

RANGE = [{"code": "schema.range", "pointer": "/durationMs"}]
NEGATIVE = {"id": "negative", "set": {"/durationMs": -1}}


@pytest.fixture
def compat(tmp_path):
    """Commit these cases and rule codes, spoil the working copy, and compare with a ref."""
    git = [need("git"), "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "GIT_CONFIG_GLOBAL": os.devnull}
    options = {"cwd": tmp_path, "env": environment, "capture_output": True, "text": True}

    def run(cases, codes=("schema.range",), ref="v1", old=lambda schemas: None):
        topic = {"contract": "operation-outcome", "document": record(None), "cases": cases}
        schemas = {name: catalogue.schema(name) for name in CONTRACTS}
        old(schemas)
        files = {
            **{tmp_path / f"generated/schemas/{n}.schema.json": s for n, s in schemas.items()},
            tmp_path / "conformance/cases/operation/duration.json": topic,
            tmp_path / "schemas/rules.json": {"rules": [{"code": code} for code in codes]},
        }
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(content))
        for step in (["init"], ["add", "."], ["commit", "-m", "Release"], ["tag", "v1"]):
            subprocess.run([*git, *step], check=True, **options)
        for path in files:
            path.unlink()
        return subprocess.run([sys.executable, "-m", "tools.compat", ref], **options)

    return run


def test_nothing_changed(compat):
    done = compat([{"id": "plain", "ok": True}, NEGATIVE | {"ok": False, "problems": RANGE}])
    assert (done.returncode, done.stdout) == (0, "2 fixtures of v1: 0 breaking changes\n")


def test_each_changed_verdict_and_each_code_that_is_gone(compat):
    cases = [NEGATIVE | {"ok": True}, {"id": "plain", "ok": False, "problems": RANGE}]
    done = compat([*cases, {"id": "old", "ok": True, "contract": "memo"}], ["operation.retired"])
    assert done.returncode == 3
    assert done.stdout.splitlines() == [
        "code gone: operation.retired",
        "verdict changed: operation/duration/negative: was valid,"
        " is invalid (schema.range at /durationMs)",
        "verdict changed: operation/duration/plain: was invalid (schema.range at /durationMs),"
        " is valid",
        "contract gone: operation/duration/old: memo",
        "3 fixtures of v1: 4 breaking changes",
    ]


def test_other_problems_with_the_same_verdict_are_listed_and_break_nothing(compat):
    done = compat([NEGATIVE | {"ok": False, "problems": [{"code": "schema.type", "pointer": ""}]}])
    assert done.returncode == 0
    assert "problems changed: operation/duration/negative: was invalid (schema.type" in done.stdout


def test_a_change_of_shape_that_no_fixture_shows_is_breaking(compat):
    def old(schemas):
        schemas["action-outcome"]["definitions"]["Effect"]["enum"].remove("others")
        del schemas["segment"]["definitions"]["Goal"]["properties"]["text"]["maxLength"]
        del schemas["analysis"]["properties"]["notes"]

    done = compat([{"id": "plain", "ok": True}], old=old)
    assert done.returncode == 3
    assert [line.partition("; witness {")[0] for line in done.stdout.splitlines()] == [
        'schema widens: action-outcome: /effect: now accepts "others"',
        'schema narrows: analysis: the new optional key "notes" could hold any value before',
        "schema narrows: segment: /goal/text: maxLength 500 was added",
        "1 fixture of v1: 3 breaking changes",
    ]


def test_a_newly_known_entry_type_changes_no_shape(compat):
    def old(schemas):
        known = catalogue.schema("journal-entry")["definitions"]["EntryType"]
        schemas["journal"]["definitions"]["EntryType"] = known | {"enum": known["enum"][:2]}

    assert compat([{"id": "plain", "ok": True}], old=old).returncode == 0


@pytest.mark.parametrize(
    ("cases", "ref", "words"),
    [([], "v2", "cannot read v2"), ([], "v1", "no fixtures"), ([{}], "v1", "cannot read the")],
)
def test_what_cannot_be_compared_exits_2(compat, cases, ref, words):
    done = compat(cases, ref=ref)
    assert done.returncode == 2
    assert words in done.stderr
