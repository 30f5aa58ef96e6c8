"""Writing and running a CASES.json for the scripted producer."""

import json
import sys

import jsonschema

from outcome_contract import catalogue
from outcome_contract.conformance import load_cases
from tests.support.programs import ROOT, outcomes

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


def write_cases(folder, plan, *cases):
    (folder / "cases.json").write_text(json.dumps(plan | {"cases": cases}))
    return folder / "cases.json"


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
