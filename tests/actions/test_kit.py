import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outcome_contract import dumps, parse_json
from outcome_contract.actions import (
    DEFAULT_OUTCOME_EXITS,
    OUTCOME_STATES,
    OUTCOME_VERSION,
    action_error,
    error_outcome,
    is_generic_audience,
    is_outcome,
    next_step,
    outcome,
    outcome_exit,
    outcome_text,
    receipt,
    validate_outcome,
)
from outcome_contract.conformance import load_cases
from outcome_contract.errors import Refused
from outcome_contract.models import Human, Postcondition, Problem

ERROR = action_error("gone", "message 7", "it was deleted", "list the messages", exit=4)


def made(state="done", **fields):
    return outcome(action="message.send", state=state, summary="Sent.", **fields)


def outcome_json(state="done", **fields):
    return json.loads(dumps(made(state, **fields)))


def test_the_defaults_claim_nothing_and_come_in_ouros_order():
    assert list(outcome_json().items()) == [
        ("ax", OUTCOME_VERSION),
        ("action", "message.send"),
        ("effect", "private"),
        ("audience", {"only": True, "who": "only you"}),
        ("target", None),
        ("state", "done"),
        ("summary", "Sent."),
        ("postcondition", {"checked": False, "holds": None, "how": "not checked"}),
        ("receipt", None),
        ("next", []),
    ]


def test_results_travel_as_top_level_keys():
    assert outcome_json(extra={"sent": 2})["sent"] == 2


def test_a_receipt_is_dated_as_the_contract_wants():
    check = Postcondition(checked=True, holds=True, how="read back")
    assert validate_outcome(made(receipt=receipt("r", "me"), postcondition=check)).warnings == []


@pytest.mark.parametrize(
    ("problem", "fix", "message"),
    [
        ("it is gone", None, "x: it is gone."),
        ("  it is gone... \n", " ls . ", "x: it is gone. Fix: ls."),
        ("\ufeffgone\ufeff", "", "x: gone. Fix: ."),
        ("\x1cgone\x85", None, "x: \x1cgone\x85."),
    ],
)
def test_an_errors_message(problem, fix, message):
    assert action_error("code", "x", problem, fix).message == message


@pytest.mark.parametrize(
    ("checked", "holds", "how", "lines"),
    [
        (True, True, "read it back. ", ["Checked: read it back."]),
        (True, False, "read it back", ["Checked: read it back (it does not hold)."]),
        (True, None, "still syncing", ["Not checked yet: still syncing."]),
        (False, True, "no API", ["Not checked yet: no API."]),
        (False, None, "not checked.", []),
    ],
)
def test_the_line_about_the_check(checked, holds, how, lines):
    check = Postcondition(checked=checked, holds=holds, how=how)
    assert outcome_text(made(postcondition=check), "t").split("\n") == ["Sent.", *lines]


def test_every_line_in_order():
    waiting = made(
        "needs-human",
        receipt=receipt("a1", "me"),
        human=Human(reason="Sign in first.", resume=next_step("t resume", "go on")),
        next=[next_step("t show a1", "see it"), next_step("t undo a1", "take it back")],
    )
    assert outcome_text(waiting, "t") == (
        "Sent.\nReceipt: a1\nNeeds the person: Sign in first. Then: t resume\n"
        "Next: t show a1  (see it)\nNext: t undo a1  (take it back)"
    )


def test_an_error_is_one_line_recomputed_from_its_parts():
    refused = outcome_json("refused", error=action_error("c", "a \r\n b", "two  spaces\nhere", "f"))
    refused["error"]["message"] = "stale"
    assert outcome_text(refused, "t") == "t: a b: two  spaces here. Fix: f."


def test_an_error_without_parts_shows_its_message():
    refused = outcome_json("refused") | {"error": {"code": "c", "message": "No."}}
    assert (outcome_text(refused, "t"), outcome_exit(refused)) == ("t: No.", 2)


def test_an_error_counts_only_in_a_refusal_or_a_failure():
    planned = made("planned", error=ERROR)
    assert (outcome_text(planned, "t"), outcome_exit(planned)) == ("Sent.", 0)
    assert (
        outcome_exit(made("refused", error=ERROR)) == outcome_exit(made("failed", error=ERROR)) == 4
    )


def test_default_exits():
    exits = {state: outcome_exit(made(state)) for state in OUTCOME_STATES}
    assert exits == dict(zip(DEFAULT_OUTCOME_EXITS, [0, 0, 0, 0, 1, 2, 1], strict=True))


def test_a_tools_own_exit_table():
    assert outcome_exit(made("uncertain"), {"maybe": 3}, {"uncertain": "maybe"}) == 3
    assert outcome_exit(made("refused"), {"maybe": 3}, {"uncertain": "maybe"}) == 2
    with pytest.raises(ValueError, match="add that name"):
        outcome_exit(made("uncertain"), names={"uncertain": "maybe"})


def test_shape_and_meaning_are_judged_apart():
    queued = made("queued")
    verdict = validate_outcome(queued)
    assert is_outcome(queued)
    assert not verdict.ok
    assert [error.partition(":")[0] for error in verdict.errors] == ["/receipt", "/next"]
    unchecked = validate_outcome(outcome_json())
    assert (unchecked.ok, unchecked.errors, len(unchecked.warnings)) == (True, [], 1)


@pytest.mark.parametrize(
    "value", [None, [], {}, {1, 2}, {"ax": "outcome/2"}, outcome_json() | {"state": "declined"}]
)
def test_what_is_not_an_outcome(value):
    assert not is_outcome(value)
    assert not validate_outcome(value).ok


@pytest.mark.parametrize(
    ("who", "generic"),
    [(" Everyone. ", True), ("users", True), ("everyone..", False), ("everyone in QA", False)],
)
def test_generic_audiences(who, generic):
    assert is_generic_audience(who) is generic


def test_a_refusal_lists_fifty_messages_and_counts_the_rest():
    problems = [
        Problem(code="c", severity="error", pointer=f"/{n}", message="m") for n in range(53)
    ]
    refused = error_outcome("a", Refused("c", "t", "p", "f", problems=problems, data={"n": 1}))
    assert validate_outcome(refused).ok
    assert refused.extra["messages"][49:] == ["/49: m", "and 3 more"]
    assert refused.extra["message"] == ", ".join(refused.extra["messages"])
    assert (len(refused.extra["problems"]), refused.extra["n"]) == (53, 1)


def test_every_valid_fixture_renders_alike_as_json_and_as_a_model():
    cases = [c for c in load_cases() if c.ok and c.contract == "action-outcome" and c.size < 2**20]
    assert cases
    for case in cases:
        value = json.loads(case.data())
        model = parse_json(case.data(), "action-outcome")
        assert outcome_text(value, "t") == outcome_text(model, "t"), case.id
        assert outcome_exit(value) == outcome_exit(model), case.id


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(), st.text(), st.none() | st.text())
def test_no_text_breaks_the_error_line(thing, problem, fix):
    line = outcome_text(made("failed", error=action_error("c", thing, problem, fix)), "t")
    assert line.endswith(".")
    assert not {"\r", "\n"} & set(line)
