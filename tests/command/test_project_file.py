"""outcomes.toml: which one is used, what it sets, and what it refuses."""

import json
import os
from codecs import BOM_UTF8
from pathlib import Path

import pytest

from outcome_contract import Checker
from outcome_contract.surfaces.cli.config import nearest_project_file
from tests.support.checks import check, listed
from tests.support.documents import journal, lines_of, text_of
from tests.support.evidence import record
from tests.support.programs import outcomes

SCHEMA = b'{"required": ["messageId"]}'
GOOD, BAD = record({"messageId": "m"}), record({})


@pytest.fixture
def project(save):
    save(".git/HEAD", b"")
    save("evidence/mail/send.schema.json", SCHEMA)
    return lambda text: save("outcomes.toml", text.encode())


def test_the_command_uses_the_nearest_and_names_it(project, save):
    project('[validate]\nexclude = ["old"]\n[evidence]\nfolder = "evidence"\n')
    save("api/a.jsonl", lines_of([GOOD, record(1, "disk/read"), BAD]))
    save("api/old/b.json", b"{")
    done = outcomes("validate", "..", cwd="api")
    assert done.stdout.splitlines()[-3:] == [
        "Using ../outcomes.toml.",
        "Evidence was checked in 2 of 3 operation outcomes. There is no schema for disk/read.",
        "Checked 3 documents in 1 file: 1 invalid (1 error).",
    ]
    assert check("api/a.jsonl", "--no-config")[0] == 0
    assert check("api/a.jsonl", f"--evidence-schema=mail/send={save('any', b'true')}")[0] == 0
    assert Checker.from_config("outcomes.toml").validate_file(".").invalid == 1


def test_flags_win(project):
    project('[validate]\nstrict = true\ncontract = "segment"\n')
    unchecked = (Path(__file__).parents[2] / "examples/valid/action.json").read_text()
    unchecked = json.loads(unchecked) | {
        "receipt": {"id": "1", "at": "now", "by": "me", "why": "x"}
    }
    flags = ["--contract=action-outcome"], ["--contract=action-outcome", "--no-strict"]
    assert [check(*each, stdin=text_of(unchecked))[0] for each in ([], *flags)] == [3, 3, 0]


def test_the_search_ends_at_a_repository(project, save, monkeypatch):
    project("")
    save("vendored/.git", b"gitdir: elsewhere")
    assert nearest_project_file() == "outcomes.toml"
    monkeypatch.chdir("vendored")
    assert nearest_project_file() is None


def test_another_users_file_is_not_used(project, monkeypatch, capsys):
    owner = Path(project("")).stat().st_uid
    monkeypatch.setattr(os, "geteuid", lambda: owner + 1)
    assert nearest_project_file() is None
    assert "another user owns" in capsys.readouterr().err


def test_only_evidence_applies_to_appends(project):
    path = project('[validate]\nignore = ["operation.evidence-schema"]\n[evidence]\nrequire = true')
    checker = Checker.from_config(path)
    assert checker.validate(BAD).ok
    verdicts = map(checker.for_appends().validate, (GOOD, BAD, record(1, "disk/read")))
    assert [verdict.ok for verdict in verdicts] == [True, False, False]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("# strct\n[validate]\n\nstrct = true", 4, 'did you mean "strict"?'),
        ("[validate]\nskip_unknown = true", 2, 'did you mean "skip-unknown"?'),
        ("[validate]\n[evidense]", 2, 'did you mean "evidence"?'),
        ("[validate]\nrequire = true\n[evidence]\nrequire = true", 2, "under [evidence]"),
        ("[evidence]\nrequire = true\n[validate]\nrequire = true", 4, "under [evidence]"),
        ("\nstrict = true", 2, "under [validate]"),
        ('\nvalidate.strict = "yes"', 2, "expected a boolean"),
        ("validate = 5", 1, "expected an object"),
        ('[validate]\ncontract = "segmnt"', 2, 'did you mean "segment"?'),
        ('[validate]\nignore = [\n"segment.id",\n"schema.typ",\n]', 4, 'mean "schema.type"?'),
        ("[validate]\nexclude = [\n  2027-01-01,\n]", 3, "expected a string"),
        ('[generate]\npython = ""', 2, "expected a path"),
        ("[validate]\nstrict = True", 2, "not TOML (Invalid value, at column 10)"),
        ("[validate]\nignore = [\n", 2, "not TOML"),
    ],
)
def test_a_bad_file_gets_its_line(save, text, line, words):
    for data in (text.encode(), BOM_UTF8 + text.replace("\n", "\r\n").encode()):
        with pytest.raises(ValueError, match=f"^outcomes.toml:{line}: ") as caught:
            Checker.from_config(save("outcomes.toml", data))
        assert words in str(caught.value)


@pytest.mark.parametrize(
    "name", ["mail/receive.json", "Mail/Receive.schema.json", "mail/in/box.schema.json"]
)
def test_a_misnamed_schema_is_refused_unless_another_refers_to_it(project, save, name):
    path = project("[evidence]")
    for harmless in ("common.schema.json", "_shared/x.schema.json", "mail/send.example.json"):
        save(f"evidence/{harmless}", b"{}")
    save(f"evidence/{name}", SCHEMA)
    with pytest.raises(ValueError, match=name):
        Checker.from_config(path)
    save("evidence/mail/send.schema.json", text_of({"$ref": f"../{name}"}))
    assert not Checker.from_config(path).validate(BAD).ok


def test_a_missing_folder_is_refused(project):
    with pytest.raises(ValueError, match="evidnce: it cannot be read"):
        Checker.from_config(project('[evidence]\nfolder = "evidnce"'))


def test_a_schema_that_nearly_names_an_operation_gets_a_warning(save, rng):
    header, *entries = journal(rng, 3, messages=0)
    entries = [each | {"capability": "mail", "operation": "send"} for each in entries]
    flag = f"--evidence-schema=mail/sned={save('schema', SCHEMA)}"
    code, answer = check(name := save("a.jsonl", lines_of([header, *entries])), flag)
    assert code == 0
    assert listed(answer, "code", "source", "line") == [
        ("operation.evidence-schema-unused", name, 2)
    ]
    assert '"mail/send"' in answer["problems"][0]["message"]
    assert check(name, flag, "--strict")[0] == 3


def test_records_that_pass_in_one_step_are_counted_and_placed(save):
    lines = [GOOD] * 900 + [record(1, "disk/read")] * 300 + [GOOD] * 900 + [BAD]
    flags = [f"--evidence-schema={name}={save('s', SCHEMA)}" for name in ("mail/send", "disk/raed")]
    printed = outcomes("validate", save("a.jsonl", lines_of(lines)), *flags).stdout
    assert "a.jsonl:901:1: warning" in printed
    assert "a.jsonl:2101:" in printed
    assert "Evidence was checked in 1,801 of 2,101 operation outcomes." in printed


@pytest.mark.parametrize(
    ("schema", "operations"),
    [
        ("db/get", ["db/set"]),
        ("api/call1", ["api/call2"]),
        ("mail/sent", ["mail/send", "mail/sent"]),
    ],
)
def test_operations_that_are_meant_to_differ_get_none(save, schema, operations):
    name = save("a.jsonl", lines_of([record(1, each) for each in operations]))
    assert Checker(evidence_schemas={schema: True}).validate_file(name).problems == []
