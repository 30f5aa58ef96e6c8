"""`outcomes diff` on files, folders and git refs, in each format."""

import json

import pytest

from outcome_contract.checking import read_project, shape_problems
from outcome_contract.errors import Refused
from outcome_contract.project.diff import compare_paths, compare_with_ref
from tests.schemas.repositories import SCHEMA, commit, counted, write
from tests.support.programs import outcomes

PROJECT = {"outcomes.toml": "[evidence]\n", SCHEMA: counted(10)}


def against(root, ref="main", require=None):
    project = read_project(root / "outcomes.toml")
    found = compare_with_ref(ref, project.evidence_folder, project, require)
    return [(change.schema, change.kind, change.message) for change in found.changes]


def test_text(tmp_path):
    commit(tmp_path, PROJECT)
    write(tmp_path, {SCHEMA: counted(9)})
    done = outcomes("diff", "--against", "main", cwd=tmp_path)
    assert done.returncode == 3
    assert done.stdout.splitlines() == [
        f"{SCHEMA}:6:7: error narrows: /count: maximum lowered from 10 to 9",
        '  - "maximum": 10',
        '  + "maximum": 9',
        '  witness:     {"count": 10}',
        "  now refused: /count: found a larger number; expected at most 9",
        "",
        "narrows: stored records and old producers break. Upgrade producers first, or undo it.",
        "Compared 1 schema with main: 1 changed (1 error).",
    ]


def test_many_changes_on_one_line_are_in_order_and_the_first_are_explained(tmp_path):
    for name, most in (("old.json", 9), ("new.json", 5)):
        members = {f"key{number}": {"maximum": most} for number in range(25)}
        (tmp_path / name).write_text(json.dumps({"properties": members}))
    lines = outcomes("diff", "old.json", "new.json", cwd=tmp_path).stdout.splitlines()
    places = [line.split(": ")[2] for line in lines if line.startswith("new.json:1:")]
    assert places == [f"/key{number}" for number in range(25)]
    assert lines.count('  + "maximum": 5') == sum("witness:" in line for line in lines) == 25
    assert sum("now refused:" in line for line in lines) == 20


@pytest.mark.parametrize(("flags", "code"), [([], 0), (["--strict"], 3)])
def test_json_fits_its_schema_and_a_warning_fails_only_when_strict(tmp_path, flags, code):
    write(tmp_path, {"old.json": {"type": "string"}, "new.json": {"type": ["string", "null"]}})
    done = outcomes("diff", "old.json", "new.json", "--json", *flags, cwd=tmp_path)
    change = {"schema": "new.json", "pointer": "/type", "kind": "widens", "severity": "warning"}
    change |= {"message": "now accepts null", "witness": None}
    assert (done.returncode, json.loads(done.stdout)) == (
        code,
        {"ok": not code, "changes": [change]},
    )
    assert shape_problems(json.loads(done.stdout), "diff") == []


@pytest.mark.parametrize("output", ["github", "text"])
def test_a_schema_s_text_stays_text(tmp_path, output):
    key = "\n::error::\x1b[2J##[group]\x9b"
    write(tmp_path, {"old.json": {}, "new.json": {"required": [key], "title": "\u2028"}})
    printed = outcomes("diff", "old.json", "new.json", "--format", output, cwd=tmp_path).stdout
    commands = [line for line in printed.splitlines() if line.lstrip().startswith("::")]
    assert [line.partition(",title")[0] for line in commands] == (
        ["::error file=new.json,line=3,col=5"] if output == "github" else []
    )
    assert "is now required" in printed
    assert not any(sign in printed for sign in ("\x1b", "\x9b", "##["))


@pytest.mark.parametrize(
    ("operation", "require", "added", "removed"),
    [
        ("sms/send", False, "narrows", "widens"),
        ("sms/send", True, "widens", "narrows"),
        ("tool/read", True, "narrows", "widens"),
        ("subagent/spawn", True, "narrows", "widens"),
    ],
)
def test_added_and_removed_schemas(tmp_path, operation, require, added, removed):
    less, more = tmp_path / "less", tmp_path / "more"
    write(less, {"mail/send.schema.json": {}})
    write(more, {"mail/send.schema.json": {}, f"{operation}.schema.json": {"const": 5}})
    for old, new, kind in ((less, more, added), (more, less, removed)):
        [change] = compare_paths(old, new, require).changes
        assert (change.schema, change.kind) == (operation, kind)
        assert change.severity == ("error" if kind == "narrows" else "warning")
        assert (change.witness == 5) == (added == "widens")


def test_a_change_in_a_file_outside_the_folder_that_a_schema_refers_to(tmp_path):
    shared = {".gitattributes": "* export-ignore\n", "shared/count.json": counted(10)}
    commit(tmp_path, PROJECT | shared | {SCHEMA: {"$ref": "../../shared/count.json"}})
    assert against(tmp_path) == []
    write(tmp_path, {"shared/count.json": counted(11)})
    message = "/count: maximum raised from 10 to 11 (in count.json)"
    assert against(tmp_path) == [("mail/send", "widens", message)]


@pytest.mark.parametrize("base", [{}, {"$id": "https://example.com/v1/mail/send.schema.json"}])
def test_a_change_two_references_away(tmp_path, base):
    for side, most in (("old", 10), ("new", 9)):
        files = {
            "mail/send.schema.json": base | {"$ref": "../_parts/one.json"},
            "_parts/one.json": {"items": {"$ref": "one.json"}, "allOf": [{"$ref": "t%20wo.json"}]},
            "_parts/t wo.json": counted(most),
        }
        write(tmp_path / side, files)
    assert compare_paths(tmp_path / "old", tmp_path / "old", False).changes == []
    [change] = compare_paths(tmp_path / "old", tmp_path / "new", False).changes
    assert (change.witness, change.site.path.name) == ({"count": 10}, "t wo.json")


def test_links_within_the_repository(tmp_path):
    write(tmp_path, {"outcomes.toml": "[evidence]\n", "real/send.schema.json": counted(10)})
    (tmp_path / "evidence/sms").mkdir(parents=True)
    (tmp_path / "evidence/mail").symlink_to("../real")
    (tmp_path / "evidence/sms/send.schema.json").symlink_to("../../real/send.schema.json")
    commit(tmp_path, {})
    write(tmp_path, {"real/send.schema.json": counted(9)})
    assert [found[:2] for found in against(tmp_path)] == [
        ("mail/send", "narrows"),
        ("sms/send", "narrows"),
    ]


def test_the_ref_s_own_project_file_says_where_its_schemas_were_and_what_it_required(tmp_path):
    commit(tmp_path, {f"team/{name}": content for name, content in PROJECT.items()})
    (tmp_path / "team/evidence").rename(tmp_path / "team/schemas")
    write(tmp_path, {"team/outcomes.toml": '[evidence]\nfolder = "schemas"\nrequire = true\n'})
    assert [found[:2] for found in against(tmp_path / "team")] == [("outcomes.toml", "narrows")]
    assert against(tmp_path / "team", require=True) == []


def test_schemas_in_a_submodule_are_refused_and_not_taken_for_new(tmp_path):
    commit(tmp_path / "shared", {SCHEMA: counted(10)})
    commit(tmp_path, {"outcomes.toml": '[evidence]\nfolder = "shared/evidence"\n'})
    with pytest.raises(Refused, match="in a submodule"):
        against(tmp_path)


def test_a_project_that_the_ref_did_not_have(tmp_path):
    commit(tmp_path, {"README": "Before."})
    write(tmp_path, PROJECT)
    [(_, kind, message)] = against(tmp_path)
    assert (kind, message.startswith("the schema was added")) == ("narrows", True)


def test_one_file_against_a_ref(tmp_path):
    commit(tmp_path, {"a b/é.json": counted(10)})
    write(tmp_path, {"a b/é.json": counted(9)})
    [change] = compare_with_ref("HEAD", tmp_path / "a b/é.json", None, False).changes
    assert change.witness == {"count": 10}


@pytest.mark.parametrize(
    "ref", ["gone", "", "--output=written", "$(touch written)", "^main", "a..b"]
)
def test_a_ref_is_only_ever_a_name(tmp_path, ref):
    commit(tmp_path, PROJECT)
    with pytest.raises(Refused) as refusal:
        against(tmp_path, ref)
    assert refusal.value.code == "bad-ref"
    assert not (tmp_path / "written").exists()


def test_a_broken_schema_in_the_ref_is_named_by_the_ref(tmp_path):
    commit(tmp_path, PROJECT | {SCHEMA: "{"})
    write(tmp_path, PROJECT)
    with pytest.raises(Refused, match=f"evidence schema main:{SCHEMA}: it is not JSON"):
        against(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["a.json"], "name OLD and NEW"),
        (["a.json", "gone.json"], "no such file"),
        (["a.json", "empty"], "one is a folder"),
        (["empty", "empty"], "comparing nothing is never a pass"),
        (["--against", "main"], "outcomes init"),
        (["--against", "main", "a.json"], "not a git repository"),
    ],
)
def test_what_cannot_be_compared_exits_2(tmp_path, arguments, words):
    write(tmp_path, {"a.json": {}, "empty/README": ""})
    done = outcomes("diff", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr
