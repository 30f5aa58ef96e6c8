"""`outcomes init` drafts schemas that its records fit, shows no value, and overwrites nothing."""

import gzip
import json
from codecs import BOM_UTF8
from random import Random

import pytest

from outcome_contract import Checker, validate
from outcome_contract.project.drafting import survey
from outcome_contract.project.drafting.shapes import Draft
from tests.schemas import generating
from tests.support.documents import action, journal, lines_of, text_of
from tests.support.evidence import record
from tests.support.programs import outcomes

SENT = record({"to": ["SECRET"], "size": 987654, "id": "SECRET", "retry": None})
BOUNCED = record({"to": [], "size": 0.5, "code": "SECRET", "retry": True}, result="failed")


def drafted(*values):
    draft = Draft()
    for value in values:
        draft.add("succeeded", value)
    return draft.schema("a/b")


def test_a_project_from_records_of_every_layout(tmp_path):
    (records := tmp_path / "records").mkdir()
    (records / "one.json").write_bytes(text_of(SENT, indent=2))
    (records / "many.jsonl.gz").write_bytes(gzip.compress(lines_of([BOUNCED, action(Random(0))])))
    (records / "journal.jsonl").write_bytes(lines_of(journal(Random(0), 30)))
    done = outcomes("init", "records", cwd=tmp_path)
    assert done.returncode == 0
    assert "Wrote evidence/mail/send.schema.json, from 2 records.\n" in done.stdout
    assert json.loads((tmp_path / "evidence/mail/send.schema.json").read_text()) == {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "description": "The evidence of mail/send.",
        "type": "object",
        "required": ["to", "size", "retry"],
        "properties": {
            "to": {"type": "array", "items": {"type": "string"}},
            "size": {"type": "number"},
            "code": {"type": "string"},
            "retry": {"type": ["boolean", "null"]},
            "id": {"type": "string"},
        },
        "$defs": {"whenSucceeded": {"required": ["id"]}, "whenFailed": {"required": ["code"]}},
    }
    checker = Checker.from_config(tmp_path / "outcomes.toml", require_evidence_schemas=True)
    assert checker.validate_file(records).ok


def test_nothing_is_overwritten_and_the_project_s_own_folder_is_used(tmp_path):
    kept = {"outcomes.toml": '[evidence]\nfolder = "own"\n', "own/mail/send.schema.json": "{}"}
    (tmp_path / "own/mail").mkdir(parents=True)
    for name, text in kept.items():
        (tmp_path / name).write_text(text)
    lines = lines_of([SENT, record(1, "sms/send"), record(1, "bad/one", durationMs=-1)])
    done = outcomes("init", "-", stdin=lines, cwd=tmp_path)
    assert done.stdout.splitlines()[:5] == [
        "Kept outcomes.toml, which was there.",
        "Kept own/mail/send.schema.json, which was there.",
        "Wrote own/sms/send.schema.json, from 1 record.",
        "Left out 1 invalid document; `outcomes validate` says what is wrong.",
        "  The first is in <stdin>: /durationMs: found -1; expected at least 0",
    ]
    assert {name: (tmp_path / name).read_text() for name in kept} == kept


@pytest.mark.parametrize("indent", [None, 2])
def test_an_exported_array_is_read(tmp_path, indent):
    (path := tmp_path / "export.json").write_bytes(text_of([SENT, BOUNCED, 7], indent=indent))
    assert survey([str(path)]).drafts["mail/send"].records == 2


def test_without_records_the_project_works(tmp_path):
    assert outcomes("init", cwd=tmp_path).returncode == 0
    assert Checker.from_config(tmp_path / "outcomes.toml").validate(SENT).ok


@pytest.mark.parametrize(
    ("path", "words"), [("gone", "cannot be read"), (".", "no valid operation")]
)
def test_bad_input_writes_nothing(tmp_path, path, words):
    done = outcomes("init", path, cwd=tmp_path)
    assert (done.returncode, [*tmp_path.iterdir()]) == (2, [])
    assert words in done.stderr


def test_a_file_as_windows_saves_it(tmp_path):
    text = BOM_UTF8 + b"\r\n\r\n".join(map(text_of, [SENT, BOUNCED]))
    (path := tmp_path / "records.jsonl").write_bytes(text)
    found = survey([str(path)])
    assert (found.drafts["mail/send"].records, found.invalid) == (2, 0)


@pytest.mark.parametrize(
    "key", ["ann@example.com", "src/main.py", "2026-08-12", "user_48213", "a3f9c2e1", "Ann Lee"]
)
def test_a_key_that_is_data_is_not_drafted(key):
    schema = drafted({"by": {key: 1}})
    counts = {"type": "object", "additionalProperties": {"type": "integer"}}
    assert schema["properties"]["by"] == counts


def test_nor_are_plain_keys_that_change_from_record_to_record():
    schema = drafted(*({f"name{letter}": {"n": 1}} for letter in "abcdefghijkl"))
    assert "properties" not in schema
    assert schema["additionalProperties"]["required"] == ["n"]


def test_every_record_fits_its_draft():
    for seed in range(100):
        rng = Random(seed)
        values = [generating.value(rng, 3) for _ in range(rng.randint(1, 30))]
        values += [{f"{n}@x": generating.value(rng) for n in range(seed % 40)}]
        schemas = {"mail/send": drafted(*values)}
        assert all(validate(record(value), evidence_schemas=schemas).ok for value in values)
