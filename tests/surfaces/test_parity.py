"""A real process, a real socket and the official MCP client give the same answers."""

import json
import random
from collections import defaultdict

import pytest

from outcome_contract.checking import shape_problems
from outcome_contract.conformance import load_cases
from outcome_contract_generated.limits import MAX_REQUEST_BYTES
from tests.support.documents import journal, lines_of
from tests.support.programs import outcomes
from tests.support.surfaces import everywhere, mcp_client, stable

SOURCE = ["/problems/*/source"]
CASES = defaultdict(list)
for case in load_cases():
    CASES[case.contract].append(case)


def can_travel(case):
    return case.is_text and case.size < MAX_REQUEST_BYTES


def as_mcp_shows(body):
    """With U+FFFD for each lone surrogate."""
    text = json.dumps(body, ensure_ascii=False)
    return json.loads(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


@pytest.fixture(scope="module")
def clients(server):
    with mcp_client("--tool-groups", "contract") as stdio, server.mcp() as streamable:
        yield stdio, streamable


@pytest.mark.parametrize("contract", CASES)
def test_every_fixture_on_every_surface(server, clients, tmp_path, contract):
    named = {"contract": contract} if contract else {}
    files = {f"{n}.json": case for n, case in enumerate(CASES[contract]) if can_travel(case)}
    for name, case in files.items():
        (tmp_path / name).write_bytes(case.data())
    flags = ["--contract", contract] if contract else []
    done = outcomes("validate", *files, *flags, "--json", "--max-problems", 10**6, cwd=tmp_path)
    from_cli = json.loads(done.stdout)
    by_file = defaultdict(list)
    for problem in from_cli["problems"]:
        by_file[problem.pop("source")].append(problem)

    bodies = []
    for name, case in files.items():
        arguments = {"text": case.text(), **named}
        body = server.http.post("/api/v1/validate", json=arguments).json()
        assert stable(body, SOURCE)["problems"] == by_file[name][:1000], case.id
        for client in clients:
            result = client.call("validate_document", arguments)
            assert result.structured_content == as_mcp_shows(body), case.id
            assert result.is_error == (body["documents"] == 0), case.id
        bodies.append(body)
    for count in ("documents", "invalid"):
        assert from_cli[count] == sum(body[count] for body in bodies)


def test_few_fixtures_are_skipped_because_json_text_cannot_carry_them(record_property):
    skipped = [case.id for case in load_cases() if not can_travel(case)]
    record_property("skipped", skipped)
    assert len(skipped) < len(load_cases()) / 20


def test_a_document_gets_the_verdict_of_its_text(server):
    small = [case for case in load_cases() if case.contract != "journal" and case.size < 10_000]
    for case in small:
        if any(code.startswith("json.") for code, _ in case.problems) or not case.contract:
            continue
        text = case.text().removeprefix("\ufeff")
        content = f'{{"contract":"{case.contract}","document":{text}}}'
        body = server.http.post("/api/v1/validate", content=content).json()
        found = sorted((problem["code"], problem["pointer"]) for problem in body["problems"])
        assert (body["ok"], found) == (case.ok, sorted(case.problems)), case.id


def test_a_journal_as_a_document_is_a_list_of_its_lines(server, clients):
    lines = [json.loads(line) for line in lines_of(journal(random.Random(1))).splitlines()]
    for document, ok in ((lines, True), (lines[1:], False)):
        arguments = {"document": document, "contract": "journal"}
        body = server.http.post("/api/v1/validate", json=arguments).json()
        assert body["ok"] is ok
        assert clients[0].call("validate_document", arguments).structured_content == body


def test_no_depth_of_nesting_is_our_failure(server):
    for depth in range(900, 1010, 3):
        content = '{"document":{"ax":"outcome/1","next":%s}}' % ("[" * depth + "]" * depth)
        assert server.http.post("/api/v1/validate", content=content).status_code in (200, 400)


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("kind", ["valid", "warned", "invalid", "empty"])
def test_validate_answers_whole(server, kind, strict):
    cases = CASES["action-outcome"]
    text = {
        "valid": next(case for case in cases if not case.problems).text(),
        "warned": next(case for case in cases if case.ok and case.problems).text(),
        "invalid": '{"ax": "outcome/1"}\n{"ax":',
        "empty": " \n",
    }[kind]
    arguments = {"text": text, "strict": strict}
    body = everywhere(
        server,
        cli=["validate", "-", *["--strict"] * strict],
        stdin=text,
        http=("POST", "validate", arguments),
        mcp=("validate_document", arguments),
        ignore=SOURCE,
        status=422 if kind == "empty" else 200,
    )
    assert body["ok"] == (kind == "valid" or (kind == "warned" and not strict))


@pytest.mark.parametrize(
    ("command", "path", "tool", "key", "known", "near"),
    [
        ("explain", "rules", "explain_rule", "code", "segment.id", "segment.idd"),
        ("schema", "schemas", "get_schema", "name", "analysis", "analysys"),
    ],
)
def test_explain_and_schema(server, command, path, tool, key, known, near):
    def ask(name, status):
        http = ("GET", f"{path}/{name}", None)
        return everywhere(
            server, cli=[command, name], http=http, mcp=(tool, {key: name}), status=status
        )

    listed = everywhere(server, cli=[command], http=("GET", path, None), mcp=(tool, {}))
    assert known in [entry[key] for entry in listed[path]]
    assert known in json.dumps(ask(known, 200))
    assert known in ask(near, 404)["error"]["message"].replace(near, "")


def test_a_schema_for_a_model(server):
    shaped = everywhere(
        server,
        cli=["schema", "segment", "--for", "llm", "--depth", "2"],
        http=("GET", "schemas/segment?for=llm&depth=2", None),
        mcp=("get_schema", {"name": "segment", "for": "llm", "depth": 2}),
    )
    assert shape_problems(shaped, "schema-output") == []
    assert shaped["additionalProperties"] is False
