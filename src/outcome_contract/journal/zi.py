"""The result entries that later revisions of Zi write, read as the outcomes that they replaced."""

from __future__ import annotations

from typing import Any

#: For each entry type: its capability, its operation, and the keys that make its operation id.
RESULT_TYPES = {
    "background_task_result": ("shell", "background_task", "shell/background_task/{taskId}"),
    "subagent_work_result": ("subagent", "work_cycle", "subagent/{name}/work_cycle/{workCycle}"),
}
_ENVELOPE = ("id", "parentId", "timestamp", "result", "durationMs")


def as_outcome(entry: dict[str, Any]) -> dict[str, Any]:
    """An outcome, not yet checked, whose evidence is all of `entry` that is not its envelope."""
    evidence = dict(entry)
    capability, operation, id_pattern = RESULT_TYPES[evidence.pop("type")]
    envelope = {key: evidence.pop(key) for key in _ENVELOPE if key in evidence}
    try:
        operation_id = id_pattern.format_map(evidence)
    except KeyError:
        operation_id = f"{capability}/{operation}/{entry.get('id')}"
    return {
        "type": "operation_outcome",
        "operationId": operation_id,
        "capability": capability,
        "operation": operation,
        "evidence": evidence,
        **envelope,
    }
