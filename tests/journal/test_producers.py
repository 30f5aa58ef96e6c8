"""The typed helpers for Zi's subagent producers."""

import json

import pytest

from outcome_contract import validate_file
from outcome_contract.errors import Refused
from outcome_contract.journal import producers
from outcome_contract.journal.producers import Peer

COMMAND = "0b9c1c0e-6a0f-4f43-9d2c-0d4f6f6f1a11"
SPAWN = {"prompt_bytes": 1, "duration_ms": 1}
MESSAGE = {"message_bytes": 0, "duration_ms": 1}
TASK = {"task_bytes": 1, "duration_ms": 1}


def test_every_helper_gives_what_zi_would_write(journal, path):
    by_result = {
        "succeeded": [
            producers.work_cycle("a", 1, result="succeeded", duration_ms=1, profile="p"),
            producers.spawn("a", **SPAWN, profile="p"),
            producers.message_delivery("a", **MESSAGE, target_work_cycle=1),
            producers.message_delivery("a", **MESSAGE, peer=Peer("b", "r1", 2)),
            producers.task_assignment("a", **TASK, target_work_cycle=1, delivery="follow_up"),
            producers.interrupt("a", duration_ms=1, disposition="already_idle"),
            producers.close("a", duration_ms=1),
        ],
        "failed": [
            producers.work_cycle("a", 2, result="failed", duration_ms=1, error_code="child_exited"),
            producers.spawn("a", **SPAWN, error_code="spawn_failed"),
            producers.message_delivery(
                "a", **MESSAGE, peer=Peer("a", "r"), error_code="self_delivery"
            ),
            producers.task_assignment("a", **TASK, error_code="target_not_live"),
            producers.interrupt("a", duration_ms=1, error_code="interrupt_failed"),
            producers.close("a", duration_ms=1, error_code="close_failed"),
        ],
        "cancelled": [
            producers.work_cycle("a", 3, result="cancelled", duration_ms=1),
            producers.spawn("a", **SPAWN, cancelled=True),
        ],
    }
    for result, drafts in by_result.items():
        assert {record.result for record in journal.append_many(drafts)} == {result}
    assert validate_file(path, zi_evidence=True).problems == []


def test_a_control_operations_id_comes_from_its_command():
    draft = producers.close("a", duration_ms=1, command_id=COMMAND)
    assert draft["operation_id"] == f"subagent/control/{COMMAND}"
    assert draft["evidence"] == {"commandId": COMMAND, "source": "host", "target": "a"}


@pytest.mark.parametrize(("character", "kept"), [("a", 3070), ("😀", 767), ("\x01", 511)])
def test_free_text_is_clipped_so_that_the_record_always_fits(journal, character, kept):
    text = character * 5000
    failure = {"result": "failed", "error_code": "provider_error", "error_message": text}
    draft = producers.work_cycle("a", 1, duration_ms=1, preview=text, **failure)
    evidence, size = journal.append(**draft).evidence, len(character.encode())
    assert evidence["preview"] == evidence["errorMessage"] == character * kept
    assert len(json.dumps(evidence["preview"], ensure_ascii=False).encode()) <= 3072
    sizes = evidence["originalBytes"], evidence["omittedBytes"], evidence["truncated"]
    assert sizes == (5000 * size, (5000 - kept) * size, True)


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: producers.spawn("Reviewer", **SPAWN), "/name"),
        (lambda: producers.task_assignment("a", **TASK, target_work_cycle=1), "/delivery"),
        (lambda: producers.work_cycle("a", 1, result="failed", duration_ms=1), "/errorCode"),
        (lambda: producers.message_delivery("a", **MESSAGE, peer=Peer("a", "r")), "self_delivery"),
        (lambda: producers.close("a", duration_ms=1, command_id="1"), "/commandId"),
        (
            lambda: producers.interrupt(
                "a", duration_ms=1, disposition="interrupted", error_code="interrupt_failed"
            ),
            "/disposition",
        ),
    ],
)
def test_evidence_that_zi_would_not_write_is_refused(make, said):
    with pytest.raises(Refused, match=said):
        make()
