"""A project file refuses bad evidence alike at every door, and a server uses none unasked."""

import json

import pytest

from tests.support.programs import ROOT, outcomes
from tests.support.surfaces import PATIENCE, mcp_client, serving

SENT = {"capability": "mail", "operation": "send", "result": "succeeded", "durationMs": 1}
SCHEMA = {"type": "object", "required": ["to"], "properties": {"to": {"type": "string"}}}
RECORD = json.loads((ROOT / "examples/valid/operation.json").read_text())


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "project"
    (folder / "evidence/mail").mkdir(parents=True)
    (folder / "evidence/mail/send.schema.json").write_text(json.dumps(SCHEMA))
    (folder / "outcomes.toml").write_text('[evidence]\nfolder = "evidence"\nrequire = true\n')
    monkeypatch.chdir(folder)
    return folder


def faults(answer):
    return [(problem["code"], problem["pointer"]) for problem in answer.get("problems", ())]


def test_every_door_gives_the_command_s_problem_and_writes_nothing(project, outcomes_home):
    flags = ("--config", "outcomes.toml")
    with serving(*flags) as server, server.mcp() as remote, mcp_client(*flags) as local:

        def doors(given):
            document = RECORD | given
            append = given | {"journal": "sent", "operationId": "one"}
            options = [
                f"--{name.replace('Id', '-id').replace('Ms', '-ms')}="
                + (value if isinstance(value, str) else json.dumps(value))
                for name, value in append.items()
                if name != "journal"
            ]
            yield json.loads(outcomes("validate", "-", "--json", stdin=json.dumps(document)).stdout)
            yield json.loads(outcomes("journal", "append", "sent", "--json", *options).stdout)
            for arguments in ({"document": document}, {"text": json.dumps(document)}):
                yield server.http.post("/api/v1/validate", json=arguments).json()
            yield server.http.post("/api/v1/journals/sent/outcomes", json=append).json()
            for client in (remote, local):
                yield client.call("validate_document", {"document": document}).structured_content
                yield client.call("append_operation_outcome", append).structured_content

        for change, fault in (
            ({"evidence": {"to": 1}}, ("operation.evidence-schema", "/evidence/to")),
            ({"operation": "sned"}, ("operation.no-evidence-schema", "/operation")),
        ):
            answers = list(doors(SENT | change))
            assert [faults(answer) for answer in answers] == [[fault]] * 9
            assert str(project) not in json.dumps(answers[2:])
        assert list(outcomes_home.rglob("sent*")) == []
        good = SENT | {"operationId": "one", "evidence": {"to": "a"}}
        assert server.http.post("/api/v1/journals/sent/outcomes", json=good).status_code == 201


def test_a_server_looks_for_no_project_file(project):
    bad = SENT | {"operationId": "one", "evidence": {"to": 1}}
    with serving() as server, mcp_client() as client:
        assert server.http.post("/api/v1/journals/a/outcomes", json=bad).status_code == 201
        assert not client.call("append_operation_outcome", bad | {"journal": "b"}).is_error


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["mcp"]])
@pytest.mark.parametrize("broken", ["outcomes.toml", "evidence/mail/send.schema.json"])
def test_a_bad_file_stops_the_start(project, command, broken):
    (project / broken).write_text("[")
    done = outcomes(*command, "--config", "outcomes.toml", timeout=PATIENCE)
    assert (done.returncode, done.stdout) == (2, "")
    assert broken in done.stderr
