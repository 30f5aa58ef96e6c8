"""The pydantic models in a real FastAPI app."""

import json

import jsonschema
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from outcome_contract import validate
from outcome_contract._json import without_surrogates
from outcome_contract.pydantic import OperationOutcome
from tests.support.evidence import record
from tests.support.pydantic_cases import ACTION, MODELS, faults, segment, value_cases

JSON = {"content-type": "application/json"}


@pytest.fixture(scope="module")
def client():
    app = FastAPI()
    for contract, model in MODELS.items():

        def echo(document: model) -> model:
            return document

        app.post(f"/{contract}")(echo)

    @app.post("/untyped")
    def untyped(outcomes: list[OperationOutcome]):
        return {"outcomes": outcomes}

    with TestClient(app) as client:
        yield client


@pytest.mark.parametrize("contract", MODELS)
def test_a_route_refuses_what_validate_does_and_echoes_the_rest(client, contract):
    for case in value_cases(contract):
        try:
            value = json.loads(data := case.data())
        except (ValueError, RecursionError):
            continue  # FastAPI reads the text, and answers for it
        if value is None or len(data) > 2**21:
            continue
        response = client.post(f"/{contract}", content=data, headers=JSON)
        validation = validate(value, contract)
        if validation.ok:
            written = without_surrogates(json.dumps(value, ensure_ascii=False))
            assert (response.status_code, response.json()) == (200, json.loads(written)), case.id
        else:
            errors = [problem for problem in validation.problems if problem.severity == "error"]
            expected = sorted((error.code, without_surrogates(error.pointer)) for error in errors)
            assert response.status_code == 422, case.id
            assert faults(response.json()["detail"], skip=1) == expected, case.id


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        (json.dumps(record({"hunter2": "hunter2"}, result="ok")), JSON),
        (json.dumps({"evidence": "hunter2"}), JSON),
        (json.dumps(record("hunter2" * 2000)), JSON),
        (json.dumps(record({"hunter2": float("nan")})), JSON),
        (json.dumps([record("hunter2")]), JSON),
        (json.dumps(record("hunter2"))[:-1], JSON),
        (json.dumps(record("hunter2")), {"content-type": "text/plain"}),
    ],
    ids=range(7),
)
def test_a_422_shows_no_evidence(client, body, headers):
    response = client.post("/operation-outcome", content=body, headers=headers)
    assert response.status_code == 422
    assert "hunter2" not in response.text


def test_a_route_without_a_response_model_writes_the_wire_json_too(client):
    assert client.post("/untyped", json=[record(None)]).json() == {"outcomes": [record(None)]}
    [error] = client.post("/untyped", json=[record(None, id=1)]).json()["detail"]
    assert (error["type"], error["loc"]) == ("schema.type", ["body", 0, "id"])


@pytest.mark.parametrize(
    ("contract", "good", "change"),
    [
        ("operation-outcome", record(1), {"durationMs": -1}),
        ("operation-outcome", record(1), {"capability": "Mail"}),
        ("operation-outcome", record(1), {"other": 1}),
        ("action-outcome", ACTION, {"error": None}),
        ("action-outcome", ACTION, {"summary": " "}),
        ("segment", segment("S0", segment("S0.0")), {"children": [{}]}),
        ("analysis", {"session_id": 1, "root": segment("S0")}, {"session_id": 0}),
    ],
)
def test_openapi_describes_the_wire_shape_both_ways(client, contract, good, change):
    api = client.get("/openapi.json").json()
    route = api["paths"][f"/{contract}"]["post"]
    for side in (route["requestBody"], route["responses"]["200"]):
        schema = side["content"]["application/json"]["schema"] | {"components": api["components"]}
        validator = jsonschema.Draft202012Validator(schema)
        assert (validator.is_valid(good), validator.is_valid(good | change)) == (True, False)
