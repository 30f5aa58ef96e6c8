"""What `outcomes conformance check` finds in the answers of real CLIs and servers."""

from xml.etree import ElementTree

from tests.support.producers import (
    ALL,
    CLI,
    DONE,
    EXAMPLES,
    HTTP,
    MCP,
    REFUSED,
    UNCERTAIN,
    assert_findings,
    case,
    check,
    write_cases,
)
from tests.support.programs import OUTCOMES, outcomes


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


def test_our_own_server_conforms_on_all_four_surfaces(tmp_path):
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
    report = check(write_cases(tmp_path, plan, unknown_rule), "--strict")
    assert_findings(report, {})
    surfaces = [result["surface"] for result in report["results"]]
    assert surfaces == ["cli", "http", "mcp-stdio", "mcp-http", "agreement"]


def test_signals_must_fit_the_state(tmp_path):
    own_exit = REFUSED | {"error": REFUSED["error"] | {"exit": 9}}
    refusing = {"http": {"status": 409}, "mcp": {"is_error": True}}
    path = write_cases(
        tmp_path,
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


def test_a_tool_may_have_its_own_exit_table(tmp_path):
    plan = {"cli": CLI["cli"] | {"exits": {"uncertain": 4}}}
    cases = case("own", UNCERTAIN, cli={"exit": 4}), case("usual", UNCERTAIN, cli={"exit": 1})
    assert_findings(
        check(write_cases(tmp_path, plan, *cases, case("done", DONE))), {"usual cli": "must exit 4"}
    )


def test_an_answer_must_be_a_valid_outcome_in_the_expected_state(tmp_path):
    path = write_cases(
        tmp_path,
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


def test_conventions_warn_unless_strict(tmp_path):
    bare = {"cli": {"exit": 2}, "http": {"status": 400}, "mcp": {"is_error": True}}
    path = write_cases(
        tmp_path,
        ALL,
        case("status", DONE, http={"status": 202}),
        case("usage", {"error": REFUSED["error"]}, state="refused", usage_error=True, **bare),
    )
    relaxed, strict = check(path), check(path, "--strict")
    assert (relaxed["ok"], relaxed["warnings"]) == (True, 4)
    assert (strict["ok"], strict["failed"]) == (False, 4)


def test_a_bare_error_passes_only_for_a_usage_error_with_the_right_exit(tmp_path):
    bare = {"error": REFUSED["error"]}
    unmarked = case("unmarked", bare, state="refused", cli={"exit": 2})
    report = check(
        write_cases(tmp_path, CLI, unmarked, case("exit", bare, state="refused", usage_error=True))
    )
    assert_findings(report, {"unmarked cli": 'set "usage_error"', "exit cli": "must exit 2"})


def differences(report):
    return [
        (result["id"], finding["pointer"], finding["values"])
        for result in report["results"]
        if result["surface"] == "agreement"
        for finding in result["findings"]
    ]


def test_a_difference_shows_its_pointer_and_both_values(tmp_path):
    left = DONE | {"a/b": True, "list": [1, 2], "same": 1.0, "none": None}
    right = DONE | {"a/b": 1, "list": [1], "same": 1}
    assert differences(
        check(write_cases(tmp_path, CLI | HTTP, case("c", left, http={"body": right})))
    ) == [
        ("c", "/a~1b", {"cli": True, "http": 1}),
        ("c", "/list/1", {"cli": 2}),
        ("c", "/none", {"cli": None}),
    ]


def test_long_values_are_shown_where_they_differ(tmp_path):
    left, right = (DONE | {"log": f"{'a' * 500}{word}{'z' * 500}"} for word in ("up", "down"))
    report = check(write_cases(tmp_path, CLI | HTTP, case("c", left, http={"body": right})))
    message = report["results"][-1]["findings"][0]["message"]
    assert ("aupz" in message, "adownz" in message, len(message) < 400) == (True, True, True)


def test_ignored_pointers(tmp_path):
    receipt = UNCERTAIN["receipt"] | {"id": "r2", "at": "2027-01-01T00:00:00Z"}
    other = UNCERTAIN | {"receipt": receipt, "next": [UNCERTAIN["next"][0] | {"command": "r2"}]}
    plain = case("plain", UNCERTAIN, http={"body": other})
    wild = plain | {"id": "wild", "ignore": ["/next/*/command"]}
    by_default = differences(check(write_cases(tmp_path, CLI | HTTP, plain, wild)))
    assert [found[:2] for found in by_default] == [("plain", "/next/0/command")]
    replaced = differences(
        check(write_cases(tmp_path, CLI | HTTP | {"ignore": ["/receipt/at"]}, wild))
    )
    assert [found[:2] for found in replaced] == [("wild", "/receipt/id")]


def test_mcp_must_answer_with_a_structured_tool_result(tmp_path):
    text = {"id": "text", "state": "done", "call": {"name": "play", "arguments": {"raw": "Done."}}}
    unknown = {"id": "unknown", "state": "refused", "call": {"name": "no"}, "usage_error": True}
    expected = {"text mcp-stdio": "no structuredContent", "unknown mcp-stdio": "No such thing"}
    assert_findings(check(write_cases(tmp_path, MCP, text, unknown, case("after", DONE))), expected)


def test_absent_surfaces_are_skipped_and_nothing_checked_fails(tmp_path):
    report = check(write_cases(tmp_path, CLI, case("c", DONE)))
    assert (report["ok"], report["passed"], report["skipped"]) == (True, 1, 2)
    assert not check(write_cases(tmp_path, {}, case("c", DONE)))["ok"]
    assert not check(write_cases(tmp_path, CLI))["ok"]


def test_junit_has_a_test_for_each_surface(tmp_path):
    path = write_cases(tmp_path, CLI, case("<c>\x00", DONE, cli={"exit": 1}))
    done = outcomes("conformance", "check", path, "--format", "junit")
    tests = ElementTree.fromstring(done.stdout).iter("testcase")
    found = [(test.get("classname"), test[0].tag) for test in tests]
    assert found == [("cli", "failure"), ("http", "skipped"), ("mcp", "skipped")]
