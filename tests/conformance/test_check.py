"""`outcomes conformance check` against real command lines, sockets and MCP servers."""

import json
import socket
import sys
from xml.etree import ElementTree

import jsonschema
import pytest

from outcome_contract.checking import catalogue
from outcome_contract.harness import load_cases
from tests.support.programs import OUTCOMES, ROOT, outcomes

EXAMPLES = ROOT / "examples" / "conformance"
TOOL = [sys.executable, "-S", str(ROOT / "tests" / "support" / "scripted_producer.py")]
CLI = {"cli": {"command": [*TOOL, "cli"]}}
HTTP = {"http": {"url": "http://127.0.0.1:${PORT}"}, "serve": [*TOOL, "serve", "${PORT}"]}
MCP = {"mcp": {"command": [*TOOL, "mcp"]}}
ALL = CLI | HTTP | MCP
FIXTURES = {case.id: case for case in load_cases()}
DONE, UNCERTAIN, REFUSED = (
    json.loads(FIXTURES[f"action/{id}"].text())
    for id in ("envelope/plain", "pending/uncertain", "errors/refused")
)


def case(id, body, *, cli=None, http=None, mcp=None, state=None, **keys):
    """A case whose surfaces all answer `body`, apart from the changes given for each."""
    script = {"body": body}
    return {
        "id": id,
        "state": state or body["state"],
        "argv": [json.dumps(script | (cli or {}))],
        "request": {"path": "/", "body": script | (http or {})},
        "call": {"name": "play", "arguments": script | (mcp or {})},
        **keys,
    }


@pytest.fixture
def write(tmp_path):
    def write(plan, *cases):
        (tmp_path / "cases.json").write_text(json.dumps(plan | {"cases": cases}))
        return tmp_path / "cases.json"

    return write


def check(path, *flags):
    done = outcomes("conformance", "check", path, "--json", *flags)
    report = json.loads(done.stdout)
    assert "results" in report, done.stdout
    jsonschema.validate(report, catalogue.schema("conformance-report"))
    assert (done.returncode, done.stderr) == (0 if report["ok"] else 3, "")
    return report


def assert_findings(report, expected):
    """`expected` has a part of the message for exactly those results that have findings."""
    found = {
        f"{result['id']} {result['surface']}": " ".join(
            f"{finding['severity']}: {finding['message']}" for finding in result["findings"]
        )
        for result in report["results"]
        if result["findings"]
    }
    assert {
        key: text if text in found.get(key, "") else None for key, text in expected.items()
    } == (dict.fromkeys(found) | expected), found


def test_the_conforming_example_passes_strictly():
    report = check(EXAMPLES / "conforming.json", "--strict")
    assert (report["ok"], report["passed"], report["skipped"]) == (True, 12, 0)


def test_each_mistake_of_the_broken_example_is_found():
    assert_findings(
        check(EXAMPLES / "broken.json"),
        {
            "send http": "warning: the status is 200",
            "send mcp-stdio": "error: action.needs-next",
            "send agreement": 'cli has "Queued the mail.", and http has "Sent the mail."',
            "recall cli": "error: the exit code is 0",
            "recall mcp-stdio": "error: isError is false",
        },
    )


def test_our_own_server_conforms_on_all_four_surfaces(write):
    key = {"X-API-Key": "a-key-that-is-long-enough-for-a-test"}
    plan = {
        "cli": {"command": [OUTCOMES]},
        "http": {"url": "http://127.0.0.1:${PORT}/api/v1", "headers": key},
        "mcp": {
            "command": [OUTCOMES, "mcp"],
            "url": "http://127.0.0.1:${PORT}/mcp",
            "headers": key,
        },
        "serve": [OUTCOMES, "serve", "--port", "${PORT}"],
        "env": {"OUTCOMES_HOME": "${SCRATCH}", "OUTCOMES_API_KEY": key["X-API-Key"]},
        "timeout": 120,
    }
    unknown_rule = {
        "id": "unknown-rule",
        "state": "refused",
        "argv": ["explain", "segment.idd", "--json"],
        "request": {"path": "/rules/segment.idd"},
        "call": {"name": "explain_rule", "arguments": {"code": "segment.idd"}},
    }
    report = check(write(plan, unknown_rule), "--strict")
    assert_findings(report, {})
    surfaces = [result["surface"] for result in report["results"]]
    assert surfaces == ["cli", "http", "mcp-stdio", "mcp-http", "agreement"]


def test_signals_must_fit_the_state(write):
    own_exit = REFUSED | {"error": REFUSED["error"] | {"exit": 9}}
    refusing = {"http": {"status": 409}, "mcp": {"is_error": True}}
    path = write(
        ALL,
        case("uncertain", UNCERTAIN, cli={"exit": 1}, http={"status": 202}),
        case("alarmed", UNCERTAIN, http={"status": 500}, mcp={"is_error": True}),
        case("own-exit", own_exit, cli={"exit": 9}, **refusing),
        case("usual-exit", own_exit, cli={"exit": 2}, **refusing),
    )
    expected = {
        "alarmed cli": "must exit 1",
        "alarmed http": "warning: the status is 500",
        "alarmed mcp-stdio": "it must be false",
        "usual-exit cli": "must exit 9",
    }
    assert_findings(check(path), expected)


def test_a_tool_may_have_its_own_exit_table(write):
    plan = {"cli": CLI["cli"] | {"exits": {"uncertain": 4}}}
    cases = case("own", UNCERTAIN, cli={"exit": 4}), case("usual", UNCERTAIN, cli={"exit": 1})
    assert_findings(check(write(plan, *cases, case("done", DONE))), {"usual cli": "must exit 4"})


def test_an_answer_must_be_a_valid_outcome_in_the_expected_state(write):
    path = write(
        CLI,
        case("state", DONE, state="planned"),
        case("invalid", DONE | {"summary": ""}),
        case("odd-state", DONE | {"state": []}, state="done"),
        case("odd-error", REFUSED | {"error": "no"}, cli={"exit": 2}),
        case("data", [1], state="done"),
        case("text", DONE, cli={"raw": "Added."}),
        case("silent", DONE, cli={"raw": ""}),
    )
    expected = {
        "state cli": "the state is done, and the case expects planned",
        "invalid cli": "schema.blank",
        "odd-state cli": "schema.type",
        "odd-error cli": "schema.type",
        "data cli": "not an outcome/1",
        "text cli": "stdout is not JSON",
        "silent cli": "stdout is empty",
    }
    assert_findings(check(path), expected)


def test_conventions_warn_unless_strict(write):
    bare = {"cli": {"exit": 2}, "http": {"status": 400}, "mcp": {"is_error": True}}
    path = write(
        ALL,
        case("status", DONE, http={"status": 202}),
        case("usage", {"error": REFUSED["error"]}, state="refused", usage_error=True, **bare),
    )
    relaxed, strict = check(path), check(path, "--strict")
    assert (relaxed["ok"], relaxed["warnings"]) == (True, 4)
    assert (strict["ok"], strict["failed"]) == (False, 4)


def test_a_bare_error_passes_only_for_a_usage_error_with_the_right_exit(write):
    bare = {"error": REFUSED["error"]}
    unmarked = case("unmarked", bare, state="refused", cli={"exit": 2})
    report = check(write(CLI, unmarked, case("exit", bare, state="refused", usage_error=True)))
    assert_findings(report, {"unmarked cli": 'set "usage_error"', "exit cli": "must exit 2"})


def differences(report):
    return [
        (result["id"], finding["pointer"], finding["values"])
        for result in report["results"]
        if result["surface"] == "agreement"
        for finding in result["findings"]
    ]


def test_a_difference_shows_its_pointer_and_both_values(write):
    left = DONE | {"a/b": True, "list": [1, 2], "same": 1.0, "none": None}
    right = DONE | {"a/b": 1, "list": [1], "same": 1}
    assert differences(check(write(CLI | HTTP, case("c", left, http={"body": right})))) == [
        ("c", "/a~1b", {"cli": True, "http": 1}),
        ("c", "/list/1", {"cli": 2}),
        ("c", "/none", {"cli": None}),
    ]


def test_long_values_are_shown_where_they_differ(write):
    left, right = (DONE | {"log": f"{'a' * 500}{word}{'z' * 500}"} for word in ("up", "down"))
    report = check(write(CLI | HTTP, case("c", left, http={"body": right})))
    message = report["results"][-1]["findings"][0]["message"]
    assert ("aupz" in message, "adownz" in message, len(message) < 400) == (True, True, True)


def test_ignored_pointers(write):
    receipt = UNCERTAIN["receipt"] | {"id": "r2", "at": "2027-01-01T00:00:00Z"}
    other = UNCERTAIN | {"receipt": receipt, "next": [UNCERTAIN["next"][0] | {"command": "r2"}]}
    plain = case("plain", UNCERTAIN, http={"body": other})
    wild = plain | {"id": "wild", "ignore": ["/next/*/command"]}
    by_default = differences(check(write(CLI | HTTP, plain, wild)))
    assert [found[:2] for found in by_default] == [("plain", "/next/0/command")]
    replaced = differences(check(write(CLI | HTTP | {"ignore": ["/receipt/at"]}, wild)))
    assert [found[:2] for found in replaced] == [("wild", "/receipt/id")]


def test_a_crash_fails_its_call_and_the_run_goes_on(write):
    crash = {"do": "crash"}
    path = write(CLI | MCP, case("crash", DONE, cli=crash, mcp=crash), case("after", DONE))
    assert_findings(check(path), {"crash cli": "out of cheese", "crash mcp-stdio": "out of cheese"})


def test_a_hang_fails_its_call_and_the_run_goes_on(write):
    hang = dict.fromkeys(("cli", "http", "mcp"), {"do": "hang"})  # noqa: RUF024
    path = write(ALL | {"timeout": 3}, case("hang", DONE, **hang), case("after", DONE))
    expected = {f"hang {surface}": "timed out" for surface in ("cli", "http", "mcp-stdio")}
    assert_findings(check(path), expected)


def test_mcp_must_answer_with_a_structured_tool_result(write):
    text = {"id": "text", "state": "done", "call": {"name": "play", "arguments": {"raw": "Done."}}}
    unknown = {"id": "unknown", "state": "refused", "call": {"name": "no"}, "usage_error": True}
    expected = {"text mcp-stdio": "no structuredContent", "unknown mcp-stdio": "No such thing"}
    assert_findings(check(write(MCP, text, unknown, case("after", DONE))), expected)


def test_a_server_that_is_down_fails_its_calls(write):
    url = "http://127.0.0.1:${PORT}"
    report = check(write({"http": {"url": url}, "mcp": {"url": url}}, case("c", DONE)))
    assert_findings(report, {"c http": "the request failed", "c mcp-http": "no tool result"})


def test_a_key_comes_from_the_environment(write, monkeypatch):
    monkeypatch.setenv("PRODUCER_KEY", "secret")
    assert_findings(check(write(HTTP, case("c", DONE))), {"c http": "the status is 401"})
    plan = HTTP | {"http": HTTP["http"] | {"headers": {"X-Key": "${PRODUCER_KEY}"}}}
    assert check(write(plan, case("c", DONE)))["ok"]

    monkeypatch.setenv("PRODUCER_KEY", "secret\n")
    done = outcomes("conformance", "check", write(plan, case("c", DONE)))
    assert (done.returncode, "X-Key" in done.stderr, "secret" in done.stderr) == (2, True, False)


def test_reset_runs_before_every_call(write, tmp_path):
    reset = [sys.executable, "-c", "open('resets', 'a').write('.')"]
    piped = case("piped", DONE, argv=[], stdin=json.dumps({"body": DONE}))
    assert check(write(CLI | HTTP | {"reset": reset}, case("c", DONE), piped))["ok"]
    assert (tmp_path / "resets").read_text() == "...."

    report = check(write(CLI | {"reset": [sys.executable, "-c", "exit('stuck')"]}, piped))
    assert_findings(report, {"piped cli": "reset command exited with code 1\n| stuck"})


def test_absent_surfaces_are_skipped_and_nothing_checked_fails(write):
    report = check(write(CLI, case("c", DONE)))
    assert (report["ok"], report["passed"], report["skipped"]) == (True, 1, 2)
    assert not check(write({}, case("c", DONE)))["ok"]
    assert not check(write(CLI))["ok"]


def test_junit_has_a_test_for_each_surface(write):
    path = write(CLI, case("<c>\x00", DONE, cli={"exit": 1}))
    done = outcomes("conformance", "check", path, "--format", "junit")
    tests = ElementTree.fromstring(done.stdout).iter("testcase")
    found = [(test.get("classname"), test[0].tag) for test in tests]
    assert found == [("cli", "failure"), ("http", "skipped"), ("mcp", "skipped")]


@pytest.mark.parametrize(
    ("plan", "cases", "cause"),
    [
        ({"clii": {}}, [], 'did you mean "cli"'),
        (CLI, [case("c", DONE, state="ok")], "/cases/0/state"),
        (CLI, [case("c", DONE)] * 2, '2 cases have the id "c"'),
        (CLI, [{"id": "c", "state": "done"}], "asks nothing"),
        (CLI, [case("c", DONE, stdin="\ud83d")], "lone surrogate"),
        ({"mcp": {}}, [], "add command or url"),
        ({"http": {"url": "127.0.0.1:8000"}}, [], "not an HTTP address"),
        ({"http": {"url": "${NO_SUCH_VARIABLE}"}}, [], "NO_SUCH_VARIABLE, which is not set"),
        ({"cwd": "nowhere"}, [], "is not a folder"),
        ({"cli": {"command": ["./nothing"]}}, [case("c", DONE)], "cannot be started"),
        (HTTP | {"serve": [sys.executable, "-c", "exit('no port')"]}, [], "no port"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(plan, cases, cause, write):
    done = outcomes("conformance", "check", write(plan, *cases))
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_another_server_on_the_port_is_not_tested_by_mistake(write):
    with socket.create_server(("127.0.0.1", 0)) as other:
        plan = HTTP | {"http": {"url": f"http://127.0.0.1:{other.getsockname()[1]}"}}
        done = outcomes("conformance", "check", write(plan, case("c", DONE)))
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
