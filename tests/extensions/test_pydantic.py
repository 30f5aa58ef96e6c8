"""The pydantic models against the golden fixtures, and as users build and nest them."""

import gc
import json
import random
import subprocess
import sys
from dataclasses import dataclass
from datetime import date

import pytest
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from outcome_contract import parse, validate
from outcome_contract._json import load, without_surrogates
from outcome_contract.pydantic import (
    MISSING,
    ActionOutcome,
    Analysis,
    Goal,
    OperationOutcome,
    Segment,
    SegmentNode,
)
from tests.support.documents import crowded_tree
from tests.support.evidence import record
from tests.support.programs import ROOT
from tests.support.pydantic_cases import ACTION, MODELS, faults, segment, value_cases


def refusal(build, *arguments, **keywords):
    with pytest.raises(ValidationError) as caught:
        build(*arguments, **keywords)
    return [(error["type"], error["loc"]) for error in caught.value.errors()]


@pytest.mark.parametrize("contract", MODELS)
def test_every_fixture_gets_its_verdict_and_comes_back_unchanged(contract):
    for case in value_cases(contract):
        try:
            model, found = MODELS[contract].model_validate_json(case.data()), []
        except ValidationError as error:
            model, found = None, faults(error.errors())
        if case.ok:
            assert found == [], case.id
            assert load(model.model_dump_json().encode()) == load(case.data()), case.id
            assert model.model_dump() == load(case.data()), case.id
        else:
            assert found in case.answers, case.id


def test_an_error_after_many_warnings_is_still_refused():
    tree = crowded_tree(random.Random(1))
    assert refusal(Segment.model_validate, tree) == [("segment.id", ("children", 1000, "id"))]


def test_a_location_has_numbers_for_indexes_alone():
    tree = segment("S0", segment("S0.0"), segment("S0.5"))
    assert refusal(Segment.model_validate, tree) == [("segment.id", ("children", 1, "id"))]
    strays = record(None, **{"0": 1, "a/~b": 1})
    assert [loc for _, loc in refusal(OperationOutcome, **strays)] == [("0",), ("a/~b",)]


@pytest.mark.parametrize("evidence", [float("nan"), {1}, date(2026, 1, 1), b"x", {1: 2}])
def test_what_json_cannot_hold_is_refused(evidence):
    assert refusal(OperationOutcome, **record(evidence)) == [("json.not-json", ("evidence",))]


def test_a_cycle_is_refused():
    evidence = []
    evidence += [{1}, evidence]
    assert refusal(OperationOutcome, **record(evidence)) == [("json.not-json", ("evidence",))]


def test_an_errors_text_shows_no_evidence():
    with pytest.raises(ValidationError) as caught:
        OperationOutcome(**record("hunter2", result="{ok}"))
    assert 'found "{ok}"' in str(caught.value)
    assert "hunter2" not in f"{caught.value} {caught.value.json()}"


def test_attributes_are_typed_and_absent_keys_are_missing():
    outcome = OperationOutcome(**record([1.0], durationMs=1e3))
    assert (outcome.parent_id, repr(outcome.duration_ms)) == (None, "1000")
    assert outcome.model_dump_json() == json.dumps(record([1.0], durationMs=1000), separators=",:")
    action = ActionOutcome.model_validate(ACTION | {"messageId": "m1"})
    assert (action.error, action.model_extra) == (MISSING, {"messageId": "m1"})


def test_unknown_keys_that_look_like_attributes_stay_unknown_keys():
    step = {"command": "mail list", "why": "see it", "source_checkout": 5}
    document = ACTION | {"next": [step], "model_dump": 1, "_contract": "x", "self": 2}
    assert ActionOutcome.model_validate(document).model_dump() == document


def test_a_tree_is_built_from_parts_and_checked_whole():
    child = SegmentNode(**segment("S0.0") | {"goal": Goal(text="Read", kind="Plan")})
    tree = Segment(**segment("S0", child), meta=MISSING)
    analysis = Analysis(session_id=7, root=tree)
    assert analysis.root.children[0].goal.text == "Read"
    assert validate(analysis.model_dump(), "analysis").ok
    assert refusal(Segment.model_validate, child) == [("segment.id", ("id",))]


def test_a_changed_model_is_checked_again_when_it_is_passed():
    outcome = OperationOutcome(**record(None))
    assert OperationOutcome.model_validate(outcome) is outcome
    outcome.duration_ms = -1
    assert refusal(OperationOutcome.model_validate, outcome) == [("schema.range", ("durationMs",))]


def test_the_librarys_own_models_convert():
    document = ACTION | {"messageId": "m1"}
    assert ActionOutcome.model_validate(parse(document)).model_dump() == document


def test_it_nests_in_a_users_model():
    class Batch(BaseModel):
        outcomes: list[OperationOutcome]
        last: ActionOutcome | None = None

    body = {"outcomes": [record(1)], "last": ACTION}
    assert json.loads(Batch.model_validate_json(json.dumps(body)).model_dump_json()) == body
    assert Batch(**body).model_dump() == body
    found = refusal(Batch, outcomes=[record(1), record(1, durationMs="12")])
    assert found == [("schema.type", ("outcomes", 1, "durationMs"))]


def test_a_subclass_types_an_actions_results():
    class Sent(ActionOutcome):
        on: date

    sent = Sent.model_validate(ACTION | {"on": "2026-08-12"})
    assert sent.on == date(2026, 8, 12)
    assert Sent.model_validate(sent) is sent
    assert json.loads(sent.model_dump_json()) == ACTION | {"on": "2026-08-12"}
    assert refusal(Sent.model_validate, ACTION) == [("missing", ("on",))]


def test_a_subclass_types_its_evidence():
    class Delivery(BaseModel):
        on: date

    class Mail(OperationOutcome):
        evidence: Delivery

    mail = Mail(**record(Delivery(on=date(2026, 8, 12))))
    assert mail.evidence.on.day == 12
    with pytest.raises(ValidationError) as caught:
        Mail(**record({"token": "hunter2"}))
    assert caught.value.errors()[0]["loc"] == ("evidence", "on")
    assert "hunter2" not in f"{caught.value} {caught.value.json()}"
    assert json.loads(mail.model_dump_json()) == record({"on": "2026-08-12"})


def test_absent_keys_of_a_dataclass_stay_absent():
    class Hop(BaseModel):
        host: str | None = None

    @dataclass
    class Delivery:
        hop: Hop
        reply: str | None
        error: str | None = None

    class Mail(OperationOutcome):
        evidence: Delivery

    mail = Mail.model_validate(sent := record({"hop": {}, "reply": None}))
    assert mail.model_dump(by_alias=True) == json.loads(mail.model_dump_json()) == sent


def test_absent_keys_of_a_users_models_stay_absent():
    class Hop(BaseModel):
        host: str | None = None

    class Delivery(BaseModel):
        error_code: str | None = Field(None, alias="errorCode")
        tries: int = 1
        hops: list[Hop] = []

    class Mail(OperationOutcome):
        evidence: Delivery

    class Batch(BaseModel):
        outcomes: list[Mail]

    for evidence in ({}, {"errorCode": None, "tries": 1}, {"hops": [{}, {"host": None}]}):
        mail = Mail.model_validate(sent := record(evidence))
        batch = Batch(outcomes=[mail])
        assert mail.model_dump(by_alias=True) == json.loads(mail.model_dump_json()) == sent
        assert batch.model_dump(by_alias=True) == {"outcomes": [sent]}
        assert json.loads(batch.model_dump_json(by_alias=True)) == {"outcomes": [sent]}
    built = Mail(**record(Delivery()))
    assert built.model_dump()["evidence"] == {"tries": 1, "hops": []}
    (changed := Mail(**record({}))).evidence.hops.append(Hop())
    assert changed.model_dump()["evidence"] == {"hops": [{}]}


def test_a_subclass_checks_evidence():
    class Mail(OperationOutcome):
        evidence_schemas = {"mail/send": {"items": {"type": "string"}}}  # noqa: RUF012

    assert Mail(**record(["a"])).evidence == ["a"]
    assert refusal(Mail, **record(["a", 1])) == [("operation.evidence-schema", ("evidence", 1))]
    Mail.evidence_schemas = {"mail/send": {"type": "text"}}
    with pytest.raises(RuntimeError, match="not a valid schema"):
        Mail(**record([]))


def test_a_subclass_reads_its_schemas_once(tmp_path):
    (schema := tmp_path / "send.schema.json").write_text('{"type": "array"}')

    class Mail(OperationOutcome):
        evidence_schemas = {"mail/send": schema}  # noqa: RUF012

    Mail(**record([]))
    schema.unlink()
    assert refusal(Mail, **record(1)) == [("operation.evidence-schema", ("evidence",))]
    assert OperationOutcome(**record(1)).evidence == 1


def test_lone_surrogates_survive_except_in_pydantics_own_writer():
    document = record({"\ud800": "\udc00"}, id="\ud83d")
    outcome = OperationOutcome(**document)
    assert json.loads(outcome.model_dump_json()) == document
    written = TypeAdapter(OperationOutcome).dump_json(outcome).decode()
    assert written == without_surrogates(json.dumps(document, ensure_ascii=False, separators=",:"))
    assert ActionOutcome.model_validate(ACTION | {"\ud800": 1}).model_extra == {"\ufffd": 1}


def test_a_missing_extra_gives_the_install_command():
    code = "import sys; sys.modules['pydantic'] = None; import outcome_contract.pydantic"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install" in done.stderr
    assert "[pydantic]" in done.stderr


USER_CODE = """
from typing import TYPE_CHECKING
from outcome_contract.pydantic import MISSING, ActionOutcome, Goal, OperationOutcome, Segment
from outcome_contract.pydantic import NextStep

class Checked(OperationOutcome):
    zi_evidence = True

def describe(text: str) -> tuple[int, str, int]:
    action, tree = ActionOutcome.model_validate_json(text), Segment.model_validate_json(text)
    code = "none" if action.error is MISSING else action.error.code
    children = 0 if tree.children is MISSING or tree.children is None else len(tree.children)
    return Checked.model_validate_json(text).duration_ms, code, children

built = OperationOutcome(
    type="operation_outcome", id="e1", parentId=None, timestamp="2026-08-12T12:00:00Z",
    operationId="1", capability="mail", operation="send", result="failed", durationMs=84,
    evidence=1,
)
assert built.duration_ms == 84
assert NextStep(command="ls", why="see", sourceCheckout=True).source_checkout is True

if TYPE_CHECKING:
    Goal(text="Read", kind="Dream")
"""


def test_users_code_type_checks(tmp_path):
    (tmp_path / "user.py").write_text(USER_CODE)
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent"]
    command += [f"--cache-dir={ROOT / '.mypy_cache/users'}", "user.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    [error] = [line for line in done.stdout.splitlines() if ": error:" in line]
    assert "Dream" in error
    exec(USER_CODE, {"__name__": "user"})


@pytest.mark.parametrize("enabled", [True, False])
def test_a_tree_leaves_the_garbage_collector_as_it_was(enabled):
    (gc.enable if enabled else gc.disable)()
    try:
        Segment.model_validate(segment("S0")).model_dump_json()
        assert gc.isenabled() == enabled
    finally:
        gc.enable()
