"""The shipped schemas of Zi's producers."""

import json

import pytest

from outcome_contract import validate
from tests.support.evidence import record
from tests.support.programs import outcomes

SHELL, CYCLE = "shell/background_task", "subagent/work_cycle"
SPAWN, MESSAGE = "subagent/spawn", "subagent/message_delivery"
ASSIGN, INTERRUPT, CLOSE = "subagent/task_assignment", "subagent/interrupt", "subagent/close"
COMMAND = {"commandId": "3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b"}
TARGET = COMMAND | {"source": "host", "target": "reviewer"}
PEER = {"channel": "peer_to_peer", "sender": "builder", "peerRequestId": "r1"}
ALWAYS = {
    SHELL: {"taskId": "t1", "origin": "requested", "outputBytes": 0},
    CYCLE: {"name": "reviewer", "workCycle": 1, "preview": ""}
    | {"originalBytes": 0, "omittedBytes": 0, "truncated": False},
    SPAWN: COMMAND | {"source": "host", "name": "reviewer", "promptBytes": 1},
    MESSAGE: COMMAND | {"channel": "host_to_subagent", "target": "reviewer", "messageBytes": 0},
    ASSIGN: TARGET | {"taskBytes": 1},
    INTERRUPT: TARGET,
    CLOSE: TARGET,
}
GOOD = [
    (SHELL, "succeeded", {"exitCode": 0}),
    (SHELL, "cancelled", {"cancellationCode": "disposed"}),
    (SHELL, "failed", {"errorCode": "exit_nonzero", "exitCode": 2}),
    (SHELL, "failed", {"errorCode": "signaled", "signal": "SIGUSR1"}),
    (SHELL, "failed", {"errorCode": "timed_out"}),
    (CYCLE, "succeeded", {"profile": "careful"}),
    (CYCLE, "cancelled", {}),
    (CYCLE, "failed", {"errorCode": "provider_error", "errorMessage": "overloaded"}),
    (SPAWN, "succeeded", {"profile": "careful"}),
    (SPAWN, "failed", {"errorCode": "spawn_failed"}),
    (SPAWN, "cancelled", {"cancellationCode": "cancelled"}),
    (MESSAGE, "succeeded", {"targetWorkCycle": 2}),
    (MESSAGE, "succeeded", PEER | {"senderWorkCycle": 1}),
    (MESSAGE, "failed", PEER | {"sender": "reviewer", "errorCode": "self_delivery"}),
    (ASSIGN, "succeeded", {"targetWorkCycle": 1, "delivery": "follow_up"}),
    (ASSIGN, "failed", {"errorCode": "target_not_live"}),
    (INTERRUPT, "succeeded", {"disposition": "already_idle"}),
    (INTERRUPT, "failed", {"errorCode": "interrupt_failed"}),
    (CLOSE, "succeeded", {}),
    (CLOSE, "failed", {"errorCode": "close_failed"}),
]
BAD = [
    (SHELL, "succeeded", {}, "/exitCode"),
    (SHELL, "succeeded", {"exitCode": 1}, "/exitCode"),
    (SHELL, "succeeded", {"exitCode": False}, "/exitCode"),
    (SHELL, "succeeded", {"exitCode": 0, "command": "ls"}, ""),
    (SHELL, "cancelled", {"cancellationCode": "killed", "exitCode": 0}, "/exitCode"),
    (SHELL, "failed", {"exitCode": 1}, "/errorCode"),
    (SHELL, "failed", {"errorCode": "exit_non_zero", "exitCode": 1}, "/errorCode"),
    (SHELL, "failed", {"errorCode": "exit_nonzero", "exitCode": 0}, "/exitCode"),
    (SHELL, "failed", {"errorCode": "signaled"}, "/signal"),
    (SHELL, "failed", {"errorCode": "signaled", "signal": "SIGINT\n"}, "/signal"),
    (SHELL, "failed", {"errorCode": "timed_out", "signal": "SIGINT"}, "/signal"),
    (CYCLE, "succeeded", {"errorMessage": "x"}, "/errorMessage"),
    (CYCLE, "succeeded", {"workCycle": 0}, "/workCycle"),
    (CYCLE, "succeeded", {"profile": None}, "/profile"),
    (CYCLE, "succeeded", {"preview": "x" * 3071}, "/preview"),
    (CYCLE, "failed", {}, "/errorCode"),
    (SPAWN, "cancelled", {}, "/cancellationCode"),
    (SPAWN, "succeeded", {"commandId": COMMAND["commandId"].upper()}, "/commandId"),
    (MESSAGE, "succeeded", {"sender": "builder"}, "/sender"),
    (MESSAGE, "succeeded", {"channel": "peer_to_peer", "sender": "builder"}, "/peerRequestId"),
    (MESSAGE, "failed", {"errorCode": "self_delivery"}, "/channel"),
    (ASSIGN, "succeeded", {"delivery": "follow_up"}, "/targetWorkCycle"),
    (INTERRUPT, "failed", {"errorCode": "close_failed"}, "/errorCode"),
    (CLOSE, "cancelled", {}, ""),
]


def pointers(key, result, evidence):
    validation = validate(record(evidence, key, result), zi_evidence=True)
    return [problem.pointer.removeprefix("/evidence") for problem in validation.problems]


@pytest.mark.parametrize(("key", "result", "more"), GOOD)
def test_what_zi_writes_passes_and_needs_each_key(key, result, more):
    evidence = ALWAYS[key] | more
    assert pointers(key, result, evidence) == []
    for gone in ALWAYS[key]:
        rest = {name: value for name, value in evidence.items() if name != gone}
        assert pointers(key, result, rest) == [f"/{gone}"]


@pytest.mark.parametrize(("key", "result", "more", "pointer"), BAD)
def test_one_fault_is_one_problem(key, result, more, pointer):
    assert pointers(key, result, ALWAYS[key] | more) == [pointer]


def test_a_teams_schema_wins():
    document = record("anything", SHELL)
    assert not validate(document, zi_evidence=True).ok
    assert validate(document, zi_evidence=True, evidence_schemas={SHELL: True}).ok


def test_the_command_checks_only_when_asked():
    text = json.dumps(record({}, CLOSE))
    assert outcomes("validate", "-", stdin=text).returncode == 0
    assert outcomes("validate", "--zi-evidence", "-", stdin=text).returncode == 3
