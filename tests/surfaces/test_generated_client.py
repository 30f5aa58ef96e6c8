"""A client that openapi-python-client generates from a live server's document can use it."""

import importlib
import json
import pkgutil
import subprocess
import sys

import httpx
import pytest

from outcome_contract.errors import Uncertain
from outcome_contract.operations import error_answer
from tests.support.surfaces import PATIENCE, serving
from tests.support.trees import tree

PACKAGE = "generated_client"
OUTCOME = {
    "operationId": "one",
    "capability": "shell",
    "operation": "run",
    "result": "failed",
    "durationMs": 5,
    "evidence": {"exit": 1},
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    env = {
        "OUTCOMES_HOME": tmp_path_factory.mktemp("home"),
        "OUTCOMES_ANALYZER": "false",
        "OUTCOMES_DATABASE_URL": "",
    }
    with serving(env=env) as running:
        yield running


@pytest.fixture(scope="module")
def modules(server, tmp_path_factory):
    """Every module of the client, imported, by the last part of its name."""
    folder = tmp_path_factory.mktemp("client")
    (folder / "openapi.json").write_bytes(server.http.get("/openapi.json").content)
    (folder / "config.json").write_text('{"post_hooks": []}')  # They only reformat it.
    flags = f"--path openapi.json --config config.json --meta none --output-path {PACKAGE}"
    program = [sys.executable, "-m", "openapi_python_client"]
    done = subprocess.run(
        [*program, "generate", "--fail-on-warning", *flags.split()],
        cwd=folder,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    sys.path.insert(0, str(folder))
    found = pkgutil.walk_packages([str(folder / PACKAGE)], f"{PACKAGE}.")
    yield {each.name.rpartition(".")[2]: importlib.import_module(each.name) for each in found}
    sys.path.remove(str(folder))


@pytest.fixture(scope="module")
def call(server, modules):
    """Call a route by its operationId. What the client parses must be all that was sent."""
    options = {"timeout": PATIENCE, "httpx_args": {"trust_env": False}}
    client = modules["client"].AuthenticatedClient(server.url, token=server.key, **options)

    def call(route, body=None, **arguments):
        function = modules[route].sync_detailed
        types = function.__annotations__
        arguments = {
            name: types[name](value) if name in ("view", "action") else value
            for name, value in arguments.items()
        }
        if body is not None:
            model = getattr(types["body"], "__args__", [types["body"]])[0]
            arguments["body"] = model.from_dict(body)
        response = function(client=client, **arguments)
        assert response.parsed.to_dict() == json.loads(response.content)
        return response.status_code, type(response.parsed).__name__

    with client:
        yield call


def test_the_contract(call):
    assert call("get_schemas") == (200, "SchemaOutputList")
    assert call("get_schemas_name", name="segment") == (200, "SchemaOutputDocument")
    assert call("get_schemas_name", name="nothing") == (404, "ActionOutcome")
    assert call("get_rules")[0] == call("get_rules_code", code="segment.id")[0] == 200
    assert call("post_validate", {"document": {"ax": "outcome/2"}}) == (200, "Validation")


def test_journals(call):
    append = "post_journals_journal_outcomes"
    assert call(append, OUTCOME, journal="a") == (201, "AppendAnswer")
    assert call(append, OUTCOME, journal="a") == (409, "ActionOutcome")
    assert call("get_journals_journal_outcomes", journal="a")[0] == 200
    assert call("get_report", journals=["a"])[0] == 200


def test_sessions_and_analyses(call, modules):
    events = [{"id": "e1", "role": "user", "text": "Fix it."}]
    assert call("post_sessions", {"slug": "s", "transcript": events})[0] == 201
    assert call("post_sessions_session_id_archive", session_id="s")[0] == 200
    assert call("post_outcome_analyses", {"session_id": "s", "root": tree(3)})[0] == 201
    for route in ("sessions_session_id", "sessions_session_id_transcript"):
        assert call(f"get_{route}", session_id=1)[0] == 200
    assert call("get_outcome_analyses_session_id", session_id="s")[0] == 200
    assert call("get_outcome_analyses")[0] == call("get_goal_checks")[0] == 200
    queued = call("post_actions_action", {"session_id": "s"}, action="analyze")
    assert queued == (202, "AnalyzeAnswer")
    for view in modules["get_views_view_view"].GetViewsViewView:
        one = {"session_id": "s"} if view == "analysis" else {}
        model = view.title().replace("_", "") + "View"
        assert call("get_views_view", view=view, **one) == (200, model)


def test_an_uncertain_write_is_parsed(modules):
    answer = error_answer("analysis.save", Uncertain("lost", "it", "no", receipt="r", check="c"))
    response = httpx.Response(answer.status, json=answer.body)
    parsed = modules["post_outcome_analyses"]._parse_response(client=None, response=response)
    assert parsed.to_dict() == answer.body
