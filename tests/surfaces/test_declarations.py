"""What one declaration gives on each surface."""

import json
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from jsonschema import Draft7Validator
from mcp import StdioServerParameters

from outcome_contract.actions import validate_outcome
from outcome_contract.operations import TOOL_GROUPS
from outcome_contract.operations.declarations.analyses import VIEW, VIEWS
from outcome_contract.operations.inputs import flat_schema, properties
from outcome_contract.operations.registry import operations
from tests.support.surfaces import PATIENCE, connected, serving, stable
from tests.surfaces.extended import COMMAND


def run(*arguments, stdin="", env=None):
    env = os.environ | (env or {})
    return subprocess.run(
        [*COMMAND, *arguments], input=stdin, env=env, capture_output=True, text=True
    )


@contextmanager
def extended_server(folder):
    env = {"OUTCOMES_HOME": folder / "home", "SIGNALS": folder, "OUTCOMES_API_KEY": "k"}
    with serving(env=env, command=[*COMMAND, "serve"]) as server:
        yield server


@pytest.fixture(scope="module")
def signals(tmp_path_factory):
    return tmp_path_factory.mktemp("signals")


@pytest.fixture(scope="module")
def extended(signals):
    with extended_server(signals) as server:
        yield server


@pytest.fixture(scope="module")
def client(extended):
    with extended.mcp("tool_groups=contract,outcome_analyses&allowed_agent_roots=b,a") as client:
        yield client


def test_a_write_reaches_every_surface_and_knows_its_caller(extended, client):
    typed = json.loads(run("greet", "one", "world", "--json").stdout)
    posted = extended.http.post("/api/v1/greetings?allowed_agent_roots=", json={"name": "world"})
    called = client.call("greet", {"name": "world"}).structured_content
    assert posted.status_code == 201
    answers = [typed, posted.json(), called]
    assert [answer.pop("caller") for answer in answers] == [
        {"agent": False, "roots": None},
        {"agent": True, "roots": []},
        {"agent": True, "roots": ["a", "b"]},
    ]
    assert answers == [typed] * 3


def test_a_place_can_fix_an_argument(extended):
    assert run("greet", "world").stdout == "Hello, world.\n"
    assert extended.http.post("/api/v1/greetings/all").json()["summary"] == "Hello, world."


@pytest.mark.parametrize("path", ["greetings/all", "greetings/a", "greetings?name=a"])
def test_a_body_cannot_contradict_the_url(extended, path):
    response = extended.http.post(f"/api/v1/{path}", json={"name": "b"})
    assert (response.status_code, response.json()["error"]["code"]) == (400, "repeated-argument")


def test_a_file_holds_the_arguments(tmp_path):
    saved = tmp_path / "saved.json"
    saved.write_bytes(b'\xef\xbb\xbf\r\n{"name":\r\n"file"}')
    assert run("greet", "file", saved).stdout == "Hello, file.\n"
    torn = run("greet", "file", "-", stdin='{"name":\n')
    assert torn.returncode == 2
    assert "[json.syntax]" in torn.stderr
    assert "cannot be read" in run("greet", "file", tmp_path).stderr


def test_text_is_typed_by_the_schema(extended, client):
    expected = {"document": {"a": 1}, "text": "12", "strict": True}
    typed = run("echo", "--document", '{"a":1.0}', "--text", "12", "--strict", "--json").stdout
    asked = extended.http.get('/api/v1/echo?document={"a":1.0}&text=12&strict=true').json()
    called = client.call("echo", expected | {"document": {"a": 1.0}}).structured_content
    assert [
        json.dumps(answer, sort_keys=True) for answer in (json.loads(typed), asked, called)
    ] == [json.dumps(expected, sort_keys=True)] * 3


def test_a_bad_flag_is_a_problem_that_names_the_flag(extended):
    assert "  --contract: " in run("echo", "--contract", "segmnt").stderr
    body = extended.http.get("/api/v1/echo?contract=segmnt&strict=yes&txt=1").json()
    assert {problem["pointer"] for problem in body["problems"]} == {"/contract", "/strict", "/txt"}


def test_an_exception_is_failed_with_its_traceback_only_in_the_log(extended, client):
    done = run("greet", "one", "crash", "--json")
    response = extended.http.post("/api/v1/greetings/crash")
    result = client.call("greet", {"name": "crash"})
    body = response.json()
    assert (done.returncode, response.status_code, result.is_error) == (1, 500, True)
    assert stable(json.loads(done.stdout)) == stable(result.structured_content) == stable(body)
    assert (body["state"], validate_outcome(body).errors) == ("failed", [])
    assert "secret" not in done.stdout + done.stderr + result.content[0].text
    assert extended.log().count("KeyError: 'a secret'") == 2
    assert "Traceback" in run("greet", "one", "crash", env={"OUTCOMES_DEBUG": "1"}).stderr


def test_a_handler_that_blocks_stalls_no_other_request(extended, client, signals):
    with ThreadPoolExecutor() as pool:
        held = pool.submit(extended.http.post, "/api/v1/greetings/hold")
        try:
            deadline = time.monotonic() + PATIENCE
            while not (signals / "holding").exists() and time.monotonic() < deadline:
                time.sleep(0.01)
            assert extended.http.post("/api/v1/greetings/other").status_code == 200
            assert not client.call("greet", {"name": "other"}).is_error
            assert not held.done()
        finally:
            (signals / "release").touch()
        assert held.result().status_code == 200


def test_background_work_lasts_as_long_as_a_server_that_offers_it(tmp_path):
    def signalled():
        return {path.name for path in tmp_path.glob("*-st*")}

    with extended_server(tmp_path):
        assert signalled() == {"http-started"}
    assert run("mcp", env={"SIGNALS": str(tmp_path)}).returncode == 0
    assert signalled() == {"http-started", "http-stopped"}
    argv = [*COMMAND[1:], "mcp", "--tool-groups", "outcome_analyses"]
    env = os.environ | {"SIGNALS": str(tmp_path)}
    with connected(StdioServerParameters(command=COMMAND[0], args=argv, env=env)):
        assert "mcp-started" in signalled()


@pytest.mark.parametrize("operation", operations(), ids=lambda operation: operation.name)
def test_a_declaration_names_only_what_its_schemas_have(operation):
    Draft7Validator.check_schema(flat_schema(operation.output))
    known = properties(operation)
    assert all(shape.get("description") for shape in known.values())
    for place in filter(None, [*operation.commands, *operation.routes, operation.tool]):
        positional = (name.rstrip("!") for name in getattr(place, "positional", ()))
        assert {*place.fixed, *(place.only or ()), *positional} <= known.keys()
    assert not operation.tool or set(operation.tool.groups) <= TOOL_GROUPS


def test_each_view_that_the_schema_allows_has_a_handler():
    assert set(properties(VIEW)["view"]["enum"]) == VIEWS.keys()
