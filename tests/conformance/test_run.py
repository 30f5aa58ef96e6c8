"""`outcomes conformance run` against real processes that keep and break the line protocol."""

import json
import signal
import subprocess
import sys
from xml.etree import ElementTree

import jsonschema
import pytest

from outcome_contract import catalogue
from outcome_contract.conformance import load_cases, suite_version
from tests.support.programs import OUTCOMES, ROOT, outcomes
from tests.support.waiting import assert_ended, eventually

CASES = load_cases()
OURS = [OUTCOMES, "conformance", "adapter"]
SCRIPTED = [sys.executable, "-S", ROOT / "tests" / "support" / "scripted_validator.py"]
FIRST, MIDDLE, LAST = (
    f"action/planned/{id}" for id in ("unchecked", "not-holding", "with-an-error")
)
THREE_VALID = ["--case", FIRST, "--case", MIDDLE, "--case", LAST]
INVALID = "action/planned/holding"


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    done = outcomes("conformance", "run", "--json", *arguments)
    report = json.loads(done.stdout)
    jsonschema.validate(report, catalogue.schema("conformance-report"))
    assert (done.returncode, done.stderr) == (0 if report["ok"] else 3, "")
    return report


def failures(report):
    return {
        result["id"]: " ".join(finding["message"] for finding in result["findings"])
        for result in report["results"]
        if result["status"] == "failed"
    }


def test_our_adapter_passes_every_case_that_text_can_carry():
    report = run("--level", "problems", "--timeout", "120", "--", *OURS)
    carried = sum(case.is_text for case in CASES)
    assert failures(report) == {}
    assert (report["passed"], report["skipped"]) == (carried, len(CASES) - carried)
    assert report["suite"] == suite_version()


@pytest.mark.parametrize(("how", "verdict"), [("accept", True), ("reject", False)])
def test_a_validator_with_one_answer_fails_every_case_that_has_the_other(how, verdict):
    report = run("--timeout", "120", "--", *SCRIPTED, how)
    assert set(failures(report)) == {c.id for c in CASES if c.is_text and c.ok != verdict}


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ("crash", "exited with code 1 before answering\n| out of"),
        ("signal", "ended by signal 9"),
        ("junk", "not JSON (logs go to stderr)"),
        ("binary", "not JSON"),
        ("flood", "not JSON"),
        ("wrong-id", "the wrong id"),
        ("ok-as-text", '"ok" as true or false'),
        ("bad-problems", '"problems" must be a list'),
    ],
)
def test_a_fault_fails_its_own_case_and_the_run_goes_on(how, cause):
    report = run(*THREE_VALID, "--level", "problems", "--", *SCRIPTED, how, MIDDLE)
    assert list(failures(report)) == [MIDDLE]
    assert cause in failures(report)[MIDDLE]
    assert report["passed"] == 2


@pytest.mark.parametrize("program", ["cat", "yes"])
def test_junk_is_seen_at_once_while_a_large_case_is_being_sent(program):
    report = run("--case", "json/limits/16-mib", "--timeout", "60", "--", program)
    assert "timed out" not in failures(report)["json/limits/16-mib"]


def test_a_hang_fails_its_case_and_leaves_no_process(tmp_path):
    report = run(*THREE_VALID, "--timeout", "3", "--", *SCRIPTED, "hang", MIDDLE)
    assert failures(report) == {MIDDLE: "timed out: no answer within 3 s"}
    assert_ended((tmp_path / "pids").read_text().split())


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_no_process(number, tmp_path):
    command = [OUTCOMES, "conformance", "run", "--timeout", "600", "--", *SCRIPTED, "hang"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as runner:
        eventually((tmp_path / "pids").exists)
        runner.send_signal(number)
        assert (runner.wait(60), runner.stderr.read().strip()) == (128 + number, b"")
    assert_ended((tmp_path / "pids").read_text().split())


def test_a_command_that_never_answers_is_given_up_on():
    report = run("--timeout", "0.1", "--contract", "analysis", "--", "sleep", "600")
    causes = [cause.partition(":")[0] for cause in failures(report).values()]
    assert causes == ["timed out"] * 3 + ["not sent"] * (len(report["results"]) - 3)


def test_a_command_that_does_not_flush_passes_with_a_note():
    report = run(*THREE_VALID, "--timeout", "3", "--", *SCRIPTED, "unflushed")
    assert report["passed"] == 3
    assert "Flush stdout" in report["notes"][0]


def test_logs_on_stderr_and_blank_lines_do_no_harm():
    assert run(*THREE_VALID, "--", *SCRIPTED, "chatty")["passed"] == 3


def test_only_the_problems_level_compares_warnings():
    case = ["--case", "action/done/unchecked"]
    assert run(*case, "--", *SCRIPTED, "accept")["ok"]
    report = run(*case, "--level", "problems", "--", *SCRIPTED, "accept")
    assert failures(report) == {case[1]: "missing: action.done-unchecked at /postcondition/checked"}


@pytest.mark.parametrize(("code", "ok"), [("json.syntax", True), ("json.empty", False)])
def test_a_second_right_answer_passes(code, ok):
    id = "json/limits/200000-open-brackets"
    answer = json.dumps({"id": id, "ok": False, "problems": [{"code": code, "pointer": ""}]})
    assert run("--case", id, "--level", "problems", "--", "echo", answer)["ok"] == ok


def test_contract_runs_only_the_cases_that_name_it():
    report = run("--contract", "analysis", "--contract", "operation-outcome", "--", *OURS)
    named = [case.id for case in CASES if case.contract in ("analysis", "operation-outcome")]
    assert [result["id"] for result in report["results"]] == named


def test_zero_cases_fail():
    report = run("--case", "nothing/*", "--", *OURS)
    assert (report["ok"], report["results"]) == (False, [])
    done = outcomes("conformance", "run", "--format", "junit", "--case", "nothing/*", "--", *OURS)
    assert ElementTree.fromstring(done.stdout).get("failures") == "1"


def test_known_failures_must_fail(tmp_path):
    listed = tmp_path / "known.txt"
    arguments = [
        "--case",
        "action/planned/*",
        "--known-failures",
        listed,
        "--",
        *SCRIPTED,
        "accept",
    ]
    listed.write_text(f"\ufeff# Not yet.\r\n\r\n{INVALID}  # holds\r\njournal/*", newline="")
    report = run(*arguments)
    assert (report["ok"], report["known_failures"], report["passed"]) == (True, 1, 3)

    listed.write_text(f"{INVALID}\n{FIRST}\n")
    assert failures(run(*arguments)) == {
        FIRST: "passes now: take it off the list of known failures"
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\naction/none\n", "known.txt:2: "), ("a".encode("utf-16"), "save it as UTF-8")],
)
def test_a_bad_list_of_known_failures_is_refused(content, cause, tmp_path):
    (tmp_path / "known.txt").write_bytes(content)
    done = outcomes("conformance", "run", "--known-failures", "known.txt", "--", *OURS)
    assert done.returncode == 2
    assert cause in done.stderr


def test_a_reader_that_ends_lines_at_every_unicode_break_gets_whole_cases():
    program = """if True:
        import json, sys
        for line in sys.stdin.buffer:
            for case in map(json.loads, line.decode().splitlines()):
                print(json.dumps({"id": case["id"], "ok": True}), flush=True)"""
    cases = ["--case", "json/syntax/raw-delete-and-line-separator"]
    assert run(*cases, "--", sys.executable, "-c", program)["ok"]


def test_a_command_that_cannot_start_is_refused():
    done = outcomes("conformance", "run", "--json", "--", "./no-such-validator")
    assert (done.returncode, json.loads(done.stdout)["error"]["code"]) == (2, "cannot-start")


def test_text_names_the_case_the_cause_and_the_version():
    done = outcomes("conformance", "run", *THREE_VALID, "--", *SCRIPTED, "crash", MIDDLE)
    assert "\x1b" not in done.stdout
    lines = done.stdout.splitlines()
    assert lines[:2] == [f"FAIL {MIDDLE}", "  exited with code 1 before answering"]
    assert lines[-1] == (
        f"Failed suite {suite_version()} (validator, level verdict): 2 passed, 1 failed, 0 skipped."
    )


def test_junit_is_well_formed_whatever_the_validator_wrote():
    cases = [*THREE_VALID, "--case", "json/encoding/latin-1"]
    command = ["--", *SCRIPTED, "crash", MIDDLE]
    done = outcomes("conformance", "run", "--format", "junit", *cases, *command)
    suite = ElementTree.fromstring(done.stdout).find("testsuite")
    assert suite_version() in suite.get("name")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["4", "1", "1"]
    assert "cheese" in suite.find(f"testcase[@name='{MIDDLE}']/failure").text


@pytest.mark.parametrize(
    "line", [b"nonsense", b'{"id":"a","text":{}}', b'{"id":"a","text":"\xff"}']
)
def test_the_adapter_refuses_a_line_that_is_no_case(line):
    done = outcomes("conformance", "adapter", stdin=b'{"id":"a","text":"7"}\r\n\n' + line)
    assert json.loads(done.stdout)["problems"] == [{"code": "contract.unknown", "pointer": ""}]
    assert done.returncode == 2
    assert "line 3 of stdin" in done.stderr


def test_the_log_of_a_command_that_always_crashes_is_shown_once():
    crash = ["sh", "-c", "echo no such module >&2; seq 12 >&2; exit 1"]
    text = outcomes("conformance", "run", *THREE_VALID, "--", *crash).stdout
    assert (text.count("FAIL "), text.count("| no such module")) == (3, 1)
    assert text.count("exited with code 1 before answering, as in action/planned/") == 2


def test_a_pattern_that_matches_nothing_is_named():
    [note] = run("--case", FIRST, "--case", "planned/*", "--", *SCRIPTED, "accept")["notes"]
    assert note.startswith('No case matches "planned/*".')
    assert "action/" in note
