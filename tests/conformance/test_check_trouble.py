"""`outcomes conformance check` when its file is bad, or the tool crashes, hangs or is absent."""

import json
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from tests.support.producers import (
    ALL,
    CLI,
    DONE,
    HTTP,
    MCP,
    assert_findings,
    case,
    check,
    write_cases,
)
from tests.support.programs import OUTCOMES, outcomes
from tests.support.waiting import assert_ended, eventually


def test_a_crash_fails_its_call_and_the_run_goes_on(tmp_path):
    crash = {"do": "crash"}
    path = write_cases(
        tmp_path, CLI | MCP, case("crash", DONE, cli=crash, mcp=crash), case("after", DONE)
    )
    assert_findings(check(path), {"crash cli": "out of cheese", "crash mcp-stdio": "out of cheese"})


def test_a_hang_fails_its_call_and_the_run_goes_on(tmp_path):
    hang = dict.fromkeys(("cli", "http", "mcp"), {"do": "hang"})  # noqa: RUF024
    path = write_cases(
        tmp_path, ALL | {"timeout": 3}, case("hang", DONE, **hang), case("after", DONE)
    )
    expected = {f"hang {surface}": "timed out" for surface in ("cli", "http", "mcp-stdio")}
    assert_findings(check(path), expected)


def test_a_server_that_is_down_fails_its_calls(tmp_path):
    url = "http://127.0.0.1:${PORT}"
    report = check(
        write_cases(tmp_path, {"http": {"url": url}, "mcp": {"url": url}}, case("c", DONE))
    )
    assert_findings(report, {"c http": "the request failed", "c mcp-http": "no tool result"})


def test_a_key_comes_from_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("PRODUCER_KEY", "secret")
    keyless = HTTP | {"mcp": {"url": HTTP["http"]["url"]}}
    expected = {"c http": "the status is 401", "c mcp-http": "HTTP status 401"}
    assert_findings(check(write_cases(tmp_path, keyless, case("c", DONE))), expected)
    plan = HTTP | {"http": HTTP["http"] | {"headers": {"X-Key": "${PRODUCER_KEY}"}}}
    assert check(write_cases(tmp_path, plan, case("c", DONE)))["ok"]

    monkeypatch.setenv("PRODUCER_KEY", "secret\n")
    done = outcomes("conformance", "check", write_cases(tmp_path, plan, case("c", DONE)))
    assert (done.returncode, "X-Key" in done.stderr, "secret" in done.stderr) == (2, True, False)


def test_reset_runs_before_every_call(tmp_path):
    reset = [sys.executable, "-c", "open('resets', 'a').write('.')"]
    piped = case("piped", DONE, argv=[], stdin=json.dumps({"body": DONE}))
    assert check(write_cases(tmp_path, CLI | HTTP | {"reset": reset}, case("c", DONE), piped))["ok"]
    assert (tmp_path / "resets").read_text() == "...."

    report = check(
        write_cases(tmp_path, CLI | {"reset": [sys.executable, "-c", "exit('stuck')"]}, piped)
    )
    assert_findings(report, {"piped cli": "reset command exited with code 1\n| stuck"})


@pytest.mark.parametrize(
    ("plan", "cases", "cause"),
    [
        ({"clii": {}}, [], 'did you mean "cli"'),
        (CLI, [case("c", DONE, state="ok")], "/cases/0/state"),
        (CLI, [case("c", DONE)] * 2, '2 cases have the id "c"'),
        (CLI, [{"id": "c", "state": "done"}], "asks nothing"),
        (CLI, [case("c", DONE, stdin="\ud83d")], "lone surrogate"),
        (CLI, [case("c", DONE, capture={"job-id": "/job"})], "letters, digits and underscores"),
        (CLI, [case("c", DONE, expect={"state": "done"})], "write a JSON Pointer"),
        (CLI, [case("c", DONE, argv=["a\0"])], "remove any NUL"),
        ({"mcp": {}}, [], "add command or url"),
        ({"http": {"url": "127.0.0.1:8000"}}, [], "not an HTTP address"),
        ({"http": {"url": "${NO_SUCH_VARIABLE}"}}, [], "NO_SUCH_VARIABLE, which is not set"),
        ({"cwd": "nowhere"}, [], "is not a folder"),
        ({"cli": {"command": ["./nothing"]}}, [case("c", DONE)], "cannot be started"),
        (HTTP | {"serve": [sys.executable, "-c", "exit('no port')"]}, [], "no port"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(plan, cases, cause, tmp_path):
    done = outcomes("conformance", "check", write_cases(tmp_path, plan, *cases))
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_another_server_on_the_port_is_not_tested_by_mistake(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        plan = HTTP | {"http": {"url": f"http://127.0.0.1:{other.getsockname()[1]}"}}
        done = outcomes("conformance", "check", write_cases(tmp_path, plan, case("c", DONE)))
    assert done.returncode == 2
    assert "already listens" in done.stderr


def test_a_syntax_error_in_the_file_is_placed(tmp_path):
    (tmp_path / "cases.json").write_text('{\n  "cases": [nope]\n}')
    done = outcomes("conformance", "check", tmp_path / "cases.json")
    assert (done.returncode, "cases.json:2:13: " in done.stderr) == (2, True)


def test_a_file_saved_on_windows_is_read(tmp_path):
    text = json.dumps(CLI | {"cases": [case("c", DONE)]}, indent=2)
    (tmp_path / "cases.json").write_text(text, "utf-8-sig", newline="\r\n")
    assert check(tmp_path / "cases.json")["ok"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_check_leaves_no_server(number, tmp_path):
    hang = {"do": "hang", "touch": str(tmp_path / "called")}
    path = write_cases(tmp_path, ALL | {"timeout": 600}, case("hang", DONE, mcp=hang))
    with subprocess.Popen(
        [OUTCOMES, "conformance", "check", path], stderr=subprocess.PIPE
    ) as runner:
        eventually((tmp_path / "called").exists)
        servers = [child.pid for child in psutil.Process(runner.pid).children()]
        runner.send_signal(number)
        assert (runner.wait(60), runner.stderr.read().strip()) == (128 + number, b"")
    assert len(servers) == 2
    assert_ended(servers)
