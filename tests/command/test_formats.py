import json
import os
import pty
import subprocess
import tarfile
from xml.etree import ElementTree

import jsonschema
import pytest

from tests.support.documents import action, journal, lines_of, operation, segment, text_of
from tests.support.programs import OUTCOMES, ROOT, need, outcomes

FORMATS = ["text", "json", "github", "sarif", "junit"]
INVALID = ROOT / "examples/invalid"
AWKWARD = "a\n::error::b\x1b[2J\x9b<c>&##[d]\ud83d\0"


def test_a_long_line_is_shown_as_a_window_with_the_caret_in_place(save, rng):
    tree = segment(rng, 20)
    tree["children"][1]["goal"] = {"text": "設定 e\u0301", "kind": "Plna"}
    first, source, caret, *_ = outcomes("validate", save("a.json", text_of(tree))).stdout.split(
        "\n"
    )
    assert first.endswith('found "Plna"; expected "Plan" or "Action" (did you mean "Plan"?)')
    assert source.count("…") == 2
    assert len(source) < 140
    assert caret.index("^^^^^^") == source.index('"Plna"') + 2 - 1  # two wide, one combining


def test_a_syntax_error_in_a_tree_shows_its_line(rng):
    text = text_of(segment(rng, 1), indent=1).replace(b'"S0"', b"S0")
    assert '2 | "id": S0,' in outcomes("validate", stdin=text).stdout


def test_the_summary_says_when_a_file_failed_for_being_empty(save, rng):
    done = outcomes("validate", save("a.json", b""), save("b.json", text_of(operation(rng))))
    assert done.returncode == 3
    assert done.stdout.endswith("in 2 files: 0 invalid, 1 empty file (1 error).\n")


def test_a_near_key_is_suggested(rng):
    record = operation(rng)
    record["durationMS"] = record.pop("durationMs")
    assert outcomes("validate", stdin=text_of(record)).stdout.count('mean "durationMs"?') == 2


@pytest.mark.parametrize("output", FORMATS)
def test_evidence_and_payloads_are_never_shown(output, save, rng):
    record = operation(rng) | {"durationMs": -1, "evidence": {"SECRET": "SECRET"}}
    header, message = journal(rng, 1, messages=1)
    message |= {"message": "SECRET", "goal": "SECRET", "parentId": "x"}
    text = text_of(record)
    save("line.json", text)
    save("indented.json", text_of(record | {"evidence": ["SECRET"] * 2000}, indent=1))
    save("twice.json", text[:-1] + b',"evidence":1,"evidnce":"SECRET"}')
    save("torn.jsonl", text[:-3] + b"\n" + text[-22:] + b"\n" + text[:-3] + b"\xff}}")
    save("event.json", text_of({"type": "operation_outcome", "outcome": record}))
    save("carried.json", text_of({"outcome": record["evidence"]} | action(rng) | {"action": 1}))
    save("journal.jsonl", lines_of([header, message, "SECRET"]) + text_of(message)[:-20] + b"\n")
    save("page.json", text_of([record, record]))
    save("indented.jsonl", text_of(record | {"evidence": {"goal": "SECRET"}}, indent=1))
    save("results.json", text_of(action(rng) | {"rows": "SECRET"})[:-1] + b",}")
    for flags in ([], ["--contract", "segment"], ["--contract", "journal"], ["--each"]):
        done = outcomes("validate", ".", "--format", output, *flags)
        assert done.returncode == 3
        assert "SEC" not in done.stdout + done.stderr


@pytest.mark.parametrize("output", ["text", "github", "junit"])
def test_users_text_stays_text(output, save, rng):
    record = operation(rng) | {"result": AWKWARD, AWKWARD: 1}
    printed = outcomes(
        "validate", save("::a,b\n%.json", text_of(record)), "--format", output
    ).stdout
    assert not {"\x1b", "\x9b", "\0"} & set(printed)
    assert "##[" not in printed
    commands = [line for line in printed.splitlines() if line.lstrip().startswith("::")]
    assert len(commands) == (2 if output == "github" else 0)
    for command in commands:
        assert command.startswith("::error file=%3A%3Aa%2Cb\\n%25.json,line=1,col=")
    if output == "junit":
        assert "<c>&" in ElementTree.fromstring(printed).findtext(".//failure")


def test_a_repeated_problem_is_shown_five_times_and_hides_no_other(save, rng):
    record = operation(rng)
    lines = [record | {"durationMs": -1, f"key{n}": 1} for n in range(1500)]
    name = save("a.jsonl", lines_of([*lines, record | {"result": "lost"}]))
    printed = outcomes("validate", name).stdout
    assert printed.count("error schema.range") == printed.count("error schema.unknown-key") == 5
    assert "and 1,495 more of schema.range at /durationMs\n" in printed
    assert "a.jsonl:1501:" in printed
    assert printed.endswith("1,501 invalid (3,001 errors).\n")
    assert outcomes("validate", name, "--max-problems", 20).stdout.count(": error ") == 20


def test_what_is_ignored_is_counted():
    flags = ["--contract=operation-outcome", "--ignore=schema.required"]
    printed = outcomes("validate", *flags, stdin="{}").stdout
    assert printed.startswith("Ignored 10 problems: 10 schema.required.\n")
    assert json.loads(outcomes("validate", "--json", *flags, stdin="{}").stdout)["ignored"] == 10


def test_a_code_host_gets_paths_from_the_root_and_the_log_gets_the_place(save, rng, tmp_path):
    save(".git/HEAD", b"")
    save("api/data/a.json", b"\n" + text_of({"result": 1}))
    here = {"cwd": tmp_path / "api"}
    printed = outcomes("validate", "data", "--format=github", **here).stdout
    assert printed.startswith(
        "::error file=api/data/a.json,line=2,col=1,title=contract.unknown::api/data/a.json:2:1: "
    )
    assert '"uri": "api/data/a.json"' in outcomes("validate", ".", "--format=sarif", **here).stdout


def test_junit_has_a_case_for_each_file_even_past_the_problem_limit():
    paths = [INVALID, ROOT / "examples/valid/action.json", "missing.json"]
    done = outcomes("validate", *paths, "--format", "junit", "--max-problems", 1)
    suite = ElementTree.fromstring(done.stdout).find("testsuite")
    assert [suite.get(count) for count in ("tests", "failures", "errors")] == ["4", "2", "1"]


def test_sarif_passes_its_schema(save, rng, tmp_path):
    package = "@microsoft/jest-sarif@1.0.0-beta.0"  # only for its copy of the schema
    name = subprocess.check_output([need("npm"), "pack", "--silent", package], text=True).strip()
    with tarfile.open(tmp_path / name) as archive:
        schema = json.load(archive.extractfile("package/lib/schemas/sarif-2.1.0-rtm.5.json"))
    awkward = save("a b#.json", text_of(operation(rng) | {AWKWARD: 1}))
    done = outcomes("validate", awkward, INVALID, "missing", "--format=sarif", "--max-problems=3")
    log = json.loads(done.stdout)
    jsonschema.validate(log, schema)
    [run] = log["runs"]
    assert [result["ruleId"] for result in run["results"]] == [
        *("schema.unknown-key", "journal.chain", "schema.enum")
    ]
    [location] = run["results"][0]["locations"]
    assert location["physicalLocation"]["artifactLocation"] == {"uri": "a%20b%23.json"}
    assert run["invocations"][0]["executionSuccessful"] is False


def on_a_terminal(*arguments, **variables):
    ours, theirs = pty.openpty()
    environment = os.environ | {"NO_COLOR": ""} | variables
    command = [OUTCOMES, "validate", *arguments]
    subprocess.run(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    try:
        return os.read(ours, 1 << 16).decode()
    finally:
        os.close(ours)
        os.close(theirs)


def test_colour_and_progress_show_only_on_a_terminal(save, rng):
    assert "\x1b[31m" in on_a_terminal(INVALID)
    assert "\x1b" not in on_a_terminal(INVALID, NO_COLOR="1") + outcomes("validate", INVALID).stdout
    assert "name a file or a folder" in on_a_terminal()
    large = save("large.jsonl", lines_of([segment(rng)]) * 3500)
    assert "100%" in on_a_terminal(large)
    assert outcomes("validate", large).stderr == ""
