"""Cases that expect values, capture them and take further steps; and the advice on fresh ids."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from outcome_contract.conformance import check_producer
from outcome_contract.conformance.producers.agreement import disagreements
from outcome_contract.errors import Refused
from tests.support.producers import CLI, DONE, HTTP, assert_findings, case, check, write_cases
from tests.support.programs import ROOT, need

MAILER = [sys.executable, "-S", str(ROOT / "tests/support/queueing_producer.py")]
PLAN = {
    "cli": {"command": MAILER},
    "http": {"url": "http://127.0.0.1:${PORT}"},
    "serve": [*MAILER, "serve", "${PORT}"],
    "env": {"MAILBOX": "${SCRATCH}"},
    "reset": [
        sys.executable,
        "-Sc",
        "import os,glob; [*map(os.remove, glob.glob('${SCRATCH}/*'))]",
    ],
}
PAGE = (ROOT / "docs/conformance.md").read_text("utf-8")
FOLLOW = json.loads(re.search(r"### Follow a receipt.*?```json(.*?)```", PAGE, re.S)[1])


def test_the_pages_case_queues_follows_the_receipt_and_finds_it_done(tmp_path):
    report = check(write_cases(tmp_path, PLAN, FOLLOW), "--strict")
    assert_findings(report, {})
    passed = [(r["id"], r["surface"]) for r in report["results"] if r["status"] == "passed"]
    assert sorted(passed) == [
        (id, surface) for id in ("send", "send, step 2") for surface in ("agreement", "cli", "http")
    ]


def test_without_waiting_it_is_still_queued_and_later_steps_are_skipped(tmp_path):
    step = FOLLOW["then"][0] | {"wait": 0}
    report = check(write_cases(tmp_path, PLAN, FOLLOW | {"then": [step, step]}))
    unmet = "found null, and the case expects true"
    assert_findings(report, {"send, step 2 cli": unmet, "send, step 2 http": unmet})
    reasons = [r["reason"] for r in report["results"] if r["id"] == "send, step 3"]
    assert reasons[:2] == ["an earlier step failed"] * 2


def test_the_advised_ignore_makes_the_surfaces_agree(tmp_path):
    alone = {key: FOLLOW[key] for key in ("id", "state", "argv", "request")}
    findings = check(write_cases(tmp_path, PLAN, alone))["results"][-1]["findings"]
    advised = [re.search(r'add "(.*)" to the case', each["message"])[1] for each in findings]
    assert advised == ["/summary", "/next/*/command"]
    assert check(write_cases(tmp_path, PLAN, alone | {"ignore": advised}))["ok"]


@pytest.mark.parametrize(
    ("key", "left", "right", "advised"),
    [
        ("job_id", 7, 8, True),
        ("text", "Posted notice-1.", "Posted notice-2.", True),
        ("at", "2027-01-01T10:00:00Z", "2027-01-01T10:00:01Z", True),
        ("count", 7, 8, False),
        ("text", "Sent 3 mails.", "Sent 4 mails.", False),
        ("text", "Queued a1b2c3.", "Sent d4e5f6.", False),
        ("text", "a1b2c3", "a1b2c3 and d4e5f6", False),
    ],
)
def test_only_what_looks_like_a_fresh_id_gets_advice(key, left, right, advised):
    [flaw] = disagreements({"a": {key: left}, "b": {key: right}}, [], {"a": {}, "b": {}})
    assert ("fresh ids" in flaw.message) == advised


@pytest.mark.parametrize(
    ("left", "right", "agree"),
    [
        ("job 1 has 1 item", "job 2 has 1 item", True),
        ("job_1", "job_2", True),
        ("10 items", "20 items", False),
        ("job 2", "job 1", False),
        ("7 left", "8 left", False),
        ("job 1", "job 2.", False),
    ],
)
def test_a_captured_value_excuses_only_its_own_difference(left, right, agree):
    captured = {"a": {"id": 1, "x": 7, "y": 8}, "b": {"id": 2, "x": 7, "y": 8}}
    assert (disagreements({"a": [left], "b": [right]}, [], captured) == []) == agree


def test_expected_and_captured_values_must_be_there(tmp_path):
    body = DONE | {"a/b": [1.0, {"c": True}]}
    cases = [
        case("right", body, expect={"/a~1b": [1, {"c": True}], "/target": DONE["target"]}),
        case("wrong", body, expect={"/a~1b/1/c": 1}),
        case("absent", body, expect={"/a~1b/2": None}),
        case("uncaptured", body, capture={"id": "/job"}),
    ]
    expected = {
        "wrong cli": "found true, and the case expects 1",
        "absent cli": "found nothing, and the case expects null",
        "uncaptured cli": "found nothing to capture as id",
    }
    assert_findings(check(write_cases(tmp_path, CLI, *cases)), expected)


def test_a_captured_value_that_cannot_be_sent_fails_only_its_case(tmp_path):
    step = {"state": "done", "argv": ["${job}"], "stdin": "${job}"}
    step["request"] = {"path": "/", "headers": {"X-Job": "${job}"}}

    def capturing(id, job, way):
        made = case(id, DONE | {"job": job}, capture={"job": "/job"}, then=[step])
        return {key: made[key] for key in ("id", "state", way, "capture", "then")}

    cases = [capturing("nul", "a\0", "argv"), capturing("half", "\ud83d", "argv")]
    cases.append(capturing("break", "é\n", "request"))
    expected = dict.fromkeys(["nul cli", "half cli"], "which job could not carry")
    report = check(write_cases(tmp_path, CLI | HTTP, *cases))
    assert_findings(report, expected | {"break, step 2 http": "the request failed"})


def test_a_name_that_nothing_captured_is_refused_before_anything_runs():
    misspelled = FOLLOW | {"capture": {"reciept": "/receipt/id"}}
    with pytest.raises(Refused, match=r'captures "receipt" \(did you mean "reciept"'):
        check_producer(json.dumps({"cases": [misspelled]}).encode(), "cases.json")


def test_an_answer_that_is_not_labelled_json_fails_a_strict_run(tmp_path):
    types = {"html": "text/html", "none": "", "own": "Application/outcome+JSON; charset=utf-8"}
    cases = [case(id, DONE, http={"type": type}) for id, type in types.items()]
    report = check(write_cases(tmp_path, HTTP, *cases), "--strict")
    expected = {"html http": 'warning: the Content-Type is "text/html"', "none http": "is missing"}
    assert_findings(report, expected)
    assert report["failed"] == 2


def test_the_typescript_sdks_own_argument_error_is_a_warning(tmp_path):
    project = shutil.copytree(ROOT / "tests/surfaces/typescript_client", tmp_path / "server")
    shutil.copy(Path(__file__).with_name("sdk_server.js"), project)
    install = [need("npm"), "ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]
    subprocess.run(install, cwd=project, check=True)
    wrong = {"state": "refused", "call": {"name": "post", "arguments": {"text": 7}}}
    silent = {"state": "refused", "call": {"name": "post", "arguments": {"text": "a"}}}
    cases = [
        wrong | {"id": "marked", "usage_error": True},
        wrong | {"id": "unmarked"},
        silent | {"id": "no-error", "usage_error": True},
    ]
    plan = {"mcp": {"command": [need("node"), "sdk_server.js"]}}
    expected = {
        "marked mcp-stdio": "warning: the answer is a bare error",
        "unmarked mcp-stdio": 'set "usage_error"',
        "no-error mcp-stdio": "error: the result has no structuredContent",
    }
    report = check(write_cases(project, plan, *cases))
    assert_findings(report, expected)
    assert (report["passed"], report["failed"]) == (1, 2)
